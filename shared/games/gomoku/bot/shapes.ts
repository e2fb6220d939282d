/**
 * What a stone on an empty point would make along one line, weakest first. An open four can become five at
 * two points and a closed four at one. Each smaller shape is one stone short of its namesake.
 */
export const DEAD = 0;
// 1 to 3 are a closed one, an open one and a closed two.
export const OPEN_TWO = 4;
export const CLOSED_THREE = 5;
export const OPEN_THREE = 6;
export const CLOSED_FOUR = 7;
export const OPEN_FOUR = 8;
export const FIVE = 9;

/** A five through a point ends at most this far from it. */
export const REACH = 4;

/** A window is the nine points of a line round its middle one, a bit each. */
export const WINDOW = 2 * REACH + 1;
export const WINDOW_MASK = (1 << WINDOW) - 1;
const MIDDLE = 1 << REACH;

function makesFive(own: number): boolean {
  return (own & (own >> 1) & (own >> 2) & (own >> 3) & (own >> 4)) !== 0;
}

function classify(own: number, blocked: number, known: Int8Array): number {
  const index = (own << WINDOW) | blocked;
  const remembered = known[index] ?? -1;
  if (remembered >= 0) return remembered;
  if (makesFive(own)) return FIVE;

  const next: number[] = [];
  for (let bit = 1; bit < WINDOW_MASK; bit <<= 1) {
    if (!((own | blocked) & bit)) next.push(classify(own | bit, blocked, known));
  }
  const fives = next.filter((shape) => shape === FIVE).length;
  const shape = fives > 1 ? OPEN_FOUR : Math.max(DEAD, ...next.map((grown) => grown - 2));
  known[index] = shape;
  return shape;
}

function tabulateShapes(): Uint8Array {
  const known = new Int8Array(1 << (2 * WINDOW)).fill(-1);
  return new Uint8Array(known.length).map((_, key) => {
    const black = key & WINDOW_MASK;
    const white = key >> WINDOW;
    if ((black | white) & MIDDLE) return DEAD;
    const shape = (own: number, other: number): number => classify((own & ~other) | MIDDLE, other, known);
    return shape(black, white) | (shape(white, black) << 4);
  });
}

/**
 * By black's window and, above it, white's; a wall is in both. Black's shape is in the low four bits and
 * white's in the high four. Where the middle point is taken, both are dead.
 */
export const SHAPES = tabulateShapes();
