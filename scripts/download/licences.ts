import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().catch('see below'),
  author: z
    .union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])
    .catch('its authors'),
});

export function licenceTextsIn(folder: string, names = LICENCE_FILE): string[] {
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isFile() && names.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
}

/** One text with the licence of the package in each of these folders. */
export function packageLicences(folders: readonly string[]): string {
  const sections = folders.map((folder) => {
    const manifest: unknown = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const { name, version, license, author } = manifestSchema.parse(manifest);
    const texts =
      licenceTextsIn(folder).join('\n\n') ||
      `By ${author}. The package names its licence, and has no file of it.`;
    return `== ${name} ${version} (${license}) ==\n\n${texts}\n`;
  });
  return [...new Set(sections)].sort().join('\n\n');
}
