import { pathToFileURL } from 'node:url';
import { commandsFor } from '../../server/cli/commands.ts';
import { SETTING_NAMES } from '../../server/core/base/config.ts';
import { BUILT_IN_GAMES } from '../../shared/games/registry.ts';
import { ERROR_CODES } from '../../shared/protocol/errors.ts';
import { WARNING_CODES } from '../../shared/protocol/health.ts';
import { PAGES } from '../../shared/protocol/pages.ts';
import { REQUESTS } from '../../shared/protocol/requests.ts';
import { ROUTES } from '../../shared/protocol/routes.ts';
import { SHAPES } from '../../shared/protocol/shapes.ts';
import { NUMBERS, TEXTS } from '../support/fuzz.ts';
import { releaseOf } from '../support/release.ts';
import { describeWith } from '../support/suites.ts';

const released = (path: string) => import(pathToFileURL(releaseOf(2).file(`dist/${path}.js`)).href);
const lost = (before: string[], today: string[]) => before.filter((name) => !today.includes(name));
const SAMPLES = [undefined, null, true, false, {}, ['Cy'], '7', '2026-01-01', ...NUMBERS, ...TEXTS];

/** Each field that is gone or now needed, and each value that a field took and no longer does. */
function breaksIn(name: string, before, today) {
  const takes = (schema, value) => (schema ? schema.safeParse(value).success : value === undefined);
  return Object.keys({ ...before, ...today }).flatMap((field) =>
    [...SAMPLES, ...((before[field]?.unwrap?.() ?? before[field])?.options ?? [])]
      .filter((value) => takes(before[field], value) && !takes(today[field], value))
      .map((value) => `${name} ${field} ${JSON.stringify(value)}`),
  );
}

describeWith(['release'], 'of what 0.2.0 had', () => {
  test('every request and route is there, and takes what it took', async () => {
    const { SHAPES: shapes } = await released('shared/protocol/shapes');
    const requests = Object.entries((await released('shared/protocol/requests')).REQUESTS);
    const routes = Object.entries((await released('shared/protocol/routes')).ROUTES);
    const routeFor = (path) => ROUTES[path.replace(/record\.(psq|sgf)$/, 'record.:format')];
    expect([
      ...requests.flatMap(([name, { schema }]) =>
        breaksIn(name, schema(shapes).shape, REQUESTS[name].schema(SHAPES).shape),
      ),
      ...routes.flatMap(([path, { query }]) =>
        breaksIn(path, query(shapes).shape, routeFor(path).query(SHAPES).shape),
      ),
    ]).toEqual([]);
  });

  test('every command, flag, setting, page, preset and code is there, but for those in the changelog', async () => {
    const usages = (commands) =>
      Object.entries(commands).flatMap(([name, command]) => [
        `${name} ${command.arguments}`,
        ...Object.keys(command.flags ?? {}).map((flag) => `${name} ${flag}`),
      ]);
    const presets = (games) =>
      games.flatMap(({ id, presets }) => Object.keys(presets).map((preset) => `${id} ${preset}`));
    const { GAMES } = await released('shared/games/registry');
    expect([
      ...lost(usages((await released('server/cli/commands')).COMMANDS), usages(commandsFor(BUILT_IN_GAMES))),
      ...lost((await released('server/base/config')).SETTING_NAMES, SETTING_NAMES),
      ...lost((await released('shared/protocol/pages')).PAGES, PAGES),
      ...lost(presets(Object.values(GAMES)), presets([...BUILT_IN_GAMES.values()])),
      ...lost((await released('shared/protocol/errors')).ERROR_CODES, ERROR_CODES),
      ...lost((await released('shared/protocol/health')).WARNING_CODES, WARNING_CODES),
    ]).toEqual(['setting_misread']);
  });
});
