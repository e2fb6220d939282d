import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { z } from 'zod';
import { ROOT } from '../steps.js';

const lockSchema = z.object({
  packages: z.record(
    z.string(),
    z.object({
      dev: z.boolean().optional(),
      optional: z.boolean().optional(),
      devOptional: z.boolean().optional(),
      dependencies: z.record(z.string(), z.string()).default({}),
    }),
  ),
});

const { packages } = lockSchema.parse(JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')));

/** The files under a folder of the project, by their paths from its root, without those of packages inside it. */
export function filesUnder(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(join(ROOT, folder), join(parentPath, name)).split(sep))
    .filter((parts) => !parts.includes('node_modules'))
    .map((parts) => [folder, ...parts].join('/'))
    .sort();
}

/** The folders of the packages that the server needs. The optional ones are binaries for one system. */
export function serverPackages(): string[] {
  return Object.entries(packages)
    .filter(([folder, { dev, optional, devOptional }]) => folder !== '' && !dev && !optional && !devOptional)
    .map(([folder]) => folder);
}

/** The folders of the packages that the pages' scripts and styles import, which the build has bundled. */
export function bundledPackages(): string[] {
  const found = new Set<string>();
  const add = (name: string, by?: string): void => {
    const folder = [`${by}/node_modules/${name}`, `node_modules/${name}`].find((each) => each in packages);
    if (folder === undefined || found.has(folder)) return;
    found.add(folder);
    for (const needed of Object.keys(packages[folder]?.dependencies ?? {})) add(needed, folder);
  };
  const sources = filesUnder('client').filter(
    (file) => /\.(tsx?|css)$/.test(file) && !file.endsWith('.config.ts'),
  );
  for (const file of sources) {
    const imports = readFileSync(join(ROOT, file), 'utf8').matchAll(
      /\b(?:from |import |import\(|url\()'((?:@[\w.-]+\/)?[\w-][\w.-]*)/g,
    );
    for (const [, name = ''] of imports) add(name);
  }
  return [...found];
}
