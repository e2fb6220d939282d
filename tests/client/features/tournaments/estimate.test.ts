import { estimateMinutes, roundsOf } from '../../../../client/features/tournaments/estimate.ts';
import { meta as bulls } from '../../../../shared/games/bulls/meta.ts';
import { meta as gomoku } from '../../../../shared/games/gomoku/meta.ts';

const plan = {
  format: 'swiss',
  pace: bulls.pace,
  clock: { initialMs: 300_000, incrementMs: 0 },
  entrants: 31,
  rounds: null,
  minutes: 20,
  pauseMs: 30_000,
};

test.each([
  ['swiss', 31, 6],
  ['swiss', 2, 2],
  ['round_robin', 6, 5],
  ['round_robin', 7, 7],
  ['knockout', 16, 4],
  ['knockout', 17, 5],
])('%s with %i entrants has %i rounds', (format, entrants, rounds) => {
  expect(roundsOf({ ...plan, format, entrants })).toBe(rounds);
});

test.each([
  ['two rounds of 5½ minutes and one pause', { rounds: 2 }, 12],
  [
    'two clocks that run in turn',
    { pace: gomoku.pace, rounds: 1, clock: { initialMs: 120_000, incrementMs: 0 } },
    5,
  ],
  ['no more time than the game needs', { rounds: 1, clock: { initialMs: 3_600_000, incrementMs: 0 } }, 9],
  ['the matches that outlast an arena’s bell', { format: 'arena', minutes: 10 }, 13],
  ['a long one in steps of five minutes', {}, 40],
])('the estimate counts %s', (_, change, minutes) => {
  expect(estimateMinutes({ ...plan, ...change })).toBe(minutes);
});
