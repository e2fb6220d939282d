import { CLOSED_FOUR, CLOSED_THREE, FIVE, OPEN_FOUR, OPEN_THREE, OPEN_TWO } from './shapes.ts';

/** What a stone on an empty point would make along all four lines together, weakest first. */
export const NO_THREAT = 0;
/** Two lines that are each one stone short of a threat. */
export const BUILD_UP = 1;
export const THREE = 2;
/** A three, and another line to go on with. */
export const THREE_AND_MORE = 3;
export const DOUBLE_THREE = 4;
export const FOUR = 5;
export const FOUR_AND_MORE = 6;
export const FOUR_THREE = 7;
/** An open four or two fours: one stone cannot block it. */
export const UNSTOPPABLE = 8;
export const WIN = 9;
export const THREAT_KINDS = 10;

/** By shape, then by threat: what it is worth to have such a point, rounded from a fit to self-play results. */
const SHAPE_WORTH = [0, 0, 0, 2, 3, 5, 19, 21, 40, 60];
const THREAT_WORTH = [0, 16, 2, 30, 35, 0, 30, 80, 40, 0];

/** By shape, then by threat: how promising it is to play such a point. */
const SHAPE_APPEAL = [0, 0, 1, 4, 11, 10, 22, 16, 200, 2000];
const THREAT_APPEAL = [0, 18, 0, 30, 130, 0, 30, 220, 500, 0];

function threatOf(shapes: readonly number[]): number {
  const [first = 0, second = 0] = [...shapes].sort((a, b) => b - a);
  if (first === FIVE) return WIN;
  if (first === OPEN_FOUR || second === CLOSED_FOUR) return UNSTOPPABLE;
  const more = second === CLOSED_THREE || second === OPEN_TWO;
  if (first === CLOSED_FOUR) return second === OPEN_THREE ? FOUR_THREE : more ? FOUR_AND_MORE : FOUR;
  if (first === OPEN_THREE) return second === OPEN_THREE ? DOUBLE_THREE : more ? THREE_AND_MORE : THREE;
  return more ? BUILD_UP : NO_THREAT;
}

/** A pattern holds a side's four shapes at a point, four bits each. */
export function shapeIn(pattern: number, direction: number): number {
  return (pattern >> (4 * direction)) & 15;
}

function tabulatePatterns(): { threats: Uint8Array; worths: Int16Array; appeals: Int16Array } {
  const patterns = 1 << 16;
  const tables = {
    threats: new Uint8Array(patterns),
    worths: new Int16Array(patterns),
    appeals: new Int16Array(patterns),
  };
  for (let pattern = 0; pattern < patterns; pattern++) {
    const shapes = [0, 1, 2, 3].map((direction) => shapeIn(pattern, direction));
    if (shapes.some((shape) => shape > FIVE)) continue;
    const threat = threatOf(shapes);
    const weigh = (byShape: number[], byThreat: number[]): number =>
      shapes.reduce((sum, shape) => sum + (byShape[shape] ?? 0), byThreat[threat] ?? 0);
    tables.threats[pattern] = threat;
    tables.worths[pattern] = weigh(SHAPE_WORTH, THREAT_WORTH);
    tables.appeals[pattern] = weigh(SHAPE_APPEAL, THREAT_APPEAL);
  }
  return tables;
}

export const { threats: THREATS, worths: WORTHS, appeals: APPEALS } = tabulatePatterns();
