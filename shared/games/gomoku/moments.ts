import { isSamePoint, type Point } from './board.ts';

/** What the review makes of one position. */
export interface Appraisal {
  /** Black's prospects, from 0 to 1. An estimate, unless there is a `win`. */
  chance: number;
  /** A forced win for the side to move, up to its five, against one of the best defences. */
  win: Point[] | null;
  /** The side that has just moved is proved to win. */
  isLost: boolean;
  /** The move that the bot would play; the review finds no forced win against it. `null` if it knows no such move. */
  best: Point | null;
}

/** A turning point of a game. */
export interface Moment {
  /** `missed`: the mover had a forced win, and the move lets the opponent out. `allowed`: the opponent then has one. */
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
  /** The search's own win, or else the game's line, if the move that was played is proved to win. */
  function winAt(index: number): Point[] | null {
    const found = appraisals[index]?.win ?? null;
    if (found || !appraisals[index + 1]?.isLost) return found;
    const rest = winAt(index + 2);
    return rest && [...moves.slice(index, index + 2), ...rest];
  }

  /** What the opponent made of it does not count: a win that they could have stopped was missed. */
  function isMissed(index: number, move: Point, win: readonly Point[]): boolean {
    const after = appraisals[index + 1];
    if (!after || after.isLost || win.slice(0, 1).some((first) => isSamePoint(first, move))) return false;
    return win.length === 1 || winAt(index + 1) !== null || defenceAt(index + 1) !== null;
  }

  function defenceAt(index: number): Point | null {
    const [best, played] = [appraisals[index]?.best, moves[index]];
    const isRefuted = best && played && isSamePoint(best, played) && winAt(index + 1);
    return best && !isRefuted ? best : null;
  }

  return moves.flatMap((move, index): Moment[] => {
    const win = winAt(index);
    if (win) return isMissed(index, move, win) ? [{ kind: 'missed', index, win, defence: null }] : [];
    const allowed = winAt(index + 1);
    if (!allowed || appraisals[index]?.isLost) return [];
    return [{ kind: 'allowed', index, win: allowed, defence: defenceAt(index) }];
  });
}
