import { cellOf, mirror, pointOf, type Point } from './field.ts';

/**
 * The top half of each layout, down to the middle row; the rest is its mirror. Every obstacle touches an open
 * cell, so that a layout that has only partly landed cannot wall in the food either.
 */
const PICTURES = [
  // 2: posts
  `
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . # . . . . . # . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  `,
  // 3: rails
  `
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . # # # # # . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  `,
  // 4: brackets
  `
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . # # . . . # # . . . .
  . . . . # . . . . . # . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  `,
  // 5: crossroads
  `
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . # . . . . . . .
  . . . . . . . # . . . . . . .
  . . . . . . . # . . . . . . .
  . . . . . . . . . . . . . . .
  . . # # # # . . . # # # # . .
  `,
  // 6: orchard
  `
  . . . . . # . . . # . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . # . . # . . # . . . .
  # . . . . . . . . . . . . . #
  . . . . . . . . . . . . . . .
  . . # . . # . . . # . . # . .
  `,
  // 7: pinwheel
  `
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . # # # # # . # . . . .
  . . . . . . . . . . # . . . .
  . . . . # . . . . . # . . . .
  . . . . # . . . . . # . . . .
  `,
  // 8: switchback
  `
  . . . . . . . # . . . . . . .
  . . . . . . . # . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . # # # # # # . . .
  . . . . . . . . . . . . . . .
  # # # # # # . . . . . . . . .
  . . . . . . . . . . . . . . .
  `,
  // 9: fortress
  `
  # . . . . . . # . . . . . . #
  . . . . . . . # . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . # # # . # # # . . . .
  . . . . # . . . . . # . . . .
  . . . . # . . . . . # . . . .
  # # . . . . . . . . . . . # #
  `,
];

function read(picture: string): Point[] {
  const cells = new Set<number>();
  picture.match(/[.#]/g)?.forEach((mark, cell) => {
    if (mark === '#') cells.add(cell).add(cellOf(mirror(pointOf(cell))));
  });
  return [...cells].sort((a, b) => a - b).map(pointOf);
}

const LAYOUTS = PICTURES.map(read);

/** Stage 1 is empty, and after stage 9 the layouts of stages 2 to 9 repeat. */
export function layoutOf(stage: number): readonly Point[] {
  return stage < 2 ? [] : (LAYOUTS[(stage - 2) % LAYOUTS.length] ?? []);
}
