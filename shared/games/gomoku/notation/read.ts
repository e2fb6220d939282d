import { colourAt, isOnBoard, winningLine, type Point } from '../board.ts';
import { MAX_SIZE, MIN_SIZE, RULES } from '../options.ts';
import { foulOf } from '../renju.ts';
import { Unreadable, type Reading } from './faults.ts';
import { readList } from './list.ts';
import { pointName } from './names.ts';
import { PSQ_HEADER, readPsq } from './psq.ts';
import { readSgf, SGF_START } from './sgf.ts';
import { MAX_BRANCHES, type BoardRules, type Branch, type Study } from './tree.ts';

export const MAX_TEXT_LENGTH = 200_000;

/** What is wrong with a stone that follows `moves`, or `null`. */
export function faultOf(
  { size, rule }: BoardRules,
  moves: readonly Point[],
  point: Point,
): Unreadable | null {
  const fault = (cause: Unreadable['cause']): Unreadable =>
    new Unreadable(cause, pointName(size, point), moves.length + 1);
  if (winningLine(moves, rule)) return fault('after_end');
  if (!isOnBoard(size, point)) return fault('off_board');
  if (colourAt(moves, point)) return fault('occupied');
  return rule === 'renju' && moves.length % 2 === 0 && foulOf(size, moves, point) ? fault('forbidden') : null;
}

/** The first stone of a study that its rule does not allow, or `null`. */
export function checkStudy(study: Study): Unreadable | null {
  let count = 0;
  function check(branches: readonly Branch[], moves: readonly Point[]): Unreadable | null {
    for (const { point, next } of branches) {
      if (++count > MAX_BRANCHES) return new Unreadable('too_long');
      const fault = faultOf(study, moves, point) ?? check(next, [...moves, point]);
      if (fault) return fault;
    }
    return null;
  }
  if (study.size < MIN_SIZE || study.size > MAX_SIZE)
    return new Unreadable('size', `${study.size} × ${study.size}`);
  return check(study.tree, []);
}

export interface Imported {
  study: Study;
  /** The text names no rule, so the study has the usual one, or else the first that allows its moves. */
  isRuleGuessed: boolean;
  hasMore: boolean;
}

function read(text: string, size: number): Reading {
  if (text.length > MAX_TEXT_LENGTH) throw new Unreadable('too_long');
  if (text.includes('\0')) throw new Unreadable('encoding');
  const [sgf, psq] = [text.search(SGF_START), text.search(PSQ_HEADER)];
  // A player's name may look like the start of the other format, so the earlier one counts.
  if (sgf >= 0 && (psq < 0 || sgf < psq)) return readSgf(text);
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  return psq >= 0 ? readPsq(plain) : readList(plain, size);
}

/** Reads a PSQ file, an SGF file or a typed list. `usual` fills in what the text does not say. */
export function readStudy(text: string, usual: BoardRules): Imported | Unreadable {
  try {
    const { size, rule, tree, hasMore = false } = read(text, usual.size);
    if (tree.length === 0) return new Unreadable('empty');
    const likeliest = { size, rule: rule ?? usual.rule, tree };
    const fault = checkStudy(likeliest);
    if (!fault) return { study: likeliest, isRuleGuessed: !rule, hasMore };
    const study = (rule ? [] : RULES)
      .map((other) => ({ size, rule: other, tree }))
      .find((each) => !checkStudy(each));
    return study ? { study, isRuleGuessed: true, hasMore } : fault;
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}
