import { isSamePoint, type Point } from './board.ts';

/** What the review makes of one position. */
export interface Appraisal {
  /** Black's prospects, from 0 to 1. An estimate, unless there is a `win`. */
  chance: number;
  /** A forced win for the side to move, up to its five, against one of the best defences. */
  win: Point[] | null;
  /** The side that has just moved is proved to win. */
  isLost: boolean;
  /** The move that the bot would play; `null` if the game is over, or every move seems to lose. */
  best: Point | null;
}

/** A turning point of a game. */
export interface Moment {
  /** `missed`: the mover had a forced win, and none is found after the move. `allowed`: the opponent then has one. */
  kind: 'missed' | 'allowed';
  /** How many stones came before the move. */
  index: number;
  /** From before a missed move, or after an allowing one. */
  win: Point[];
  /** For `allowed`: a move after which the review finds no forced win, if it knows one. */
  defence: Point | null;
}

/** `appraisals` are of the empty board and of the position after each move. */
export function momentsOf(moves: readonly Point[], appraisals: readonly Appraisal[]): Moment[] {
  /** Whether whoever plays the move at `index` is proved to win after it, or after the reply that it got. */
  function keepsWin(index: number): boolean {
    const [afterMove, afterReply] = appraisals.slice(index + 1);
    return !afterMove?.win && Boolean(afterMove?.isLost || afterReply?.win);
  }
  return moves.flatMap((move, index): Moment[] => {
    const { win, isLost, best } = appraisals[index] ?? {};
    if (win) {
      const isMissed = !keepsWin(index) && !win.slice(0, 1).some((first) => isSamePoint(first, move));
      return isMissed ? [{ kind: 'missed', index, win, defence: null }] : [];
    }
    const allowed = appraisals[index + 1]?.win;
    if (!allowed || isLost) return [];
    return [
      { kind: 'allowed', index, win: allowed, defence: best && !isSamePoint(best, move) ? best : null },
    ];
  });
}
