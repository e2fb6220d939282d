import { isSamePoint, type Point } from '../../../shared/games/gomoku/board.ts';

export interface Changes {
  /** How many stones the two lists share from the start. */
  kept: number;
  /** Latest first. */
  removed: Point[];
  added: Point[];
}

/** Views may be skipped, so one step can hold an undo and several new stones. */
export function changesBetween(before: readonly Point[], after: readonly Point[]): Changes {
  const differs = before.findIndex((point, index) => {
    const other = after[index];
    return !other || !isSamePoint(point, other);
  });
  const kept = differs < 0 ? before.length : differs;
  return { kept, removed: before.slice(kept).reverse(), added: after.slice(kept) };
}
