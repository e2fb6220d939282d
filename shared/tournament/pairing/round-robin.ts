import type { Matchup } from '../tournament.ts';

/**
 * The circle method: one place stands still while the others move on a step each round. In an odd field the still
 * place is empty, and whoever faces it rests. Rounds count from 1.
 */
export function pairRoundRobin(field: readonly string[], round: number): Matchup[] {
  const circle = field.length - 1 + (field.length % 2);
  const at = (offset: number): string => field[(round - 1 + offset + circle) % circle] ?? '';
  const matchups = Array.from({ length: (circle - 1) / 2 }, (_, index): Matchup => {
    const [ahead, behind] = [at(index + 1), at(-index - 1)];
    return { entrants: index % 2 === 0 ? [ahead, behind] : [behind, ahead] };
  });
  const still = field[circle];
  if (still === undefined) return [...matchups, { entrants: [at(0), null] }];
  return [{ entrants: round % 2 === 1 ? [at(0), still] : [still, at(0)] }, ...matchups];
}
