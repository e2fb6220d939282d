import fc from 'fast-check';
import { BUILT_IN_GAMES } from '../../../shared/games/registry.ts';
import { nextDeadline, passTime } from '../../../shared/match/deadlines.ts';
import { offerDraw } from '../../../shared/match/draws.ts';
import { claim, resign } from '../../../shared/match/ending.ts';
import { playMove, replayEntry, replayFormat1Entry } from '../../../shared/match/play.ts';
import { createMatch } from '../../../shared/match/seating.ts';
import { chooseSettings, quickSettings } from '../../../shared/match/settings.ts';
import { halt, runTick } from '../../../shared/match/ticks.ts';
import { viewOf } from '../../../shared/match/view.ts';
import { guess, secret } from '../../support/duel.ts';

const DAY_MS = 86_400_000;
const PEOPLE = [
  { id: 'a', bot: false },
  { id: 'b', bot: false },
];
const RANDOM_SETUP = { id: 'matchid2', invite: 'invite23', opener: 0, seed: 'seed', botSeed: 'bot' };
const PRESENCE = { seats: PEOPLE.map((profile) => ({ profile, awaySince: null })), spectators: 0 };

const at = (now, server = 's') => ({ now, server });
const make = (request = {}, seats = PEOPLE, random = {}) =>
  createMatch(
    chooseSettings(BUILT_IN_GAMES, { game: 'bulls', ...request }).value,
    seats,
    { ...RANDOM_SETUP, ...random },
    at(0),
  );
const view = (match, now, viewer = 0) => viewOf(match, viewer, PRESENCE, now);

function attempt(match, [now, seat, action]) {
  const move = { seat, action, actionId: `${match.logLength}`, turn: view(match, now).turn };
  return playMove(passTime(match, at(now)), move, at(now));
}

const play = (match, ...moves) => moves.reduce((current, move) => attempt(current, move).value.match, match);
const opened = (request?, seats?) =>
  play(make(request, seats), [500, 0, secret('5091')], [1000, 1, secret('2736')]);
const clocks = (match, now) => view(match, now).seats.map(({ clockMs }) => clockMs);

test('clocks stand still in the opening, then run for whoever is to act and gain the increment', () => {
  expect(clocks(play(make(), [9000, 0, secret('5091')]), 50_000)).toEqual([480_000, 480_000]);
  expect(clocks(opened(), 3000)).toEqual([478_000, 478_000]);
  expect(clocks(play(opened(), [4000, 0, guess('0123')]), 11_000)).toEqual([492_000, 470_000]);
});

test('a clock at zero loses, a move at that instant is too late, and two at once draw', () => {
  const match = play(opened(), [2000, 1, guess('0123')]);
  expect(nextDeadline(match, 2000)).toBe(481_000);
  expect(passTime(match, at(480_999))).toBe(match);
  expect(passTime(match, at(481_000)).result).toEqual({ winner: 1, reason: 'timeout' });
  expect(attempt(match, [481_000, 0, guess('2736')]).error.code).toBe('match_over');
  expect(passTime(opened(), at(999_999)).result).toEqual({ winner: null, reason: 'timeout' });
});

test.each([
  ['more than 1 s apart', {}, PEOPLE, 1001, { winner: 0, reason: 'faster' }],
  ['within 1 s', {}, PEOPLE, 1000, { winner: null, reason: 'both_solved' }],
  ['without a clock', { clock: null }, PEOPLE, 9000, { winner: null, reason: 'both_solved' }],
  ['against a bot', {}, [PEOPLE[0], { id: 'b', bot: true }], 9000, { winner: null, reason: 'both_solved' }],
])('both solve, %s', (_, request, seats, laterMs, result) => {
  expect(
    play(opened(request, seats), [2000, 0, guess('2736')], [2000 + laterMs, 1, guess('5091')]).result,
  ).toEqual(result);
});

test.each([
  ['an invitation', () => make({}, [PEOPLE[0], null]), DAY_MS],
  ['a friend’s opening', () => make(), DAY_MS],
  [
    'a quick match’s opening',
    () => createMatch(quickSettings(BUILT_IN_GAMES, 'bulls').value, PEOPLE, RANDOM_SETUP, at(0)),
    60_000,
  ],
  ['an idle match with no clock', () => opened({ clock: null }), 1000 + 7 * DAY_MS],
  ['an idle solo match', () => make({ opponent: 'none' }, [PEOPLE[0], null]), 7 * DAY_MS],
])('%s is aborted when its time is up', (_, match, limit) => {
  expect(passTime(match(), at(limit - 1)).result).toBeNull();
  expect(passTime(match(), at(limit)).result).toEqual({ winner: null, reason: 'aborted' });
});

test('only a player who is waiting may claim, after the opening, from one who has been away 45 s', () => {
  const waiting = play(opened(), [2000, 0, guess('0123')]);
  expect(claim(waiting, 0, 5000, 49_999).ok).toBe(false);
  expect(claim(waiting, 0, 5000, 50_000).value.result).toEqual({ winner: 0, reason: 'abandoned' });
  for (const [match, seat] of [
    [waiting, 1],
    [opened(), 0],
    [play(make(), [1, 0, secret('5091')]), 0],
  ]) {
    expect(claim(match, seat, 0, 99_000).error.code).toBe('too_early');
  }
});

test.each([
  [{}, 'standard', true],
  [{ options: { tries: 10 }, clock: { initialMs: 480_000, incrementMs: 15_000 } }, 'standard', true],
  [{ options: { tries: 9 } }, null, false],
  [{ clock: null }, 'standard', false],
  [{ rated: false }, 'standard', false],
  [{ game: 'snake', clock: null }, 'classic', true],
])('%j has preset %s, and rated is %s', (request, preset, rated) => {
  expect(view(make(request), 0)).toMatchObject({ preset, rated });
});

describe('ticks', () => {
  const counting = () => play(make({ game: 'snake' }), [0, 0, { type: 'ready' }], [0, 1, { type: 'ready' }]);
  const running = () => runTick(counting(), at(3000));

  test('keep their rhythm through a small delay, and never catch up after a long one', () => {
    expect(runTick(running(), at(3230)).nextTick.at).toBe(3400);
    expect(runTick(running(), at(3450)).nextTick.at).toBe(3400);
    expect(runTick(running(), at(3900)).nextTick.at).toBe(4100);
  });

  test('run only on their own server, and not early', () => {
    const match = running();
    expect(runTick(match, at(3200, 'other'))).toBe(match);
    expect(runTick(match, at(3199))).toBe(match);
  });

  test('halt when a second overdue, and a duel resumes by itself after 45 s', () => {
    expect(view(passTime(running(), at(4200, 'other')), 4200).state.phase).toBe('paused');
    const halted = halt(running(), at(4000));
    expect(passTime(halted, at(48_999))).toBe(halted);
    expect(passTime(halted, at(49_000, 'other')).nextTick).toEqual({ at: 52_000, server: 'other' });
  });
});

const code = fc
  .shuffledSubarray([...'0123456789'], { minLength: 4, maxLength: 4 })
  .map((digits) => digits.join(''));

test('playing the log again gives the very same match', () => {
  const step = fc.tuple(fc.integer({ min: -10_000, max: 60_000 }), fc.constantFrom(0, 1), code);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      let [match, now] = [opened(), 1000];
      const log = [];
      for (const [waitMs, seat, digits] of steps) {
        const played = attempt(match, [(now += waitMs), seat, guess(digits)]);
        if (!played.ok) continue;
        match = played.value.match;
        log.push(JSON.parse(JSON.stringify(played.value.entry)));
      }
      expect(log.reduce(replayEntry, opened())).toEqual(match);
    }),
    { seed: 4 },
  );
});

test('matches that differ only in what is hidden give the same views, even once aborted', () => {
  fc.assert(
    fc.property(code, code, code, code, fc.string(), (secretA, secretB, guessA, guessB, seed) => {
      const stages = (hiddenSecret, hiddenGuess, random) => {
        const set = play(make({}, PEOPLE, random), [1, 0, secret(hiddenSecret)]);
        const pending = play(set, [2, 1, secret('2736')], [3, 0, guess(hiddenGuess)]);
        return [set, resign(set, 1, 5).value, pending].flatMap((match) => [
          view(match, 9, 1),
          view(match, 9, null),
        ]);
      };
      const other = { seed, botSeed: seed, invite: 'another2' };
      expect(stages(secretA, guessA, other)).toEqual(stages(secretB, guessB, {}));
      expect(stages(secretA, '2736', other)).toEqual(stages(secretB, guessB, {}));
    }),
    { seed: 5 },
  );
});

test('an undo in a log of format 1 still costs the opponent their time', () => {
  const stones = [0, 1, 2].map((x) => [1000, x % 2, { type: 'place', x, y: 0 }]);
  const before = play(make({ game: 'gomoku' }), ...stones);
  const { entry } = attempt(before, [5000, 0, { type: 'undo' }]).value;
  expect(replayEntry(before, entry).clockMs).toEqual([600_000, 600_000]);
  expect(replayFormat1Entry(before, entry).clockMs).toEqual([600_000, 596_000]);
});

test('a draw comes only when one seat accepts what the other has standing, and each offers three at most', () => {
  const step = fc.tuple(fc.constantFrom(0, 1), fc.oneof(fc.boolean(), code));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
      let match = opened({ options: { tries: 20 } });
      let standing = null;
      const made = [0, 0];
      for (const [seat, wish] of steps) {
        if (match.result) break;
        if (typeof wish === 'string') {
          const played = attempt(match, [2000, seat, guess(wish)]);
          if (played.ok) match = played.value.match;
          if (played.ok && standing !== seat) standing = null;
        } else {
          const isAccepted = wish && standing === 1 - seat;
          const isNew = wish && standing === null;
          const decision = offerDraw(match, seat, wish, 2000);
          expect(decision.ok).toBe(!isNew || made[seat]++ < 3);
          if (decision.ok) [match, standing] = [decision.value, wish ? seat : null];
          expect(match.result?.reason === 'agreed').toBe(isAccepted);
        }
        expect(view(match, 2000).drawOffer).toBe(match.result ? null : standing);
      }
    }),
    { seed: 5 },
  );
});
