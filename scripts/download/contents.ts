import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { ROOT } from '../steps.js';
import { packageLicences } from './licences.ts';
import { bundledPackages, filesUnder, serverPackages } from './packages.ts';
import type { Runtime } from './runtime.ts';
import type { Files, Target } from './targets.ts';

/** No running program reads these, and Windows takes long over each file that it unzips. */
const UNNEEDED_IN_PACKAGES = /\.([cm]?ts|map|md)$|\/\./i;
/** The types that `new-game` points a game's author to. */
const GAME_TYPES = ['dist/shared/games/define.d.ts', 'dist/shared/seat.d.ts'];
const UNNEEDED_IN_APP = /\.d\.c?ts$|\/\./;
/** Each launcher's flag when it is double-clicked. */
const LAUNCHERS = { duelhall: '--open', 'sign-in-again': '--sign-in' };
/** So that an old Notepad reads the Chinese. */
const BYTE_ORDER_MARK = '\uFEFF';
const NO_NODE_LICENCE =
  'Node.js is under the MIT licence: https://github.com/nodejs/node/blob/main/LICENSE\n';

const read = (path: string): Buffer => readFileSync(join(ROOT, path));

export const MANIFEST = z
  .object({ version: z.string(), files: z.array(z.string()) })
  .parse(JSON.parse(String(read('package.json'))));

/** A template from `deploy/download`, in which a line that starts with `[TARGET] ` is for that target alone. */
function filledIn(template: string, target: Target, flag = ''): string {
  return String(read(`deploy/download/${template}`))
    .split(/\r?\n/)
    .map((line) => line.replace(`[${target.name}] `, ''))
    .filter((line) => !/^\[\w+-\w+\] /.test(line))
    .join(target.platform === 'win32' ? '\r\n' : '\n')
    .replaceAll('@VERSION@', MANIFEST.version)
    .replaceAll('@EXTENSION@', target.extension)
    .replaceAll('@FLAG@', flag);
}

/** What the npm package has, and the packages that it needs. */
function appFiles(): string[] {
  const own = ['package.json', 'README.md', 'LICENSE', ...MANIFEST.files].flatMap((path) =>
    statSync(join(ROOT, path)).isDirectory() ? filesUnder(path) : [path],
  );
  return [
    ...own.filter((path) => !UNNEEDED_IN_APP.test(path)),
    ...GAME_TYPES,
    ...serverPackages()
      .flatMap(filesUnder)
      .filter((path) => !UNNEEDED_IN_PACKAGES.test(path)),
  ];
}

export function downloadContents(target: Target, runtime: Runtime): Files {
  const launcher = target.platform === 'win32' ? 'duelhall.cmd' : 'duelhall.sh';
  const packages = [...serverPackages(), ...bundledPackages()].map((folder) => join(ROOT, folder));
  const texts = {
    ...Object.fromEntries(
      Object.entries(LAUNCHERS).map(([name, flag]) => [
        name + target.extension,
        filledIn(launcher, target, flag),
      ]),
    ),
    'README.txt': BYTE_ORDER_MARK + filledIn('README.txt', target),
    'licences/duelhall.txt': String(read('LICENSE')),
    'licences/node.txt': runtime.licence ?? NO_NODE_LICENCE,
    'licences/packages.txt': packageLicences(packages),
  };
  return {
    ...Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])),
    ...Object.fromEntries(Object.entries(runtime.files).map(([path, bytes]) => [`runtime/${path}`, bytes])),
    ...Object.fromEntries(appFiles().map((path) => [`app/${path}`, read(path)])),
  };
}
