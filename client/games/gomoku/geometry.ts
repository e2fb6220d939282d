import { isOnBoard, type Point } from '../../../shared/games/gomoku/board.ts';

/** The board is drawn one unit to a point. The coordinates need a wider margin on the left and below. */
const PLAIN_MARGIN = 0.7;
const LABEL_MARGIN = 1.5;
export const LABEL_OFFSET = 0.94;

export function frameOf(size: number, isBare = false): { left: number; top: number; span: number } {
  const margin = isBare ? PLAIN_MARGIN : LABEL_MARGIN;
  return { left: -margin, top: -PLAIN_MARGIN, span: size - 1 + PLAIN_MARGIN + margin };
}

/** The point nearest to a spot given in fractions of the drawing's width and height. */
export function pointAt(size: number, across: number, down: number): Point | null {
  const { left, top, span } = frameOf(size);
  const point: Point = [Math.floor(left + across * span + 0.5), Math.floor(top + down * span + 0.5)];
  return isOnBoard(size, point) ? point : null;
}

export function centreOf(size: number): Point {
  const middle = Math.floor(size / 2);
  return [middle, middle];
}

/** The dots that help the eye. A board of even size has no middle point to dot. */
export function starPoints(size: number): Point[] {
  const near = size < 13 ? 2 : 3;
  const far = size - 1 - near;
  const corners = [near, far].flatMap((x) => [near, far].map((y): Point => [x, y]));
  return size % 2 === 1 ? [...corners, centreOf(size)] : corners;
}
