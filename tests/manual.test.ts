import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commandsFor } from '../server/cli/commands.ts';
import { SETTING_NAMES } from '../server/core/base/config.ts';
import { BUILT_IN_GAMES } from '../shared/games/registry.ts';
import { ERROR_CODES } from '../shared/protocol/errors.ts';
import { WARNING_CODES } from '../shared/protocol/health.ts';
import { PAGES as SITE_PAGES } from '../shared/protocol/pages.ts';
import { REQUESTS } from '../shared/protocol/requests.ts';
import { ROUTES } from '../shared/protocol/routes.ts';
import { SHAPES } from '../shared/protocol/shapes.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = ['.', 'docs', 'docs/protocol', 'docs/architecture'].flatMap((folder) =>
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

test('each request and route is on the page of its feature', async () => {
  const routes = [];
  for (const feature of readdirSync(join(ROOT, 'server/features'))) {
    const exported = Object.entries(await import(`../shared/protocol/${feature}.ts`));
    const declared = (suffix: string) =>
      exported.filter(([name]) => name.endsWith(suffix)).flatMap(([, rows]) => Object.keys(rows));
    const page = `docs/protocol/${feature}.md`;
    const paths = [...read(page).matchAll(/^\| (`\/api\/.*?) +\|/gm)].flatMap(([, cell]) =>
      cell.match(/(?<=`\/api\/)[^`]+/g),
    );
    expect({ page, requests: Object.keys(table([page], 'Request')).sort(), paths: paths.sort() }).toEqual({
      page,
      requests: declared('_REQUESTS').sort(),
      paths: declared('_ROUTES').sort(),
    });
    expect(read('docs/protocol.md')).toContain(`](protocol/${feature}.md)`);
    routes.push(...paths);
  }
  expect(routes.sort()).toEqual(Object.keys(ROUTES).sort());
});

test('the protocol has every page, and every request that needs an actionId', () => {
  expect(Object.keys(table(['docs/protocol.md'], 'Page')).sort()).toEqual(
    [...SITE_PAGES, 'embed/m/:id'].map((path) => `/${path}`).sort(),
  );
  const withActionId = Object.keys(REQUESTS).filter(
    (name) => 'actionId' in REQUESTS[name].schema(SHAPES).shape,
  );
  expect(Object.keys(table(['docs/protocol.md'], 'Needs an `actionId`')).sort()).toEqual(withActionId.sort());
});

test('the manual has every setting, command and warning', () => {
  expect(Object.keys(table(PAGES, 'Warning')).sort()).toEqual([...WARNING_CODES].sort());
  expect(Object.keys(table(['docs/hosting.md'], 'Setting'))).toEqual(SETTING_NAMES);
  expect(Object.keys(table(PAGES, 'Command')).sort()).toEqual(
    Object.keys(commandsFor(BUILT_IN_GAMES)).sort(),
  );
});

/** As GitHub names them. */
const anchorsIn = (page: string) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads to a file, and to a heading in it', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, link, anchor]) => ({
      page,
      file: link ? join(dirname(page), link) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter(({ file }) => !existsSync(join(ROOT, file)))).toEqual([]);
  expect(links.filter(({ file, anchor }) => anchor && !anchorsIn(file).includes(anchor))).toEqual([]);
});

test('the files that the architecture names are there', () => {
  const paths = PAGES.filter((page) => /architecture|CONTRIBUTING/.test(page)).flatMap(
    (page) => read(page).match(/(?<=`)(?:server|shared|client|tests)\/[a-z\d./-]+(?=`)/g) ?? [],
  );
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
