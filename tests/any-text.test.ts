import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { PracticeMatch } from '../client/features/bots/practice-match.ts';
import { practice as bullsPractice } from '../client/games/bulls/practice.ts';
import { loadLocal } from '../client/games/gomoku/local-match.ts';
import { practice as gomokuPractice } from '../client/games/gomoku/practice.ts';
import { readDuel } from '../client/games/bulls/local-duel.ts';
import { siteAddress } from '../client/sdk/site-address.ts';
import { readRoster } from '../client/features/tournaments/roster/roster.ts';
import { RECORD_KINDS } from '../server/app.ts';
import { execPlayer } from '../server/cli/bots/exec-player.ts';
import { playOffline, sideOf } from '../server/cli/bots/offline-game.ts';
import { findTimeZone } from '../server/core/base/time-zone.ts';
import { adapt } from '../server/core/games/adapter.ts';
import { importDefinition } from '../server/core/games/definition.ts';
import { withOutsideGames } from '../server/core/games/load.ts';
import { backupPath, listBackups } from '../server/features/backup/backup-folder.ts';
import { readExport } from '../server/features/backup/export-reader.ts';
import { nextWeeklyDate } from '../server/features/groups/weekly-time.ts';
import { invitationKey } from '../server/features/members/invitations.ts';
import { parseSubscription } from '../server/features/push/endpoints.ts';
import { GameFault } from '../server/core/base/errors.ts';
import { chooseSettings } from '../shared/match/settings.ts';
import { DAY_MS } from '../shared/time.ts';
import { parseLine } from '../server/features/backup/export-lines.ts';
import { readConfig, SETTING_NAMES } from '../server/core/base/config.ts';
import { HostError } from '../server/core/base/errors.ts';
import { cleanCode as cleanDigits } from '../shared/games/bulls/code.ts';
import { startEngine } from '../shared/games/gomoku/bot/engine.ts';
import { cleanCode } from '../shared/protocol/codes.ts';
import { admissionIn, linkedPage, meantHash, meantPath } from '../shared/protocol/links.ts';
import { parseName } from '../shared/protocol/names.ts';
import { findKey } from '../shared/protocol/recovery-key.ts';
import { skeleton } from '../shared/protocol/skeleton.ts';
import { scratchFolder } from './support/cleanup.ts';
import { FIXTURES } from './support/furnished.ts';
import { damaged, JUNK, runs } from './support/fuzz.ts';
import { ACTIONS, writeGame } from './support/outside-games.ts';
import { newBrowser } from './support/push.ts';
import { BUILT_IN_GAMES } from '../shared/games/registry.ts';

const PIECES = [
  ...'"\',;\t\n\r/#%:()[]{}-.\\ 0 1 9，\ud800\u0000\ufeff',
  'http://',
  'https://',
  'redis://',
  'file://',
  'a.test',
  '@',
  '~',
  '/welcome#',
  'Etc/GMT+',
  'UTC',
  '/join/',
  '%E0',
  'null',
  '__proto__',
  '1e999',
];
const ENGINE_WORDS = [
  'START ',
  'INFO rule ',
  'TURN ',
  'BOARD',
  'TAKEBACK ',
  'DONE',
  'BEGIN',
  'RESTART',
  '15',
  '7,7',
  ',1',
];
const textOf = (pieces) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 3 })), {
      maxLength: 12,
    })
    .map((parts) => parts.join(''));
const check = (arbitrary, parse) =>
  fc.assert(
    fc.property(arbitrary, (value) => void parse(value)),
    runs(400),
  );

/** Its refusal is an exception of that kind, and any other is a fault. */
const refusingWith = (refusal, parse) => (text) => {
  try {
    parse(text);
  } catch (error) {
    if (!refusal(error)) throw error;
  }
};

test.each(
  Object.entries({
    admissionIn,
    cleanCode,
    cleanDigits,
    findKey,
    findTimeZone,
    invitationKey,
    linkedPage,
    meantHash,
    meantPath,
    parseName,
    readDuel,
    readRoster,
    skeleton,
    siteAddress: refusingWith(({ message }) => message.startsWith('url must look like'), siteAddress),
  }),
)('%s answers any text', (_, parse) => {
  expect(() => check(textOf(PIECES), parse)).not.toThrow();
});

test.each(SETTING_NAMES)('any text in %s is taken, or refused by name', (name) => {
  const parse = refusingWith(
    (error) => error instanceof HostError && error.message.includes(name),
    (text) => readConfig({ [name]: text }),
  );
  expect(() => check(textOf(PIECES), parse)).not.toThrow();
});

test('the engine answers any lines', () => {
  let now = 0;
  const converse = (lines) => {
    const session = startEngine({ version: '0', seed: 'any', now: () => (now += 1000) });
    for (const line of ['START 15', 'INFO timeout_turn 0', ...lines]) session.answer(line);
  };
  const line = fc.oneof(
    textOf(PIECES),
    fc.array(fc.constantFrom(...ENGINE_WORDS), { maxLength: 3 }).map((words) => words.join('')),
  );
  expect(() => check(fc.array(line, { maxLength: 5 }), converse)).not.toThrow();
});

test('any endpoint is refused, unless it is at the listed origin', () => {
  const origin = 'http://127.0.0.1:1';
  const { keys } = newBrowser(origin).subscription;
  check(textOf([...PIECES, origin, origin, 'blob:']), (text) => {
    for (const endpoint of [text, origin + text]) {
      const { ok, value } = parseSubscription({ endpoint, keys }, [origin]);
      if (ok) expect(new URL(value.endpoint)).toMatchObject({ protocol: 'http:', origin, username: '' });
    }
  });
});

test('in any zone and from any date, a weekly event’s next is seven days on', () => {
  const zone = fc.constantFrom(...Intl.supportedValuesOf('timeZone'), 'Etc/GMT+12', 'est5edt', 'utc');
  const date = fc.integer({ min: 1_800_000, max: 4_000_000 }).map((thousands) => thousands * 1_000_001);
  for (const [typed, firstDate] of fc.sample(fc.tuple(zone, date), runs(100))) {
    const timeZone = findTimeZone(typed);
    const days =
      (nextWeeklyDate({ firstDate, dueDate: firstDate }, timeZone, firstDate) - firstDate) / DAY_MS;
    expect([typed, firstDate, Math.round(days)]).toEqual([typed, firstDate, 7]);
  }
});

test('a game that the browser saved, with any one part changed, is shown or dropped', () => {
  const stones = [6, 7, 8].map((x) => ({ type: 'place', x, y: 7 }));
  const codes = ['secret', 'secret', 'guess'].map((type) => ({ type, code: '0123' }));
  const board = JSON.stringify({ size: 15, opening: 'swap2', undo: true, rule: 'renju', actions: stones });
  expect(loadLocal(board).actions).toEqual(stones);
  check(damaged([board]), (json) => loadLocal(JSON.stringify(json)));

  for (const [id, engine, preset, actions] of [
    ['bulls', bullsPractice, 'standard', codes],
    ['gomoku', gomokuPractice, 'classic', stones],
  ]) {
    const read = (text) => PracticeMatch.read(BUILT_IN_GAMES.get(id), engine, text);
    const moves = actions.map((action, index) => [index % 2, action]);
    const saved = JSON.stringify({ id, preset, level: 'easy', opener: 0, moves, hasResigned: false });
    expect(JSON.parse(read(saved).write()).moves).toEqual(moves);
    check(damaged([saved]), (json) => read(JSON.stringify(json))?.view(null, null));
  }
});

test.each([
  [1, 'format-1'],
  [2, '0.2.0/redis'],
])(
  'a line of an export of format %i with any one part changed is read, or refused with a cause',
  (format, folder) => {
    const lines = readFileSync(join(FIXTURES, '..', folder, 'export.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    expect(() =>
      check(damaged(lines), (json) => parseLine(json, format, RECORD_KINDS, BUILT_IN_GAMES)),
    ).not.toThrow();
  },
);

test.each([0, 0.5, -1])('a match under version %d of its rules is refused by that field', (rulesVersion) => {
  const line = JSON.parse(/.*"type":"match".*/.exec(readFileSync(join(FIXTURES, 'export.jsonl'), 'utf8'))[0]);
  const json = { ...line, match: { ...line.match, rulesVersion } };
  expect(parseLine(json, 1, RECORD_KINDS, BUILT_IN_GAMES)).toMatch(/^record.match.rulesVersion: /);
});

test('a backup with any bytes changed or cut off is listed, and is read or refused by its name', async () => {
  const text = readFileSync(join(FIXTURES, 'export.jsonl'));
  const folder = scratchFolder();
  const file = backupPath(folder, '2026-01-01');
  const wholes = [text, gzipSync(text), Buffer.from(`\ufeff${text}`, 'utf16le')];
  const change = fc.tuple(fc.nat(2), fc.nat(30_000), fc.uint8Array({ maxLength: 3 }), fc.boolean());
  for (const [index, place, bytes, isCut] of fc.sample(change, runs(40))) {
    const whole = wholes[index];
    const at = place % whole.length;
    writeFileSync(
      file,
      Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(isCut ? Infinity : at + 1)]),
    );
    expect(await listBackups(folder)).toHaveLength(1);
    try {
      for await (const item of readExport(file, RECORD_KINDS, BUILT_IN_GAMES))
        expect(item.type).toBeDefined();
    } catch (error) {
      if (!(error instanceof HostError && error.message.includes(file))) throw error;
    }
  }
});

const playAgainstItself = (game, choose) => {
  const side = sideOf('Any', { choose });
  const choice = chooseSettings(new Map([[game.id, game]]), { game: game.id }).value;
  return playOffline(choice, [side, side], { seed: 'any', opener: 0 });
};

test('whatever lines an `exec:` bot prints, in any game, it only plays or loses', async () => {
  const examples = ['battleship', 'connect-four'].map((name) => join(FIXTURES, '../../../examples', name));
  const games = await withOutsideGames(BUILT_IN_GAMES, examples, () => {});
  const actions = [
    { type: 'secret', code: '0123' },
    { type: 'guess', code: '4567' },
    { type: 'place', x: 1, y: 1 },
    { type: 'steer', heading: 'up' },
    { type: 'ready' },
    3,
  ].map((action) => JSON.stringify(action));
  const line = fc.oneof(
    fc.constantFrom(...actions),
    textOf(PIECES),
    fc.oneof(damaged(actions), JUNK).map((json) => JSON.stringify(json)),
  );
  const file = join(scratchFolder(), 'bot.cjs');
  const lines = fc.sample(line, runs(400)).join('\n');
  writeFileSync(file, `process.stdout.write(${JSON.stringify(lines)})`);
  const bot = await execPlayer(`"${process.execPath}" "${file}"`, 60_000);
  const faults = [];
  while (!faults.at(-1)?.includes('exited')) {
    const game = [...games.values()][faults.length % games.size];
    faults.push((await playAgainstItself(game, (view) => bot.choose(view, 'one process'))).fault);
  }
  await bot.close();
  expect(faults.length).toBeGreaterThan(games.size);
});

test('a game from outside with anything in any field, or from any function, plays or is refused by name', async () => {
  const module = pathToFileURL(join(writeGame(ACTIONS), 'game.mjs')).href;
  const definition = (await import(module)).default;
  const sound = { ...definition };
  const fields = [...Object.keys(sound), 'presets', 'clock', 'version', 'bot', 'upgrade'];
  const screens = textOf(PIECES).map((text) => `file:${text}.js`);
  const value = fc.oneof(
    JUNK,
    screens,
    fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true }),
  );
  const forms = [
    (given) => given,
    (given) => () => given,
    (given) => () => {
      throw given;
    },
  ];
  const change = fc.oneof(
    fc.tuple(fc.constantFrom(...fields), value, fc.constantFrom(...forms)),
    fc.tuple(fc.constant('screen'), screens, fc.constant(forms[0])),
  );
  const ends = new Set();
  for (const [field, given, form] of fc.sample(change, runs(400))) {
    definition[field] = form(given);
    try {
      const game = adapt(await importDefinition(module), module, () => {});
      let moves = 0;
      // Such a game may never end, so the player gives up.
      await playAgainstItself(game, async () => (moves++ < 6 ? 1 : undefined));
      ends.add('played');
    } catch (error) {
      if (error instanceof GameFault) ends.add('failed');
      else if (error instanceof HostError && error.message.includes(field)) ends.add('refused');
      else throw error;
    }
    definition[field] = sound[field];
  }
  expect([...ends].sort()).toEqual(['failed', 'played', 'refused']);
});
