import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commandsFor } from '../server/cli/commands.ts';
import { SETTING_NAMES } from '../server/core/base/config.ts';
import { BUILT_IN_GAMES } from '../shared/games/registry.ts';
import { ERROR_CODES } from '../shared/protocol/errors.ts';
import { WARNING_CODES } from '../shared/protocol/health.ts';
import { REQUESTS } from '../shared/protocol/requests.ts';
import { ROUTES } from '../shared/protocol/routes.ts';
import { SHAPES } from '../shared/protocol/shapes.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = ['.', 'docs', 'docs/protocol'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);
const PROTOCOL = PAGES.filter((page) => page.includes('protocol'));

/** The rows of the tables whose first heading is `heading`, by the name in their first cell. */
function table(pages: string[], heading: string) {
  const tables = pages
    .flatMap((page) => read(page).split('\n\n'))
    .filter((block) => block.split('|')[1]?.trim() === heading);
  const rows = tables
    .flatMap((block) => block.trim().split('\n').slice(2))
    .map((line) => line.split('|').slice(1));
  return Object.fromEntries(rows.map(([name, ...cells]) => [/`(?:duelhall )?([^` ]+)/.exec(name)[1], cells]));
}

test('the protocol pages have every request, with the fields of its schema', () => {
  const documented = Object.entries(table(PROTOCOL, 'Request')).map(([name, [payload]]) => [
    name,
    payload.match(/\w+\??/g) ?? [],
  ]);
  const fieldsOf = ({ shape }) =>
    Object.entries(shape).map(([field, schema]) => field + (schema.safeParse(undefined).success ? '?' : ''));
  expect(Object.fromEntries(documented)).toEqual(
    Object.fromEntries(
      Object.entries(REQUESTS).map(([name, { schema }]) => [name, fieldsOf(schema(SHAPES))]),
    ),
  );
});

test('the protocol pages have every server event and error code', () => {
  const events = /interface ServerEvents \{([^]*?)\n\}/
    .exec(read('shared/protocol/events.ts'))[1]
    .match(/(?<=^ {2}'?)[\w:]+\w/gm);
  expect(Object.keys(table(PROTOCOL, 'Event')).sort()).toEqual(events.sort());
  expect(Object.keys(table(PROTOCOL, 'Code')).sort()).toEqual([...ERROR_CODES].sort());
});

test('the protocol pages have every route', () => {
  const text = PROTOCOL.map(read).join('\n');
  expect(Object.keys(ROUTES).filter((path) => !text.includes(`\`/api/${path}\``))).toEqual([]);
});

test('the manual has every setting, command and warning', () => {
  expect(Object.keys(table(PAGES, 'Warning')).sort()).toEqual([...WARNING_CODES].sort());
  expect(Object.keys(table(['docs/hosting.md'], 'Setting'))).toEqual(SETTING_NAMES);
  expect(Object.keys(table(PAGES, 'Command')).sort()).toEqual(
    Object.keys(commandsFor(BUILT_IN_GAMES)).sort(),
  );
});

test('every link in the manual leads to a file', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
});
