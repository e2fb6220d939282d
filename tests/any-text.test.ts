import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { readDuel } from '../client/games/bulls/local-duel.ts';
import { siteAddress } from '../client/sdk/site-address.ts';
import { readRoster } from '../client/features/tournaments/roster/roster.ts';
import { RECORD_KINDS } from '../server/app.ts';
import { parseLine } from '../server/features/backup/export-lines.ts';
import { readConfig, SETTING_NAMES } from '../server/core/base/config.ts';
import { HostError } from '../server/core/base/errors.ts';
import { cleanCode as cleanDigits } from '../shared/games/bulls/code.ts';
import { startEngine } from '../shared/games/gomoku/bot/engine.ts';
import { cleanCode } from '../shared/protocol/codes.ts';
import { linkedPage, meantHash, meantPath } from '../shared/protocol/links.ts';
import { parseName } from '../shared/protocol/names.ts';
import { findKey } from '../shared/protocol/recovery-key.ts';
import { skeleton } from '../shared/protocol/skeleton.ts';
import { FIXTURES } from './support/furnished.ts';
import { BUILT_IN_GAMES } from '../shared/games/registry.ts';

const PIECES = [
  ...'"\',;\t\n\r/#%:()[]{}-.\\ 0 1 9，\ud800\u0000\ufeff',
  'http://',
  'redis://',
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
    { seed: 20, numRuns: 400 },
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
    cleanCode,
    cleanDigits,
    findKey,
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

test.each(SETTING_NAMES.filter((name) => name !== 'DATA_DIR'))(
  'any text in %s is taken, or refused by name',
  (name) => {
    const parse = refusingWith(
      (error) => error instanceof HostError && error.message.includes(name),
      (text) => readConfig({ [name]: text }),
    );
    expect(() => check(textOf(PIECES), parse)).not.toThrow();
  },
);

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

test('a line of an export with any one field changed is read, or refused with a cause', () => {
  const lines = readFileSync(join(FIXTURES, 'export.jsonl'), 'utf8').trim().split('\n').slice(1);
  const damaged = fc
    .tuple(fc.constantFrom(...lines), fc.nat(200), fc.jsonValue({ maxDepth: 1 }))
    .map(([line, field, junk]) => {
      let count = 0;
      return JSON.parse(line, (_, value) => (count++ === field ? junk : value));
    });
  expect(() => check(damaged, (json) => parseLine(json, 1, RECORD_KINDS, BUILT_IN_GAMES))).not.toThrow();
});
