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
    .filter((path) => /\.(tsx?|js|css)$/.test(path))
    .map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]),
);

/** A comment may mention a game. `//` starts one only after a space, so that an address is kept. */
const COMMENTS = /(?<=^|[\s{])(\/\*[^]*?\*\/|\/\/.*)/gm;

/** By its id or by its title, as a whole word in any case. */
function names(source: string, { id, title }) {
  const words = [id, ...title.split(' ')].join('|');
  return new RegExp(`(?<![a-z0-9])(${words})(?![a-z0-9])`, 'i').test(source.replace(COMMENTS, ''));
}

test.each([...BUILT_IN_GAMES])(
  'only its own folders, the two registries and duelhall/rules name %s',
  (id, game) => {
    const naming = [...SOURCES].filter(
      ([path, text]) => !path.includes(`/games/${id}/`) && names(text, game),
    );
    expect(naming.map(([path]) => path)).toEqual([
      'shared/games/public.ts',
      'shared/games/registry.ts',
      'client/games/registry.ts',
    ]);
  },
);

test.each([
  ['an unquoted key', 'const CLOCKS = {\n  bulls: 300,\n};', true],
  ['a property', 'CLOCKS.bulls', true],
  ['a string', "game === 'bulls'", true],
  ['an import', "import '../games/bulls/game.ts';", true],
  ['a class', '.bulls-keypad {}', true],
  ['a constant', 'const BULLS_CLOCK = 300;', true],
  ['its title', "t('One 1A2B secret a day')", true],
  ['a comment', 'run(); // As bulls does.\n/**\n * 1A2B too.\n */', false],
  ['a longer word', 'const bullseye = 1;', false],
])('whether %s names a game', (_, source, expected) => {
  expect(names(source, BUILT_IN_GAMES.get('bulls'))).toBe(expected);
});
