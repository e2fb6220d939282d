import { CLOSED_FOUR, FIVE, FOUL, OPEN_FOUR, OPEN_THREE, OPEN_TWO } from './shapes.ts';

/** What a stone on an empty point would make along all four lines together, weakest first. */
const NO_THREAT = 0;
/** Renju's black only: six or more, or two fours. */
export const FORBIDDEN = 1;
/** Two lines that are each one stone short of a threat. */
export const BUILD_UP = 2;
export const THREE = 3;
/** A three, and another line to go on with. */
export const THREE_AND_MORE = 4;
export const DOUBLE_THREE = 5;
export const FOUR = 6;
export const FOUR_AND_MORE = 7;
export const FOUR_THREE = 8;
/** An open four or two fours: one stone cannot block it. */
export const UNSTOPPABLE = 9;
export const WIN = 10;
export const THREAT_KINDS = 11;

/** A pattern holds a side's four shapes at a point, four bits each. */
export function shapeIn(pattern: number, direction: number): number {
  return (pattern >> (4 * direction)) & 15;
}

const isThree = (shape: number): boolean => shape >= OPEN_THREE && shape < CLOSED_FOUR;
const isFour = (shape: number): boolean => shape === CLOSED_FOUR || shape === OPEN_FOUR;

/** `shapes` are strongest first. */
export function threatOf(shapes: readonly number[]): number {
  const [first = 0, second = 0] = shapes;
  if (shapes.includes(FIVE)) return WIN;
  if (first === FOUL) return FORBIDDEN;
  if (first === OPEN_FOUR || second === CLOSED_FOUR) return UNSTOPPABLE;
  const more = second >= OPEN_TWO;
  if (first === CLOSED_FOUR) return isThree(second) ? FOUR_THREE : more ? FOUR_AND_MORE : FOUR;
  if (isThree(first)) return isThree(second) ? DOUBLE_THREE : more ? THREE_AND_MORE : THREE;
  return more ? BUILD_UP : NO_THREAT;
}

/** Whether a black stone may be a foul in Renju. Only the whole board tells whether two threes are real. */
export function mayBeFoul(shapes: readonly number[]): boolean {
  if (shapes.includes(FIVE)) return false;
  return shapes.includes(FOUL) || shapes.filter(isFour).length > 1 || shapes.filter(isThree).length > 1;
}

/** For Renju's black. A stone that may be a foul is never counted on to win. */
export function restrictedThreatOf(shapes: readonly number[]): number {
  if (!mayBeFoul(shapes)) return threatOf(shapes);
  const fours = shapes.filter(isFour).length;
  return shapes.includes(FOUL) || fours > 1 ? FORBIDDEN : fours === 1 ? FOUR_AND_MORE : THREE_AND_MORE;
}
