import { BOARD_PREFIX, JOURNAL, journalRow, type Page, type Row } from '../store.ts';
import type { Database } from './database.ts';

/** At a million rows, this makes adding up the spans and counting within one about equally cheap. */
const SPAN_LIMIT = 2048;

export interface ListTables {
  add(row: Row): void;
  append(row: Row): void;
  remove(row: Row): void;
  page(list: string, page: Page): string[];
  count(list: string): number;
  rankOf(row: Row): number | null;
}

/**
 * SQLite counts rows one by one. So a board is cut into spans that know their size: a rank is the sum of the
 * spans before a row, plus a short count within its own.
 */
export function listTables(db: Database): ListTables {
  const insertRow = db.command('INSERT OR IGNORE INTO lists VALUES (?, ?)');
  const deleteRow = db.command('DELETE FROM lists WHERE list = ? AND row = ?');
  const deleteBefore = db.command('DELETE FROM lists WHERE list = ? AND row < ?');
  const putSpan = db.command('INSERT OR REPLACE INTO spans VALUES (?, ?, ?)');
  const deleteSpan = db.command('DELETE FROM spans WHERE list = ? AND first = ?');
  const selectSpan = db.query<[string, number]>(
    'SELECT first, size FROM spans WHERE list = ? AND first <= ? ORDER BY first DESC LIMIT 1',
  );
  const selectSizes = db.query<[string | null]>(
    'SELECT group_concat(size) FROM (SELECT size FROM spans WHERE list = ? ORDER BY first)',
  );
  const selectFirst = db.query<[string]>(
    'SELECT first FROM spans WHERE list = ? ORDER BY first LIMIT 1 OFFSET ?',
  );
  const selectPage = (order: string): ((values: [string, string, number, number]) => string[]) => {
    const query = db.query<[string | null]>(`SELECT group_concat(row, char(10)) FROM
      (SELECT row FROM lists WHERE list = ? AND row >= ? ORDER BY row ${order} LIMIT ? OFFSET ?)`);
    return (values) => query.get(values)?.[0]?.split('\n') ?? [];
  };
  const forwards = selectPage('ASC');
  const backwards = selectPage('DESC');
  const countRows = db.query<[number]>('SELECT count(*) FROM lists WHERE list = ?');
  const sumSpans = db.query<[number]>('SELECT total(size) FROM spans WHERE list = ?');
  const selectRank = db.query<[number]>(`SELECT
      (SELECT total(size) FROM spans WHERE list = ? AND first < ?) +
      (SELECT count(*) FROM lists WHERE list = ? AND row >= ? AND row < ?)
    FROM lists WHERE list = ? AND row = ?`);

  const isBoard = (list: string): boolean => list.startsWith(BOARD_PREFIX);
  const spanOf = ({ list, row }: Row): [string, number] => selectSpan.get([list, row]) ?? ['', 0];

  function resize(row: Row, change: number): void {
    const { list } = row;
    const [first, sizeBefore] = spanOf(row);
    const size = sizeBefore + change;
    const half = SPAN_LIMIT / 2;
    const [middle] = size > SPAN_LIMIT ? forwards([list, first, 1, half]) : [];
    if (middle !== undefined) putSpan([list, middle, size - half]);
    if (size === 0) deleteSpan([list, first]);
    else putSpan([list, first, middle === undefined ? size : half]);
  }

  return {
    add(row) {
      if (insertRow([row.list, row.row]).changes > 0 && isBoard(row.list)) resize(row, 1);
    },
    append({ list, row }) {
      const number = parseInt(backwards([list, '', 1, 0])[0] ?? '0') + 1;
      insertRow([list, journalRow(number, row)]);
      if (number > JOURNAL.rowsKept) deleteBefore([list, journalRow(number - JOURNAL.rowsKept + 1)]);
    },
    remove(row) {
      if (deleteRow([row.list, row.row]).changes > 0 && isBoard(row.list)) resize(row, -1);
    },
    page(list, { offset, limit, reverse, from }) {
      if (from !== undefined) return forwards([list, from, limit, offset]);
      if (reverse) return backwards([list, '', limit, offset]);
      if (!isBoard(list) || offset < SPAN_LIMIT) return forwards([list, '', limit, offset]);
      // Adding up here takes a fraction of the time of a window function.
      let rest = offset;
      const sizes = selectSizes.get([list])?.[0]?.split(',').map(Number) ?? [];
      const index = sizes.findIndex((size) => (rest -= size) < 0);
      const first = index < 0 ? undefined : selectFirst.get([list, index])?.[0];
      return first === undefined ? [] : forwards([list, first, limit, rest + (sizes[index] ?? 0)]);
    },
    count: (list) => (isBoard(list) ? sumSpans : countRows).get([list])?.[0] ?? 0,
    rankOf({ list, row }) {
      const [first] = spanOf({ list, row });
      return selectRank.get([list, first, list, first, row, list, row])?.[0] ?? null;
    },
  };
}
