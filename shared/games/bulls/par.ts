import { seededRandom } from '../../random.ts';
import { CodeSet } from './code-set.ts';
import { countCodes, PLAIN, PRESETS, sameSecrets, type Options } from './options.ts';
import { score, scoreText } from './score.ts';
import { slipAway } from './slippery.ts';
import { guessesNeededIn, Splitter } from './splitter.ts';

/** The hard bot's mean tries by length: exact where it has a tree, and else from `bench/bulls/par.ts`. */
const PAR: Record<'distinct' | 'repeats', Record<number, number>> = {
  distinct: { 2: 5.1, 3: 4.965, 4: 5.213, 5: 5.69, 6: 6.4 },
  repeats: { 2: 5.2, 3: 5.3, 4: 5.6, 5: 6.1, 6: 6.7 },
};
/** Slippery’s is from `bench/bulls/slippery.ts`. */
const PRESET_PARS = [
  { options: PRESETS.classic, par: 4.863 },
  { options: PRESETS.colours, par: 4.34 },
  { options: PRESETS.slippery, par: 6.04 },
];

const GAMES_PLAYED = 150;
const GUESSES_TRIED = 24;
const SECRETS_SAMPLED = 300;

interface Position {
  possible: CodeSet;
  guess: string;
  next: Map<string, Position>;
}

/** The mean tries of quick, good play, for the options that are too many to tabulate. */
function playedPar(options: Options): number {
  const random = seededRandom('par');
  function positionOf(possible: CodeSet): Position {
    const secrets = Splitter.of(options, possible, SECRETS_SAMPLED, random);
    const { guess } = possible
      .sample(GUESSES_TRIED, random)
      .toArray()
      .map((guess) => ({ guess, cost: secrets.cost(guess, guessesNeededIn(options)) }))
      .reduce((best, other) => (other.cost < best.cost ? other : best));
    return { possible, guess, next: new Map() };
  }
  function triesFrom({ possible, guess, next }: Position, fixed: string): number {
    const secret = options.slippery ? slipAway(possible, guess, random) : fixed;
    if (secret === guess) return 1;
    const clue = { guess, ...score(secret, guess) };
    const position = next.get(scoreText(clue)) ?? positionOf(possible.fitting(clue));
    next.set(scoreText(clue), position);
    return 1 + triesFrom(position, secret);
  }
  const start = positionOf(CodeSet.of(options));
  const secrets = start.possible.sample(GAMES_PLAYED, random).toArray();
  return secrets.reduce((tries, secret) => tries + triesFrom(start, secret), 0) / secrets.length;
}

/** The mean tries of the best play known. For three and four different digits, and Colours, that is the proven optimum. */
export function parOf(options: Options): number {
  const known = PRESET_PARS.find((each) => sameSecrets(each.options, options));
  if (known) return known.par;
  if (options.slippery || options.symbols !== PLAIN.symbols) return playedPar(options);
  return PAR[options.repeats ? 'repeats' : 'distinct'][options.length] ?? 0;
}

/**
 * The mean tries that good play still needs when so many secrets are left. It is an estimate: exact for none, one
 * and two, par for all of them, and in between in step with the logarithm.
 */
export function triesNeeded(options: Options, par: number, secrets: number): number {
  const forTwo = options.slippery ? 2 : 1.5;
  if (secrets <= 2) return secrets === 2 ? forTwo : secrets;
  return forTwo + ((par - forTwo) * Math.log(secrets / 2)) / Math.log(countCodes(options) / 2);
}
