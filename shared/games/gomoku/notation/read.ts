import { colourAt, isOnBoard, winningLine, type Point } from '../board.ts';
import { MAX_SIZE, MIN_SIZE, RULES } from '../options.ts';
import { foulOf } from '../renju.ts';
import { Unreadable, type Reading } from './faults.ts';
import { readList } from './list.ts';
import { pointName } from './names.ts';
import { PSQ_HEADER, readPsq } from './psq.ts';
import { decodeRecord, readSgf, SGF_START } from './sgf.ts';
import { mainLine, MAX_BRANCHES, withoutPath, type BoardRules, type Branch, type Study } from './tree.ts';
import {
  CONTEST_MOVE,
  PLAYOK_TAGS,
  readContest,
  readPlayOk,
  readRenjuNet,
  RENJUNET_GAME,
} from './wrapped-lists.ts';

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
  /** The text names no rule, so the study has the likeliest one, or else the first that allows its moves. */
  isRuleGuessed: boolean;
  hasMore: boolean;
  /** The forbidden stone with which black lost. The study ends before it. */
  foul: Point | null;
}

function read(text: string, size: number): Reading {
  if (text.length > MAX_TEXT_LENGTH) throw new Unreadable('too_long');
  if (text.includes('\0')) throw new Unreadable('encoding');
  const [sgf, psq] = [text.search(SGF_START), text.search(PSQ_HEADER)];
  // A player's name may look like the start of the other format, so the earlier one counts.
  if (sgf >= 0 && (psq < 0 || sgf < psq)) return readSgf(text);
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  if (psq >= 0) return readPsq(plain);
  if (RENJUNET_GAME.test(plain)) return readRenjuNet(plain);
  if (PLAYOK_TAGS.test(plain)) return readPlayOk(plain, size);
  return CONTEST_MOVE.test(plain) ? readContest(plain) : readList(plain, size);
}

/** Elsewhere black may play a foul, and loses by it. Here such a stone cannot be placed. */
function withoutLosingFoul(study: Study): Pick<Imported, 'study' | 'foul'> {
  const line = mainLine(study.tree);
  const foul = line[line.length - 1];
  const isChecked = foul && line.length <= MAX_BRANCHES && study.rule === 'renju';
  const before = isChecked && { ...study, tree: withoutPath(study.tree, line) };
  return before && !checkStudy(before) && faultOf(study, line.slice(0, -1), foul)?.cause === 'forbidden'
    ? { study: before, foul }
    : { study, foul: null };
}

/** Reads a game's record, as a file's bytes or as text. `usual` fills in what it does not say. */
export function readStudy(record: string | Uint8Array, usual: BoardRules): Imported | Unreadable {
  try {
    const text = typeof record === 'string' ? record : decodeRecord(record);
    const { size, rule, likelyRule, tree, hasMore = false } = read(text, usual.size);
    if (tree.length === 0) return new Unreadable('empty');
    const whole = { size, rule: rule ?? likelyRule ?? usual.rule, tree };
    const likeliest = (rule ?? likelyRule) ? withoutLosingFoul(whole) : { study: whole, foul: null };
    const fault = checkStudy(likeliest.study);
    if (!fault) return { ...likeliest, isRuleGuessed: !rule, hasMore };
    const study = (rule ? [] : RULES)
      .map((other) => ({ size, rule: other, tree }))
      .find((each) => !checkStudy(each));
    return study ? { study, isRuleGuessed: true, hasMore, foul: null } : fault;
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}
