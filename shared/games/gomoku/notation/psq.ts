import { winningLine, type Colour, colourOfMove, type Point } from '../board.ts';
import { Unreadable, type Reading } from './faults.ts';
import { LEAGUE_NAMES, ruleNamed } from './rule-names.ts';
import { treeOf, type BoardRules } from './tree.ts';

export const PSQ_HEADER = /Piskvork\w*\s+(\d+)\s*[x×]\s*(\d+)/i;
/** A point from 1,1 at the top left, and the milliseconds that it took. */
const MOVE = /^(\d+)\s*[,;\t ]\s*(\d+)(?:\s*[,;\t ]\s*-?\d+)?[\s,;]*$/;
const BROKEN_MOVE = /^-?\d*\s*[,;]\s*[-\d]|^\d+\s*[,;]/;
const END = /^-1[\s,;]*$/;
/** Gomocup's last line: who won, and the league. */
const LEAGUE = /^\d\s*[,;\t]\s*(\p{L}[^,;]*)/u;
const RESULT_NUMBERS = { black: 1, white: 2 };

/** Reads Piskvork's file: a header, a line for each stone, then the players' names. Gomocup adds a last line. */
export function readPsq(text: string): Reading {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/"/g, '').trim());
  const header = lines.findIndex((line) => PSQ_HEADER.test(line));
  const [, width = '', height = ''] = PSQ_HEADER.exec(lines[header] ?? '') ?? [];
  if (width !== height) throw new Unreadable('size', `${width} × ${height}`);

  const moves: Point[] = [];
  let firstName: number | null = null;
  let league = '';
  for (const [index, line] of lines.entries()) {
    if (index <= header || /^[\s,;]*$/.test(line)) continue;
    if (END.test(line)) {
      league = LEAGUE.exec(lines.slice(index + 1).find((each) => /\w/.test(each)) ?? '')?.[1] ?? '';
      break;
    }
    const [, x, y] = MOVE.exec(line) ?? [];
    // A stone after the names shows that they were no names.
    const faulty = x ? firstName : BROKEN_MOVE.test(line) ? index : null;
    if (faulty !== null) throw new Unreadable('line', lines[faulty], faulty + 1);
    if (x) moves.push([Number(x) - 1, Number(y) - 1]);
    else firstName ??= index;
  }
  const hasMore = lines.filter((line) => PSQ_HEADER.test(line)).length > 1;
  return { size: Number(width), rule: ruleNamed(league), tree: treeOf(moves), hasMore };
}

/** `winner` is needed only for a game that did not end in five. */
export function writePsq(
  { size, rule }: BoardRules,
  moves: readonly Point[],
  names: readonly string[] = [],
  winner: Colour | null = winningLine(moves, rule) && colourOfMove(moves.length - 1),
): string {
  return [
    `Piskvorky ${size}x${size}, 11:11, 0`,
    ...moves.map(([x, y]) => `${x + 1},${y + 1},0`),
    // A name that starts like a number would be read as a stone.
    ...names.map((name) => name.replace(/\s+/g, ' ').replace(/^(?!\p{L})/u, '_')),
    '-1',
    `${winner ? RESULT_NUMBERS[winner] : 0},${LEAGUE_NAMES[rule]}`,
    '',
  ].join('\r\n');
}
