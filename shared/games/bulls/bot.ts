import { seededRandom } from '../../random.ts';
import type { Bot, BotTurn } from '../game.ts';
import { CodeSet } from './code-set.ts';
import { randomCode } from './code.ts';
import { greedyGuess } from './greedy.ts';
import { PLAIN, type Options } from './options.ts';
import { randomRelabelling } from './relabel.ts';
import { cluesOf, type Action, type View } from './rules.ts';
import { fits, score, scoreText, solves, type Clue } from './score.ts';
import { slipAway } from './slippery.ts';
import { guessesNeededIn } from './splitter.ts';
import { createStrategyBook, type Strategy } from './strategy.ts';

type Turn = BotTurn<Options, View>;

/** The easy bot keeps the latest clue in mind, and each older one only this often. */
const RECALL_PERCENT = 35;

function fittingGuess({ options, random }: Turn, recalled: readonly Clue[], clues: readonly Clue[]): string {
  if (clues.length === 0) return randomCode(options, random);
  const possible = CodeSet.of(options, recalled);
  // The secret is among them and has not been tried, so this ends.
  for (;;) {
    const code = possible.at(random(possible.size));
    if (clues.every(({ guess }) => guess !== code)) return code;
  }
}

function forgetfulGuess(turn: Turn, clues: readonly Clue[]): string {
  const recalled = clues.filter((clue) => clue === clues.at(-1) || turn.random(100) < RECALL_PERCENT);
  return fittingGuess(turn, recalled, clues);
}

/** `null` once play has left the tree, as it may if a release changes the tree in mid-match. */
function plannedGuess(
  { options, matchSeed }: Turn,
  clues: readonly Clue[],
  root: Strategy | null,
): string | null {
  const relabel = randomRelabelling(options, seededRandom(matchSeed));
  let step = root;
  for (const clue of clues) {
    if (!step || relabel(step.guess) !== clue.guess) return null;
    step = step.next.get(scoreText(clue)) ?? null;
  }
  return step && relabel(step.guess);
}

function strongGuess(turn: Turn, clues: readonly Clue[], strategy: Strategy | null): string {
  const { options, random, now, budgetMs } = turn;
  const deadline = now() + budgetMs;
  const lastTry = clues.length === options.tries - 1;
  const planned = plannedGuess(turn, clues, strategy);
  if (planned !== null && (!lastTry || clues.every((clue) => fits(planned, clue)))) return planned;
  // With no clues, all codes of distinct digits are alike, and searching a million secrets would add little.
  const startsAnywhere = !options.repeats || (options.symbols === PLAIN.symbols && !options.slippery);
  if (clues.length === 0 && startsAnywhere) return randomCode({ ...options, repeats: false }, random);
  const possible = CodeSet.of(options, clues);
  const isOutOfTime = (): boolean => now() >= deadline;
  const partCost = guessesNeededIn(options);
  return greedyGuess({ options, possible, mustFit: lastTry, partCost, random, isOutOfTime });
}

export function createBot(): Bot<Options, Action, View> {
  const strategyFor = createStrategyBook();

  function guess(turn: Turn, clues: readonly Clue[]): string {
    switch (turn.level) {
      case 'easy':
        return forgetfulGuess(turn, clues);
      case 'medium':
        return fittingGuess(turn, clues, clues);
      case 'hard':
        return strongGuess(turn, clues, strategyFor(turn.options));
    }
  }

  return {
    choose(turn) {
      const { view, seat, options, random } = turn;
      if (view.secrets[seat] === null && !options.slippery)
        return { type: 'secret', code: randomCode(options, random) };
      return { type: 'guess', code: guess(turn, cluesOf(view, seat)) };
    },
  };
}

/** The hard bot's guesses at a secret, which a slippery one leaves at once. The same seed gives the same guesses. */
export function hardBotClues(options: Options, secret: string, seed: string): Clue[] {
  const strategy = createStrategyBook()(options);
  const clues: Clue[] = [];
  const view = { secrets: [null], guesses: [clues] };
  const random = seededRandom(seed);
  const turn: Turn = {
    level: 'hard',
    seat: 0,
    options,
    view,
    matchSeed: seed,
    random,
    budgetMs: 1,
    now: () => 0,
  };
  while (!clues.some(solves) && clues.length < options.tries) {
    const guess = strongGuess(turn, clues, strategy);
    const target = options.slippery ? slipAway(CodeSet.of(options, clues), guess, random) : secret;
    clues.push({ guess, ...score(target, guess) });
  }
  return clues;
}
