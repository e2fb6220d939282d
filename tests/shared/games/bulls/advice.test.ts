import fc from 'fast-check';
import { analyst, CLEAR_SAVING_TRIES, CLEARLY_FEWER } from '../../../../shared/games/bulls/analysis.ts';
import { hardBotClues } from '../../../../shared/games/bulls/bot.ts';
import { candidates } from '../../../../shared/games/bulls/candidates.ts';
import { advise } from '../../../../shared/games/bulls/coach.ts';
import { CodeSet } from '../../../../shared/games/bulls/code-set.ts';
import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { fits, score, scoreText, solves } from '../../../../shared/games/bulls/score.ts';
import { guessesNeeded, secretsLeft, Splitter } from '../../../../shared/games/bulls/splitter.ts';
import { createStrategyBook } from '../../../../shared/games/bulls/strategy.ts';
import { anyOptions, codeFor } from './arbitraries.ts';
import { cluesFor } from './play.ts';

const strategyFor = createStrategyBook();
const WITH_TREES = Object.keys(PRESETS).filter((preset) => strategyFor(PRESETS[preset]));
const rowsOf = (options, clues) => analyst.analyse(options, { secrets: [null], guesses: [clues] }).seats[0];
const faultsIn = (rows) =>
  rows.filter(({ guess, best, kind, skill }) => best !== guess || skill !== 0 || /weak|mistake/.test(kind));

const upTo = (length) =>
  anyOptions.map((options) => ({ ...options, length: Math.min(options.length, length) }));
const withSecret = (rules) => rules.chain((options) => fc.tuple(fc.constant(options), codeFor(options)));
const anyPuzzle = withSecret(
  fc.oneof(fc.constantFrom(PRESETS.standard, PRESETS.classic, PRESETS.colours), upTo(4)),
);

/** Games of guesses that are careless or that fit every clue, as people mix them. */
const gamesOf = (rules) =>
  fc
    .tuple(withSecret(rules), fc.array(fc.tuple(fc.boolean(), fc.nat()), { minLength: 3, maxLength: 7 }))
    .map(([[options, secret], choices]) => {
      const clues = [];
      for (const [isCareful, number] of choices.slice(0, options.tries)) {
        const codes = candidates(options, isCareful ? clues : []);
        if (!clues.some(solves)) clues.push(...cluesFor(secret, [codes[number % codes.length]]));
      }
      return { options, clues };
    });

/** The secrets that give a guess each score but the win. */
function partsOf(secrets, guess) {
  const parts = {};
  for (const secret of secrets)
    if (secret !== guess) (parts[scoreText(score(secret, guess))] ??= []).push(secret);
  return Object.values(parts);
}

/** The fewest guesses, summed over the secrets, that any play needs after a first guess. It tries every code. */
function exhaustiveSearch(options) {
  const codes = candidates(options, []);
  const known = new Map();
  const after = (parts) => parts.reduce((total, part) => total + fewest(part), 0);
  function fewest(secrets) {
    if (secrets.length <= 2) return 2 * secrets.length - 1;
    const key = secrets.join();
    if (!known.has(key)) {
      let least = Infinity;
      for (const guess of [...secrets, ...codes]) {
        const parts = partsOf(secrets, guess);
        const bound = parts.reduce((total, part) => total + 2 * part.length - 1, 0);
        if (parts[0].length < secrets.length && bound < least) least = Math.min(least, after(parts));
        if (least === secrets.length - 1) break;
      }
      known.set(key, secrets.length + least);
    }
    return known.get(key);
  }
  return (secrets, guess) => secrets.length + after(partsOf(secrets, guess));
}

test('the analysis never faults the hard bot', () => {
  fc.assert(
    fc.property(anyPuzzle, fc.string(), ([options, secret], seed) => {
      expect(faultsIn(rowsOf(options, hardBotClues(options, secret, seed)))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each(WITH_TREES)('no guess of the %s tree is clearly worse than any that fits', (preset) => {
  const options = PRESETS[preset];
  function faulted({ guess, next }, possible) {
    const secrets = new Splitter(possible);
    const [left, tries] = [secretsLeft, guessesNeeded].map((cost) => secrets.cost(guess, cost));
    const isBetter = (other) =>
      secrets.cost(other, secretsLeft) < left * CLEARLY_FEWER &&
      tries - secrets.cost(other, guessesNeeded) >= CLEAR_SAVING_TRIES * possible.size;
    return [...possible.toArray().filter(isBetter), ...faultedAfter({ guess, next }, possible)];
  }
  const faultedAfter = ({ guess, next }, possible) =>
    [...next].flatMap(([[a, , b], step]) =>
      faulted(step, possible.fitting({ guess, a: Number(a), b: Number(b) })),
    );
  expect(faultedAfter(strategyFor(options), CodeSet.of(options))).toEqual([]);
});

test('the analysis never faults the coach, whatever was guessed before', () => {
  fc.assert(
    fc.property(gamesOf(upTo(4)), fc.nat(), ({ options, clues }, number) => {
      const earlier = clues.slice(0, number % clues.length);
      const secret = candidates(options, earlier).at(-1);
      const advised = cluesFor(secret, [advise(options, earlier).guess]);
      expect(faultsIn(rowsOf(options, [...earlier, ...advised]).slice(-1))).toEqual([]);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test('a better guess is the coach’s, fits every clue, and leaves as many secrets as is said', () => {
  let offers = 0;
  fc.assert(
    fc.property(gamesOf(upTo(3)), ({ options, clues }) => {
      for (const [index, row] of rowsOf(options, clues).entries()) {
        const earlier = clues.slice(0, index);
        const secrets = candidates(options, []).filter((code) => earlier.every((clue) => fits(code, clue)));
        const leftBy = (guess) =>
          partsOf(secrets, guess).reduce((total, part) => total + part.length ** 2, 0) / secrets.length;
        expect(row.before).toBe(secrets.length);
        expect(Math.abs(row.expected - leftBy(row.guess))).toBeLessThan(0.006);
        expect(Math.abs(row.bestExpected - leftBy(row.best))).toBeLessThan(0.006);
        if (row.best === row.guess) continue;
        offers++;
        expect(row.best).toBe(advise(options, earlier).guess);
        expect(secrets).toContain(row.best);
      }
    }),
    { seed: 3, numRuns: 100 },
  );
  expect(offers).toBeGreaterThan(30);
});

test('with perfect play afterwards, a better guess needs fewer tries than the one that was made', () => {
  let offers = 0;
  fc.assert(
    fc.property(gamesOf(upTo(3).map((options) => ({ ...options, tries: 20 }))), ({ options, clues }) => {
      const triesWith = exhaustiveSearch(options);
      for (const [index, { guess, best, before }] of rowsOf(options, clues).entries()) {
        if (best === guess || before > 16) continue;
        offers++;
        const secrets = candidates(options, clues.slice(0, index));
        expect(triesWith(secrets, best)).toBeLessThan(triesWith(secrets, guess));
      }
    }),
    { seed: 4, numRuns: 160 },
  );
  expect(offers).toBeGreaterThan(30);
});

test('with two tries left, a better guess is no less likely to win', () => {
  fc.assert(
    fc.property(gamesOf(upTo(3)), ({ options, clues }) => {
      const { guess, best } = rowsOf({ ...options, tries: clues.length + 1 }, clues).at(-1);
      const secrets = candidates(options, clues.slice(0, -1));
      const wonWith = (first) => partsOf(secrets, first).length + Number(secrets.includes(first));
      expect(wonWith(best)).toBeGreaterThanOrEqual(wonWith(guess));
    }),
    { seed: 5, numRuns: 60 },
  );
});
