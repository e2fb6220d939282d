import fc from 'fast-check';
import { candidates, countCandidates } from '../../../../shared/games/bulls/candidates.ts';
import { PLAIN, PRESETS } from '../../../../shared/games/bulls/options.ts';
import { score } from '../../../../shared/games/bulls/score.ts';
import { anyOptions, codeFor } from './arbitraries.ts';
import { cluesFor } from './play.ts';

/** The rule as it is written: strike out the As, then match what is left one digit at a time. */
function scoreByTheBook(secret, guess) {
  const left = [...secret].filter((digit, place) => digit !== guess[place]);
  const a = secret.length - left.length;
  let b = 0;
  for (const digit of [...guess].filter((digit, place) => digit !== secret[place])) {
    if (left.includes(digit)) b += left.splice(left.indexOf(digit), 1).length;
  }
  return { a, b };
}

test.each([
  ['1123', '0111', 1, 1],
  ['1234', '1111', 1, 0],
  ['1111', '1234', 1, 0],
  ['1122', '2211', 0, 4],
  ['0123', '0123', 4, 0],
  ['0123', '4567', 0, 0],
  ['999999', '999990', 5, 0],
  ['90', '09', 0, 2],
])('secret %s, guess %s scores %iA%iB', (secret, guess, a, b) => {
  expect(score(secret, guess)).toEqual({ a, b });
});

test('each digit counts once, A before B, for any two codes', () => {
  const pairs = anyOptions.chain((options) => fc.tuple(codeFor(options), codeFor(options)));
  fc.assert(
    fc.property(pairs, ([secret, guess]) => {
      expect(score(secret, guess)).toEqual(scoreByTheBook(secret, guess));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the guess 0123 splits the 5,040 secrets as published', () => {
  const left = [0, 1, 2, 3, 4].map((a) =>
    [0, 1, 2, 3, 4].map((b) => countCandidates(PRESETS.standard, [{ guess: '0123', a, b }])),
  );
  expect(left).toEqual([
    [360, 1440, 1260, 264, 9],
    [480, 720, 216, 8, 0],
    [180, 72, 6, 0, 0],
    [24, 0, 0, 0, 0],
    [1, 0, 0, 0, 0],
  ]);
});

test.each([
  [PRESETS.beginner, 720],
  [PRESETS.classic, 648],
  [PRESETS.standard, 5040],
  [PRESETS.advanced, 30_240],
  [{ length: 4, tries: 9, repeats: true, leadingZero: false, ...PLAIN }, 9000],
])('%j allows %i secrets', (options, count) => {
  expect(countCandidates(options, [])).toBe(count);
  expect(new Set(candidates(options, [])).size).toBe(count);
});

test('the candidates are exactly the codes that would have given every clue', () => {
  const games = anyOptions
    .filter(({ length }) => length <= 4)
    .chain((options) =>
      fc.tuple(fc.constant(options), codeFor(options), fc.array(codeFor(options), { maxLength: 3 })),
    );
  fc.assert(
    fc.property(games, ([options, secret, guesses]) => {
      const clues = cluesFor(secret, guesses);
      const fitting = candidates(options, []).filter((code) =>
        clues.every(({ guess, a, b }) => score(code, guess).a === a && score(code, guess).b === b),
      );
      expect(candidates(options, clues)).toEqual(fitting);
      expect(fitting).toContain(secret);
    }),
    { seed: 2, numRuns: 40 },
  );
});
