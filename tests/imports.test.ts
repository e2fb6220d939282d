import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUILT_IN_GAMES } from '../shared/games/registry.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = new Map(
  ['shared', 'server', 'client']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((path) => /\.(tsx?|js)$/.test(path))
    .map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]),
);

test.each([...BUILT_IN_GAMES.keys()])(
  'only its own folders, the two registries and duelhall/rules name %s',
  (id) => {
    const naming = [...SOURCES].filter(
      ([path, text]) => !path.includes(`/games/${id}/`) && new RegExp(`['/]${id}['/]`).test(text),
    );
    expect(naming.map(([path]) => path)).toEqual([
      'shared/games/public.ts',
      'shared/games/registry.ts',
      'client/games/registry.ts',
    ]);
  },
);
