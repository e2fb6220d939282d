import { accept, refuse, type Decision } from '../../protocol/errors.ts';
import { seededRandom } from '../../random.ts';
import { SEATS, type Pair, type Seat } from '../../seat.ts';
import type { Rules, Setup, ViewContext } from '../game.ts';
import type { Outcome } from '../outcome.ts';
import { CodeSet } from './code-set.ts';
import { cleanCode, codeFault, randomCode, type CodeFault } from './code.ts';
import type { Options } from './options.ts';
import { score, solves, type Clue } from './score.ts';
import { slipAway } from './slippery.ts';

export interface Action {
  type: 'secret' | 'guess';
  code: string;
}

/** Both lists have an entry for each seat: two in a duel, one in solo play. */
export interface View {
  /** What each seat set for the other. In solo play, what the server drew. A slippery one is where it hides for now. */
  secrets: (string | null)[];
  guesses: Clue[][];
}

export interface State extends View {
  options: Options;
  /** Only where the secret is slippery. */
  seed?: string;
}

/** A smaller lead than this says more about the network than about the players. */
const DEAD_HEAT_MS = 1000;

function start({ options, solo, seed }: Setup<Options>): State {
  const guesses: Clue[][] = solo ? [[]] : [[], []];
  if (!solo && !options.slippery) return { options, secrets: [null, null], guesses };
  const random = seededRandom(seed);
  const secrets = guesses.map(() => randomCode(options, random));
  return options.slippery ? { options, secrets, guesses, seed } : { options, secrets, guesses };
}

export function cluesOf(view: View, seat: Seat): Clue[] {
  return view.guesses[seat] ?? [];
}

/** The secret that a seat is looking for. */
export function targetOf(view: View, seat: Seat): string | null {
  return view.secrets[(seat + 1) % view.secrets.length] ?? null;
}

function closedRounds({ guesses }: View): number {
  return Math.min(guesses[0]?.length ?? 0, guesses[1]?.length ?? Infinity);
}

function hasSolved(state: State, seat: Seat): boolean {
  const closed = closedRounds(state);
  // Solving ends the match, so only the last closed round can hold a solution.
  const clue = closed > 0 ? cluesOf(state, seat)[closed - 1] : undefined;
  return clue !== undefined && solves(clue);
}

function isDecided(state: State): boolean {
  return hasSolved(state, 0) || hasSolved(state, 1) || closedRounds(state) === state.options.tries;
}

function turn(state: State): number {
  if (state.secrets.includes(null)) return 0;
  return closedRounds(state) + (isDecided(state) ? 0 : 1);
}

function toAct(state: State, seat: Seat): boolean {
  if (state.secrets.includes(null)) return state.secrets[seat] === null;
  return state.guesses[seat]?.length === closedRounds(state) && !isDecided(state);
}

export function faultMessage(fault: CodeFault, { length, symbols }: Options): string {
  return {
    not_digits: 'A code has only the digits 0 to 9.',
    length: `A code has exactly ${length} digits.`,
    out_of_range: `A code has only the digits 0 to ${symbols - 1}.`,
    repeats: 'A code may not repeat a digit.',
    leading_zero: 'A code may not start with 0.',
    already_guessed: 'You have already made that guess.',
  }[fault];
}

/** A slippery secret moves first, so that the state always holds one that fits every clue, however the match ends. */
function withSlipperyGuess(state: State, seat: Seat, guess: string, seed: string): State {
  const { options, secrets, guesses } = state;
  const clues = cluesOf(state, seat);
  const secret = slipAway(CodeSet.of(options, clues), guess, seededRandom(`${seed} ${seat} ${clues.length}`));
  return {
    options,
    secrets: secrets.map((old, owner) => (owner === (seat + 1) % secrets.length ? secret : old)),
    guesses: guesses.map((old, owner) =>
      owner === seat ? old.concat({ guess, ...score(secret, guess) }) : old,
    ),
    seed,
  };
}

function act(state: State, seat: Seat, action: Action): Decision<State> {
  if (!toAct(state, seat)) return refuse('wrong_turn', 'You have already acted in this turn.');
  const opening = turn(state) === 0;
  if (opening && action.type === 'guess') {
    return refuse('illegal_move', 'Set your secret before guessing.', { reason: 'secret_first' });
  }
  if (!opening && action.type === 'secret') {
    const message = state.options.slippery
      ? 'Nobody sets a slippery secret.'
      : 'The secrets are already set.';
    return refuse('illegal_move', message, { reason: 'secrets_set' });
  }

  const code = cleanCode(action.code);
  const guessed = cluesOf(state, seat).map(({ guess }) => guess);
  const fault = codeFault(code, state.options, guessed);
  if (fault) return refuse('invalid_code', faultMessage(fault, state.options), { reason: fault });

  const { options, secrets, guesses, seed } = state;
  if (seed !== undefined) return accept(withSlipperyGuess(state, seat, code, seed));
  const target = targetOf(state, seat);
  if (opening || target === null) {
    return accept({ options, secrets: secrets.map((old, owner) => (owner === seat ? code : old)), guesses });
  }
  const { a, b } = score(target, code);
  const clues = cluesOf(state, seat).concat({ guess: code, a, b });
  return accept({ options, secrets, guesses: guesses.map((old, owner) => (owner === seat ? clues : old)) });
}

function outcome(state: State, spentMs: Pair<number> | null): Outcome | null {
  if (!isDecided(state)) return null;
  const [first, second] = SEATS.filter((seat) => hasSolved(state, seat));
  if (first === undefined) return { winner: null, reason: 'exhausted' };
  if (second === undefined) return { winner: first, reason: 'solved' };
  if (!spentMs || Math.abs(spentMs[0] - spentMs[1]) <= DEAD_HEAT_MS) {
    return { winner: null, reason: 'both_solved' };
  }
  return { winner: spentMs[0] < spentMs[1] ? 0 : 1, reason: 'faster' };
}

function view(state: State, { viewer, revealed }: ViewContext): View {
  const setsOwn = state.secrets.length === 2 && !state.options.slippery;
  const closed = closedRounds(state);
  return {
    secrets: state.secrets.map((secret, owner) =>
      revealed || (setsOwn && owner === viewer) ? secret : null,
    ),
    guesses: state.guesses.map((clues, owner) =>
      revealed || owner === viewer ? clues : clues.slice(0, closed),
    ),
  };
}

export const rules: Rules<Options, State, Action, View> = {
  start,
  act,
  turn,
  toAct,
  movesMade: (state, seat) => cluesOf(state, seat).length,
  outcome,
  view,
};
