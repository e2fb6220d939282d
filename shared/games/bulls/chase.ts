import { otherSeat, type Seat } from '../../seat.ts';
import { countCandidates } from './candidates.ts';
import { countCodes, type Options } from './options.ts';
import type { View } from './rules.ts';
import { solves, type Clue, type Score } from './score.ts';

/** How many secrets a player's clues still allow: 0 once it is cracked. */
export function secretsLeft(options: Options, clues: readonly Clue[]): number {
  return clues.some(solves) ? 0 : countCandidates(options, clues);
}

/** From 0 to 1. Each guess divides the possibilities, so even progress is even on a log scale. */
export function progressOf(options: Options, left: number): number {
  return 1 - Math.log(left + 1) / Math.log(countCodes(options) + 1);
}

/** How near one score looks, from 0 to 1. It proves nothing, so a player may be shown their own. */
export function warmthOf({ a, b }: Score, length: number): number {
  return (a + b / 2) / length;
}

export interface TurningPoint {
  /** From 1. */
  round: number;
  guess: string;
  /** The secrets that the winner's clues allowed before that guess, and after it. */
  before: number;
  after: number;
  /** Those that the loser's allowed after the same round. */
  loserAfter: number;
}

/** The round from which the one who cracked their secret stayed ahead. `null` unless only they cracked it. */
export function turningPoint(options: Options, view: View, winner: Seat): TurningPoint | null {
  const [won, lost] = [view.guesses[winner] ?? [], view.guesses[otherSeat(winner)] ?? []];
  if (!won.some(solves) || lost.some(solves)) return null;
  const leftAfter = (clues: Clue[], round: number): number => secretsLeft(options, clues.slice(0, round));
  let round = won.length;
  while (round > 1 && leftAfter(won, round - 1) < leftAfter(lost, round - 1)) round--;
  return {
    round,
    guess: won[round - 1]?.guess ?? '',
    before: leftAfter(won, round - 1),
    after: leftAfter(won, round),
    loserAfter: leftAfter(lost, round),
  };
}
