import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolve as resolveImport } from 'import-meta-resolve';
import { z } from 'zod';
import type { Games } from '../../../shared/games/game.ts';
import { HostError } from '../base/errors.ts';
import { adapt, type OnFault } from './adapter.ts';
import { importDefinition } from './definition.ts';

const packageSchema = z.object({ name: z.string(), exports: z.union([z.string(), z.looseObject({})]) });

const urlOf = (path: string): string => pathToFileURL(path).href;

/** Where the module that `listed` means may be, in the order of trying. One that is not there throws. */
function placesOf(listed: string): (() => string)[] {
  const path = resolve(listed);
  const manifest = join(path, 'package.json');
  const required = (name: string): string => urlOf(createRequire(import.meta.url).resolve(name));
  if (!existsSync(path))
    return [urlOf(resolve('_')), import.meta.url].map((from) => () => resolveImport(listed, from));
  if (statSync(path).isFile()) return [() => required(path)];
  return [
    () =>
      resolveImport(packageSchema.parse(JSON.parse(readFileSync(manifest, 'utf8'))).name, urlOf(manifest)),
    ...['', 'index.mjs', 'game.js', 'game.mjs'].map((file) => () => required(`${path}/${file}`)),
  ];
}

/** `listed` is the path of a module or a folder, or a package's name. */
export function findModule(listed: string): string {
  for (const place of placesOf(listed)) {
    try {
      const url = new URL(place());
      if (url.protocol === 'file:' && existsSync(url)) return url.href;
    } catch {
      // On to the next.
    }
  }
  throw new HostError(
    existsSync(listed)
      ? `The game’s folder ${resolve(listed)} has no game.js or index.js, and no package.json that names a module.`
      : `The game ${listed} is no file, folder or installed package, as seen from ${process.cwd()}.`,
  );
}

/** The built-in games, and then those that `GAMES` lists. */
export async function withOutsideGames(
  builtIn: Games,
  list: readonly string[],
  onFault: OnFault,
): Promise<Games> {
  const games = new Map(builtIn);
  for (const listed of list) {
    const module = findModule(listed);
    const game = adapt(await importDefinition(module), module, onFault);
    const other = games.get(game.id);
    if (other && other.module !== game.module)
      throw new HostError(`In the game ${listed}, id is "${game.id}", which another game has.`);
    games.set(game.id, game);
  }
  return games;
}
