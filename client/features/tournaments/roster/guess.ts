import { headingOf, isDetail, mayBeTitleOrTotal, numberIn, splitSeat, type Heading } from './words.ts';

/** A paste with one person a row, and which of its columns and rows seem to hold their names. */
export interface Guess {
  rows: string[][];
  /** The header's row, or -1. */
  header: number;
  /** In the order in which they make a name. */
  columns: number[];
  seatColumn: number | undefined;
  ticked: boolean[];
  /** Whether each cell of the paste was made a row. */
  isList: boolean;
  isSure: boolean;
}

/** A title and a few lines about the class may stand above the header. */
const HEADER_WITHIN_ROWS = 6;
/** A longer number is a student's, which is private. */
const LONGEST_SEAT = 3;

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell !== '');
const halfAre = (cells: readonly string[], fits: (cell: string) => unknown): boolean =>
  cells.length > 0 && cells.filter(fits).length >= cells.length / 2;

function findHeader(rows: readonly string[][]): number {
  const scores = rows.slice(0, HEADER_WITHIN_ROWS).map((cells, index) => {
    // "Ada, Student" names a pupil and her role, as the row below it does.
    const headings = cells.map((cell, column) => cell !== rows[index + 1]?.[column] && headingOf(cell));
    const count = headings.filter(Boolean).length;
    return count > 1 || headings.includes('name') ? count : 0;
  });
  return Math.max(0, ...scores) > 0 ? scores.indexOf(Math.max(...scores)) : -1;
}

/** A header that repeats is over one list, folded to fit a page. */
function unfolded(rows: string[][]): string[][] {
  const header = rows[findHeader(rows)] ?? [];
  const width = header.indexOf(header[0] ?? '', 1);
  if (width < 0 || header.some((cell, column) => cell !== header[column % width])) return rows;
  const parts = Array.from({ length: Math.ceil(header.length / width) }, (_, part) => part * width);
  return rows
    .flatMap((cells) => (cells === header ? [0] : parts).map((from) => cells.slice(from, from + width)))
    .filter((cells) => filled(cells).length > 0);
}

/** The numbers of a numbered list get a column. One "50 Cent" among plain names keeps his. */
function withSeatsApart(rows: readonly string[][]): string[][] {
  const isNumbered = halfAre(
    rows.map(([first = '']) => first),
    (cell) => splitSeat(cell).seat,
  );
  return rows.map(([first = '', ...rest]) => {
    const { seat, name } = splitSeat(first);
    return isNumbered ? [seat ?? '', name, ...rest] : [seat === undefined ? name : first, ...rest];
  });
}

function looksLikeList(rows: readonly string[][]): boolean {
  const header = findHeader(rows);
  const body = rows.slice(header + 1);
  if (filled(rows[header] ?? []).length > 1) return false;
  return body.length === 1 || body.every((cells) => filled(cells).every((cell) => splitSeat(cell).seat));
}

/** The columns of a name, and whether the header leaves no other choice. */
function columnsUnder(header: readonly string[], isUsed: (column: number) => boolean): [number[], boolean] {
  const under = (heading: Heading): number[] =>
    [...header.keys()].filter((column) => headingOf(header[column] ?? '') === heading && isUsed(column));
  const [whole, given] = [under('name'), under('given')];
  const family = [...under('family'), ...(given.length > 0 ? whole : [])].slice(0, 1);
  if (given.length === 0 && whole.length > 0)
    return [[...whole.slice(0, 1), ...family], whole.length + family.length === 1];
  const isChinese = /\p{Script=Han}/u.test(header[family[0] ?? -1] ?? '');
  const columns = isChinese ? [...family, ...given.slice(0, 1)] : [...given.slice(0, 1), ...family];
  return [columns, given.length === 1 && whole.length === 0];
}

export function guessNames(table: string[][], isList = looksLikeList(table)): Guess {
  const rows = withSeatsApart(isList ? table.flatMap(filled).map((cell) => [cell]) : unfolded(table));
  const header = findHeader(rows);
  const titles = rows[header] ?? [];
  const body = rows.slice(header + 1);
  const all = [...(rows[0] ?? []).keys()];
  const cellsOf = (of: readonly string[][], column: number): string[] =>
    of.map((cells) => cells[column] ?? '');

  // Where most rows have a number or an address, one without is a label or a note.
  const isKey = (cell: string): boolean => numberIn(cell) !== undefined || cell.includes('@');
  const keyColumn = all.find((column) => halfAre(cellsOf(body, column), isKey));
  const keyed = body.filter((cells) => keyColumn === undefined || isKey(cells[keyColumn] ?? ''));
  const words = all.filter((column) => {
    const cells = filled(cellsOf(keyed, column));
    const isRepeated = cells.length > 1 && cells.length === keyed.length && new Set(cells).size === 1;
    return cells.length > 0 && !halfAre(cells, isDetail) && !isRepeated;
  });
  // A comma in "Marsh, Ada" makes a row longer than its header.
  const isShifted =
    filled(titles).length > 0 && titles.at(-1) === '' && halfAre(cellsOf(body, all.length - 1), Boolean);
  const [named, isPlain] = columnsUnder(
    isShifted ? [] : titles,
    (column) => filled(cellsOf(body, column)).length > 0,
  );
  const columns = [named, words.slice(0, 2)].find(({ length }) => length > 0) ?? all.slice(-1);

  const nameIn = (cells: readonly string[]): string =>
    filled(columns.map((column) => cells[column] ?? '')).join(' ');
  // "Team 2" is a label among names, and a name among its like.
  const signs = [isDetail, mayBeTitleOrTotal].filter(
    (sign) => keyed.map(nameIn).filter(sign).length <= keyed.length / 2,
  );
  const people = new Set(
    keyed.filter((cells) => {
      const name = nameIn(cells);
      return name !== '' && name !== nameIn(titles) && !signs.some((sign) => sign(name));
    }),
  );
  const seatColumn = all.find(
    (column) =>
      column < Math.min(...columns) &&
      headingOf(titles[column] ?? '') !== 'id' &&
      halfAre(
        cellsOf(keyed, column),
        (cell) => numberIn(cell) && cell.replace(/\D/g, '').length <= LONGEST_SEAT,
      ),
  );
  const isOneName = isList && table.length === 1 && rows.length === 2;
  return {
    ...{ rows, header, columns, seatColumn, isList },
    ticked: rows.map((cells) => people.has(cells)),
    isSure:
      (named.length > 0 ? isPlain : words.length <= 1) &&
      !isOneName &&
      people.size === rows.length - Number(header >= 0),
  };
}
