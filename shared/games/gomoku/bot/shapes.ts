import type { Rule } from '../options.ts';

/**
 * What a stone on an empty point would make along one line, weakest first. An open four can become five at
 * two points and a closed four at one. Each smaller shape is one stone short of its namesake. The numbers
 * between the names are the same shape with more ways to grow.
 */
const DEAD = 0;
const CLOSED_ONE = 1;
const OPEN_ONE = 2;
const CLOSED_TWO = 3;
export const OPEN_TWO = 5;
const CLOSED_THREE = 8;
export const OPEN_THREE = 10;
export const CLOSED_FOUR = 12;
export const OPEN_FOUR = 13;
export const FIVE = 14;
/** Renju's black only: six or more, or two fours on this one line. */
export const FOUL = 15;
export const SHAPE_KINDS = 16;

/** A five through a point ends at most this far from it. */
export const REACH = 4;

/** Each shape by the one that it grows into, best first, with the fewest ways that it can have, and its grades. */
const GROWTH = [
  { into: OPEN_FOUR, until: FIVE, shape: OPEN_THREE, ways: 1, grades: 2 },
  { into: CLOSED_FOUR, until: OPEN_FOUR, shape: CLOSED_THREE, ways: 2, grades: 2 },
  { into: OPEN_THREE, until: CLOSED_FOUR, shape: OPEN_TWO, ways: 2, grades: 3 },
  { into: CLOSED_THREE, until: OPEN_THREE, shape: CLOSED_TWO, ways: 3, grades: 2 },
  { into: OPEN_TWO, until: CLOSED_THREE, shape: OPEN_ONE, ways: 1, grades: 1 },
  { into: CLOSED_TWO, until: OPEN_TWO, shape: CLOSED_ONE, ways: 1, grades: 1 },
];

/** The shapes of one colour. A window is the points of a line round its middle one, a bit each. */
class Classifier {
  private readonly known: Uint8Array;

  constructor(
    private readonly reach: number,
    private readonly overline: number,
  ) {
    this.known = new Uint8Array(1 << (4 * reach + 2));
  }

  /** `own` holds the middle point. */
  shapeOf(own: number, blocked: number): number {
    const index = (own << (2 * this.reach + 1)) | blocked;
    const known = this.known[index] || this.classify(own, blocked) + 1;
    this.known[index] = known;
    return known - 1;
  }

  private classify(own: number, blocked: number): number {
    const { reach, overline } = this;
    let length = 1;
    for (let bit = 2 << reach; own & bit; bit <<= 1) length++;
    for (let bit = 1 << (reach - 1); own & bit; bit >>= 1) length++;
    if (length >= 5) return length === 5 ? FIVE : overline;

    const next: number[] = [];
    for (let place = reach - REACH; place <= reach + REACH; place++) {
      if (!((own | blocked) & (1 << place))) next.push(this.shapeOf(own | (1 << place), blocked));
    }
    const count = (least: number, under: number): number =>
      next.reduce((sum, shape) => sum + Number(shape >= least && shape < under), 0);
    const fives = count(FIVE, FOUL);
    if (fives > 1) return overline === FOUL && length < 4 ? FOUL : OPEN_FOUR;
    if (fives === 1) return CLOSED_FOUR;
    for (const { into, until, shape, ways, grades } of GROWTH) {
      const found = count(into, until);
      if (found > 0) return shape + Math.max(0, Math.min(grades - 1, found - ways));
    }
    return DEAD;
  }
}

/** Both colours' shapes under one rule, worked out as they are first needed. */
export class Shapes {
  /** How far a window reaches from its middle: one point more where six is not five. */
  readonly reach: number;
  /** By key, what `learn` gave, plus one. 0 until then. */
  readonly known: Uint8Array;
  private readonly black: Classifier;
  private readonly white: Classifier;

  constructor(rule: Rule) {
    this.reach = rule === 'freestyle' ? REACH : REACH + 1;
    this.known = new Uint8Array(1 << (4 * this.reach + 2));
    this.white = new Classifier(this.reach, rule === 'exact' ? DEAD : FIVE);
    this.black = rule === 'renju' ? new Classifier(this.reach, FOUL) : this.white;
  }

  /**
   * A key is black's window and, above it, white's; a wall is in both. Gives black's shape in the low four bits
   * and white's in the high four.
   */
  learn(key: number): number {
    const width = 2 * this.reach + 1;
    const middle = 1 << this.reach;
    const black = key & ((1 << width) - 1);
    const white = key >> width;
    const shapes =
      this.black.shapeOf((black & ~white) | middle, white) |
      (this.white.shapeOf((white & ~black) | middle, black) << 4);
    this.known[key] = shapes + 1;
    return shapes;
  }
}
