import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAMES } from '../shared/games/registry.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = new Map(
  ['shared', 'server', 'client']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((path) => /\.(tsx?|js)$/.test(path))
    .map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]),
);

/** Static imports, those of types alone included. One loaded on demand cannot take part in a cycle at start. */
const importsOf = (path: string) =>
  [...(SOURCES.get(path) ?? '').matchAll(/(?:from|^import) '(\.[^']+)'/gm)].map(([, target]) =>
    join(dirname(path), target),
  );

function cyclesIn(paths: Iterable<string>, importsOf: (path: string) => string[]) {
  const [cycles, done] = [[], new Set()];
  function visit(path, trail) {
    if (trail.includes(path)) return cycles.push([...trail.slice(trail.indexOf(path)), path].join(' → '));
    if (done.has(path)) return;
    for (const target of importsOf(path)) visit(target, [...trail, path]);
    done.add(path);
  }
  for (const path of paths) visit(path, []);
  return cycles;
}

test('the source has no import cycles', () => {
  expect(cyclesIn('ab', (path) => [path === 'a' ? 'b' : 'a'])).toEqual(['a → b → a']);
  expect(importsOf('server/cli.ts')).toContain('server/base/config.ts');
  expect(cyclesIn(SOURCES.keys(), importsOf)).toEqual([]);
});

test.each(GAMES.map(({ id }) => id))('only its own folders and the two registries name %s', (id) => {
  const naming = [...SOURCES].filter(
    ([path, text]) => !path.includes(`/games/${id}/`) && new RegExp(`['/]${id}['/]`).test(text),
  );
  expect(naming.map(([path]) => path)).toEqual(['shared/games/registry.ts', 'client/games/registry.ts']);
});
