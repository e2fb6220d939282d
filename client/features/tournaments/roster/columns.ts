import type { Row } from './table.ts';
import { headingOf, isDetail, numberIn, type Heading } from './words.ts';

/** Where a row's names are. Each inner list is the columns that together make one name. */
export type Layout = number[][];

export interface Sheet {
  /** The rows that may hold names: all but the header, and any title above it. */
  rows: Row[];
  /** More than one if the paste can be read in several ways. */
  layouts: Layout[];
}

/** A title and a few lines about the class may stand above the header. */
const HEADER_WITHIN_ROWS = 6;

const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

function isHeader(row: Row, below: readonly Row[]): boolean {
  const headings = filled(row).map(headingOf);
  // "Ada, Student" names a pupil and her role, as the rows below it do.
  const isRepeated = row.cells.some(
    (cell, column) => cell !== '' && below.length > 0 && below.every(({ cells }) => cells[column] === cell),
  );
  if (isRepeated || filled(row).some((cell) => numberIn(cell) !== undefined && headings.length < 3))
    return false;
  return headings.includes('name') || headings.filter(Boolean).length >= Math.max(1, headings.length / 2);
}

/** The columns that are not numbers or other details. If all are, such as seat numbers alone, they will do. */
function wordColumns(rows: readonly Row[]): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => ({
    column,
    cells: rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== ''),
  })).filter(({ cells }) => cells.length > 0);
  const words = columns.filter(({ cells }) => cells.filter(isDetail).length < cells.length / 2);
  const some = words.length > 0 ? words : columns.filter(({ cells }) => !cells.every(isDetail));
  return (some.length > 0 ? some : columns).map(({ column }) => column);
}

function layoutsByHeader(header: Row): Layout[] {
  const under = (heading: Heading): number[] =>
    header.cells.flatMap((cell, column) => (headingOf(cell) === heading ? [column] : []));
  const [given] = under('given');
  const [family] = under('family');
  const whole = under('name').length > 0 || given !== undefined ? under('name') : under('person');
  // Columns with the same heading are one list, folded to fit a page.
  const layouts = [...new Set(whole.map((column) => header.cells[column]))].map((title) =>
    whole.filter((column) => header.cells[column] === title).map((column) => [column]),
  );
  if (family === undefined) return layouts.length > 0 || given === undefined ? layouts : [[[given]]];
  if (given === undefined) return layouts.length > 0 ? [...layouts, [[...whole, family]]] : [[[family]]];
  const isChinese = /\p{Script=Han}/u.test(header.cells[family] ?? '');
  return layouts.length > 0 ? layouts : [[isChinese ? [family, given] : [given, family]]];
}

function layoutsByContent(rows: readonly Row[]): Layout[] {
  const columns = wordColumns(rows);
  const everyCell = columns.map((column) => [column]);
  // Two cells on one line may be "Lovelace, Ada". More are a list.
  if (columns.length < 2 || (rows.length === 1 && columns.length > 2)) return [everyCell];
  const [first = 0, second = 0] = columns;
  const single = rows.length > 1 ? columns.map((column) => [[column]]) : [];
  return [...single, [[first, second]], [[second, first]], everyCell];
}

/** Finds the header, and the ways in which the columns could hold names. */
export function readSheet(table: readonly Row[]): Sheet {
  const top = table.slice(0, HEADER_WITHIN_ROWS);
  const found = top.filter((row, index) => isHeader(row, table.slice(index + 1)));
  // A title such as "Students" can look like a header too, but the real one is wider.
  const header = found.sort((left, right) => filled(right).length - filled(left).length)[0];
  if (!header) return { rows: [...table], layouts: layoutsByContent(table) };

  const isSkipped = (row: Row): boolean =>
    filled(row).join() === filled(header).join() ||
    (row.line < header.line && filled(row).length < filled(header).length && filled(header).length > 1);
  const rows = table.filter((row) => !isSkipped(row));
  const isAligned = filled(header).length > 1 && rows.some((row) => filled(row).length > 1);
  const layouts = isAligned ? layoutsByHeader(header) : [];
  return { rows, layouts: layouts.length > 0 ? layouts : layoutsByContent(rows) };
}
