import { winningSeat } from '../results.ts';
import type { Board, Pairing } from '../tournament.ts';
import { NO_OPENINGS, openingsOf, shouldSwap } from './openers.ts';

/** Seeds from 1, placed so that the better ones meet as late as they can. */
function bracketOrder(entrants: number): number[] {
  let order = [1];
  while (order.length < entrants) order = order.flatMap((seed, _, all) => [seed, 2 * all.length + 1 - seed]);
  return order;
}

/** The seed who comes out of each slot. A slot that nobody survived is a hole. */
function survivors(boards: readonly Board[]): (number | null)[] {
  const seeds: (number | null)[] = [];
  for (const board of boards) {
    const seat = winningSeat(board);
    if (board.bracket && seat !== null) seeds[board.bracket.slot] = board.bracket.seeds[seat];
  }
  return seeds;
}

/** The round after `rounds`. `field` has the top seed first. */
export function pairKnockout(field: readonly string[], rounds: readonly (readonly Board[])[]): Pairing[] {
  const last = rounds.at(-1);
  const places = last ? survivors(last) : bracketOrder(field.length);
  const openings = openingsOf(rounds);
  const pairings: Pairing[] = [];
  for (let slot = 0; 2 * slot < places.length; slot++) {
    const [higher, lower] = [places[2 * slot] ?? 0, places[2 * slot + 1] ?? 0]
      .sort((left, right) => left - right)
      .flatMap((seed) => {
        const id = field[seed - 1];
        return id === undefined ? [] : [{ id, seed, openings: openings.get(id) ?? NO_OPENINGS }];
      });
    if (!higher) continue;
    const [first, second] =
      lower && shouldSwap(higher.openings, lower.openings) ? [lower, higher] : [higher, lower];
    pairings.push({
      entrants: [first.id, second?.id ?? null],
      bracket: { slot, seeds: [first.seed, second?.seed ?? null] },
    });
  }
  return pairings;
}
