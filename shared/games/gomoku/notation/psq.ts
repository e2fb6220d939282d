import type { Point } from '../board.ts';
import { Unreadable, type Reading } from './faults.ts';
import { treeOf } from './tree.ts';

export const PSQ_HEADER = /Piskvork\w*\s+(\d+)\s*[x×]\s*(\d+)/i;
/** A point from 1,1 at the top left, and the milliseconds that it took. */
const MOVE = /^(\d+)\s*[,;\t ]\s*(\d+)(?:\s*[,;\t ]\s*-?\d+)?[\s,;]*$/;
const BROKEN_MOVE = /^-?\d*\s*[,;]\s*[-\d]|^\d+\s*[,;]/;
const LAST_LINE = /^-1[\s,;]*$/;

/** Reads Piskvork's file: a header, a line for each stone, then the players' names. */
export function readPsq(text: string): Reading {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/"/g, '').trim());
  const header = lines.findIndex((line) => PSQ_HEADER.test(line));
  const [, width = '', height = ''] = PSQ_HEADER.exec(lines[header] ?? '') ?? [];
  if (width !== height) throw new Unreadable('size', `${width} × ${height}`);

  const moves: Point[] = [];
  let firstName: number | null = null;
  for (const [index, line] of lines.entries()) {
    if (index <= header || /^[\s,;]*$/.test(line)) continue;
    if (LAST_LINE.test(line)) break;
    const [, x, y] = MOVE.exec(line) ?? [];
    // A stone after the names shows that they were no names.
    const faulty = x ? firstName : BROKEN_MOVE.test(line) ? index : null;
    if (faulty !== null) throw new Unreadable('line', lines[faulty], faulty + 1);
    if (x) moves.push([Number(x) - 1, Number(y) - 1]);
    else firstName ??= index;
  }
  const hasMore = lines.filter((line) => PSQ_HEADER.test(line)).length > 1;
  return { size: Number(width), rule: null, tree: treeOf(moves), hasMore };
}

export function writePsq(size: number, moves: readonly Point[], names: readonly string[] = []): string {
  return [
    `Piskvorky ${size}x${size}, 11:11, 0`,
    ...moves.map(([x, y]) => `${x + 1},${y + 1},0`),
    // A name that starts like a number would be read as a stone.
    ...names.map((name) => name.replace(/\s+/g, ' ').replace(/^(?!\p{L})/u, '_')),
    '-1',
    '',
  ].join('\r\n');
}
