import { existsSync, realpathSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Router } from 'express';
import type { Game, Games } from '../../../shared/games/game.ts';
import { HostError } from '../base/errors.ts';

/** No HTML, which would be a page of this site. */
const WEB_FILE =
  /\.(m?js|css|json|wasm|svg|png|jpe?g|gif|webp|avif|woff2?|ttf|otf|mp3|ogg|wav|m4a|webm|mp4)$/i;

/** With every link followed, for a path that may not exist yet. */
function realPathOf(path: string): string {
  return existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(realPathOf(dirname(path)), basename(path));
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

const screenOf = ({ outside }: Game): string | undefined =>
  outside && realPathOf(fileURLToPath(outside.screen));

/** A game's screen, after the site's base. */
export function screenAddressOf(game: Game): string | undefined {
  const file = screenOf(game);
  return file && `games/${game.id}/${encodeURIComponent(basename(file))}`;
}

/** Anyone may read a screen's folder. `kept` has the site's own private folders, by what they hold. */
export function assertScreensArePublic(games: Games, kept: Record<string, string>): void {
  const outside = [...games.values()].filter((game) => game.outside);
  const rules = outside.map(({ id, module }) => [`the rules of ${id}`, fileURLToPath(module)] as const);
  for (const game of outside) {
    const folder = dirname(screenOf(game) ?? '');
    for (const [what, path] of [...rules, ...Object.entries(kept)])
      if (holds(folder, realPathOf(path)))
        throw new HostError(
          `In the game ${game.id}, screen must be in a folder of its own: ${folder} is served to anyone, and holds ${what}.`,
        );
  }
}

/** Serves the web files in each screen's folder. A link that leads out of it is not followed. */
export function screenRouter(games: Games): Router {
  const screens = new Map([...games].map(([id, game]) => [id, screenOf(game)]));
  return Router().get('/games/:id/*path', async ({ params: { id, path } }, response) => {
    const screen = screens.get(id);
    const root = screen && dirname(screen);
    const file = root && (await realpath(join(root, ...path)).catch(() => undefined));
    if (!root || !file || !holds(root, file) || !WEB_FILE.test(file)) return void response.sendStatus(404);
    // It has no hash in its name, so a browser asks each time whether it has changed.
    response.set('Cache-Control', 'no-cache').sendFile(relative(root, file), { root }, (error?: Error) => {
      if (error && !response.headersSent) response.sendStatus(404);
    });
  });
}
