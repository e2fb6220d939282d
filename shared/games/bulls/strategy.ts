import { candidates } from './candidates.ts';
import { isPreset, PRESETS, sameSecrets, type Options } from './options.ts';
import { score, scoreText } from './score.ts';
import fiveDigits from './trees/five-digits.ts';
import fourDigits from './trees/four-digits.ts';
import sixColours from './trees/six-colours.ts';
import threeDigitsNoLeadingZero from './trees/three-digits-no-leading-zero.ts';
import threeDigits from './trees/three-digits.ts';

export interface Strategy {
  guess: string;
  /** What follows each score but the win, by `scoreText`. */
  next: ReadonlyMap<string, Strategy>;
}

const NOTHING_FOLLOWS: Strategy['next'] = new Map();

const TREES = [
  { options: PRESETS.beginner, text: threeDigits },
  { options: PRESETS.classic, text: threeDigitsNoLeadingZero },
  { options: PRESETS.standard, text: fourDigits },
  { options: PRESETS.advanced, text: fiveDigits },
  { options: PRESETS.colours, text: sixColours },
];

const treeFor = (options: Options): (typeof TREES)[number] | undefined =>
  TREES.find((tree) => sameSecrets(tree.options, options));

/**
 * A tree is written as its guesses alone, depth first, with the branches in order of score. Its shape
 * follows from playing them. One or two secrets need no entry: guessing the first is best.
 */
function grow(secrets: readonly string[], written: Iterator<string, undefined>): Strategy {
  const guess = secrets.length <= 2 ? secrets[0] : written.next().value;
  if (guess === undefined) throw new Error('A strategy tree ends too soon.');
  if (secrets.length === 1) return { guess, next: NOTHING_FOLLOWS };

  const parts = new Map<string, string[]>();
  for (const secret of secrets) {
    if (secret === guess) continue;
    const text = scoreText(score(secret, guess));
    const part = parts.get(text);
    if (part) part.push(secret);
    else parts.set(text, [secret]);
  }
  const inOrder = [...parts].sort(([one], [other]) => (one < other ? -1 : 1));
  return { guess, next: new Map(inOrder.map(([text, part]) => [text, grow(part, written)])) };
}

/** Gives the strategy for some options, if there is one. Each tree is unpacked once, on first use. */
export type StrategyBook = (options: Options) => Strategy | null;

export function createStrategyBook(): StrategyBook {
  const grown = new Map<object, Strategy>();
  return (options) => {
    const tree = treeFor(options);
    if (!tree) return null;
    const strategy = grown.get(tree) ?? grow(candidates(options, []), tree.text.trim().split(/\s+/).values());
    grown.set(tree, strategy);
    return strategy;
  };
}

/** The hard bot's play against every secret of a preset, a line each. */
export function* strategyLines(preset: string): Iterable<string> {
  const withTrees = Object.entries(PRESETS).flatMap(([name, options]) => (treeFor(options) ? [name] : []));
  if (!isPreset(preset) || !withTrees.includes(preset))
    throw new RangeError(`PRESET must be one of: ${withTrees.join(', ')}.`);
  const root = createStrategyBook()(PRESETS[preset]);
  for (const secret of candidates(PRESETS[preset], [])) {
    const guesses: string[] = [];
    for (let step = root; step; step = step.next.get(scoreText(score(secret, step.guess))) ?? null) {
      guesses.push(step.guess);
    }
    yield guesses.join(' ');
  }
}
