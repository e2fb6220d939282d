import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { COMMANDS } from '../server/cli/commands.ts';
import { SETTING_NAMES } from '../server/base/config.ts';
import { ERROR_CODES } from '../shared/protocol/errors.ts';
import { REQUEST_SCHEMAS } from '../shared/protocol/requests.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

/** The rows of the table whose first heading is `heading`, by the name in their first cell. */
function table(page: string, heading: string) {
  const lines = read(page).split('\n');
  const start = lines.findIndex((line) => line.split('|')[1]?.trim() === heading) + 2;
  const rows = lines.slice(start, lines.indexOf('', start)).map((line) => line.split('|').slice(1));
  return Object.fromEntries(rows.map(([name, ...cells]) => [/`(?:duelhall )?([^` ]+)/.exec(name)[1], cells]));
}

test('the protocol page has every request, with the fields of its schema', () => {
  const documented = Object.entries(table('docs/protocol.md', 'Request')).map(([name, [payload]]) => [
    name,
    payload.match(/\w+\??/g) ?? [],
  ]);
  const fieldsOf = ({ shape }) =>
    Object.entries(shape).map(([field, schema]) => field + (schema.safeParse(undefined).success ? '?' : ''));
  expect(Object.fromEntries(documented)).toEqual(
    Object.fromEntries(Object.entries(REQUEST_SCHEMAS).map(([name, schema]) => [name, fieldsOf(schema)])),
  );
});

test('the protocol page has every server event and error code', () => {
  const events = /interface ServerEvents \{([^]*?)\n\}/
    .exec(read('shared/protocol/events.ts'))[1]
    .match(/(?<=^ {2}'?)[\w:]+\w/gm);
  expect(Object.keys(table('docs/protocol.md', 'Event'))).toEqual(events);
  expect(Object.keys(table('docs/protocol.md', 'Code')).sort()).toEqual([...ERROR_CODES].sort());
});

test('the hosting page has every setting and command', () => {
  expect(Object.keys(table('docs/hosting.md', 'Setting'))).toEqual(SETTING_NAMES);
  expect(Object.keys(table('docs/hosting.md', 'Command'))).toEqual(Object.keys(COMMANDS));
});

test('every link in the manual leads to a file', () => {
  const pages = ['.', 'docs'].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => join(folder, name)),
  );
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
});
