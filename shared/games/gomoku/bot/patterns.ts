import { SHAPE_KINDS } from './shapes.ts';
import { THREAT_KINDS, threatOf } from './threats.ts';

/** Which line holds which shape does not matter, so the 65,536 patterns come to 3,876 combinations. */
export const COMBINATIONS: number[][] = [];
/** By pattern, its index among the combinations. */
export const COMBINATION_OF = new Uint16Array(SHAPE_KINDS ** 4);

for (let pattern = 0; pattern < COMBINATION_OF.length; pattern++) {
  // Swapping two neighbours that are out of order gives a smaller pattern, which is already known.
  let smaller = pattern;
  for (let shift = 0; shift < 12 && smaller === pattern; shift += 4) {
    const low = (pattern >> shift) & 15;
    const high = (pattern >> (shift + 4)) & 15;
    if (high > low) smaller = pattern ^ (((low ^ high) * 0x11) << shift);
  }
  COMBINATION_OF[pattern] =
    smaller === pattern
      ? COMBINATIONS.push([0, 4, 8, 12].map((shift) => (pattern >> shift) & 15)) - 1
      : (COMBINATION_OF[smaller] ?? 0);
}

const pairs = (count: number): number => (count * (count + 1)) / 2;
const triples = (count: number): number => (count * (count + 1) * (count + 2)) / 6;
const FIRST_SHAPE = THREAT_KINDS;
const FIRST_PAIR = FIRST_SHAPE + SHAPE_KINDS;
const FIRST_TRIPLE = FIRST_PAIR + pairs(SHAPE_KINDS);
export const FEATURES = FIRST_TRIPLE + triples(SHAPE_KINDS);

/** The weights that add up to a combination's value: its threat, each line, each pair of lines and the best three. */
export function featuresOf(shapes: readonly number[]): number[] {
  const [first = 0, second = 0, third = 0] = shapes;
  if (first === 0) return [];
  return [
    threatOf(shapes),
    ...shapes.map((shape) => FIRST_SHAPE + shape),
    ...shapes.flatMap((shape, i) => shapes.slice(i + 1).map((weaker) => FIRST_PAIR + pairs(shape) + weaker)),
    FIRST_TRIPLE + triples(first) + pairs(second) + third,
  ];
}
