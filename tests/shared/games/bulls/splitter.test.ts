import fc from 'fast-check';
import { CodeSet } from '../../../../shared/games/bulls/code-set.ts';
import { score, scoreText } from '../../../../shared/games/bulls/score.ts';
import { Splitter } from '../../../../shared/games/bulls/splitter.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { anyOptions, codeFor } from './arbitraries.ts';

test('scoring four secrets at once gives the parts that scoring each gives', () => {
  const anySplit = anyOptions.chain((options) =>
    fc.tuple(fc.constant(options), codeFor(options), fc.integer({ min: 1, max: 99 })),
  );
  fc.assert(
    fc.property(anySplit, ([options, guess, size]) => {
      const secrets = CodeSet.of(options).sample(size, seededRandom(guess));
      const scores = secrets
        .toArray()
        .flatMap((secret) => (secret === guess ? [] : scoreText(score(secret, guess))));
      const parts = [];
      new Splitter(secrets).cost(guess, (part) => parts.push(part));
      expect(parts).toEqual(
        [...new Set(scores)].sort().map((text) => scores.filter((each) => each === text).length),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});
