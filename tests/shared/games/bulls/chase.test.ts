import fc from 'fast-check';
import { candidates } from '../../../../shared/games/bulls/candidates.ts';
import { progressOf, secretsLeft, turningPoint } from '../../../../shared/games/bulls/chase.ts';
import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { fits } from '../../../../shared/games/bulls/score.ts';
import { cluesFor } from './play.ts';

const options = PRESETS.beginner;
const CODES = candidates(options, []);
const code = fc.constantFrom(...CODES);
const leftAfter = (clues, round) =>
  clues.slice(0, round).some(({ a }) => a === 3)
    ? 0
    : CODES.filter((each) => clues.slice(0, round).every((clue) => fits(each, clue))).length;

test('from the turning point the winner is always ahead, and just before it they were not', () => {
  const rounds = fc.array(fc.tuple(code, code), { maxLength: 7 });
  fc.assert(
    fc.property(code, code, rounds, code, (mine, theirs, earlier, last) => {
      fc.pre(last !== mine && earlier.every(([won, lost]) => won !== theirs && lost !== mine));
      const won = cluesFor(theirs, [...earlier.map(([guess]) => guess), theirs]);
      const lost = cluesFor(mine, [...earlier.map(([, guess]) => guess), last]);
      const turn = turningPoint(options, { secrets: [theirs, mine], guesses: [lost, won] }, 1);
      const isAhead = (round) => leftAfter(won, round) < leftAfter(lost, round);
      for (let round = turn.round; round <= won.length; round++) expect(isAhead(round)).toBe(true);
      expect(isAhead(turn.round - 1)).toBe(false);
      expect(turn).toMatchObject({
        guess: won[turn.round - 1].guess,
        before: leftAfter(won, turn.round - 1),
        after: leftAfter(won, turn.round),
        loserAfter: leftAfter(lost, turn.round),
      });
    }),
    { seed: 27, numRuns: 100 },
  );
});

test('a duel that both cracked has no turning point', () => {
  const guesses = [cluesFor('456', ['456']), cluesFor('123', ['123'])];
  expect(turningPoint(options, { secrets: ['123', '456'], guesses }, 0)).toBeNull();
});

test('progress runs from no clue to the solution', () => {
  const progress = (clues) => progressOf(options, secretsLeft(options, clues));
  expect([progress([]), progress(cluesFor('123', ['123']))]).toEqual([0, 1]);
});
