import type { Ledger } from '../ledger.ts';
import { winningSeat } from '../results.ts';
import type { Matchup, Pairing } from '../tournament.ts';
import { shouldSwap } from './openers.ts';

interface Seeded {
  id: string;
  seed: number;
}

/** Seeds from 1, placed so that the better ones meet as late as they can. */
function bracketOrder(entrants: number): number[] {
  let order = [1];
  while (order.length < entrants) order = order.flatMap((seed, _, all) => [seed, 2 * all.length + 1 - seed]);
  return order;
}

/** Who comes out of each slot. A slot that nobody survived is a hole. */
function survivors(pairings: Iterable<Pairing>): (Seeded | undefined)[] {
  const places: Seeded[] = [];
  for (const pairing of pairings) {
    const [seat, { bracket, entrants }] = [winningSeat(pairing), pairing];
    if (bracket && seat !== null)
      places[bracket.slot] = { id: entrants[seat] ?? '', seed: bracket.seeds[seat] ?? 0 };
  }
  return places;
}

/** The next round. `field` is given for the first, and has the top seed first. */
export function pairKnockout({ latest, scores }: Ledger, field?: readonly string[]): Matchup[] {
  const places = field
    ? bracketOrder(field.length).map((seed) => {
        const id = field[seed - 1];
        return id === undefined ? undefined : { id, seed };
      })
    : survivors(latest.values());
  const matchups: Matchup[] = [];
  for (let slot = 0; 2 * slot < places.length; slot++) {
    const [higher, lower] = [places[2 * slot], places[2 * slot + 1]]
      .filter((place) => place !== undefined)
      .sort((left, right) => left.seed - right.seed);
    if (!higher) continue;
    const [first, second] =
      lower && shouldSwap(scores.openingsOf(higher.id), scores.openingsOf(lower.id))
        ? [lower, higher]
        : [higher, lower];
    matchups.push({
      entrants: [first.id, second?.id ?? null],
      bracket: { slot, seeds: [first.seed, second?.seed ?? null] },
    });
  }
  return matchups;
}
