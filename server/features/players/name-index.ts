import { idIn, rowFor } from '../../core/store/rows.ts';
import type { DataStore, Page, Row } from '../../core/store/store.ts';
import type { Player } from './player.ts';

export const PLAYER_ROWS = {
  byName: 'players:by-name',
  newest: 'players:newest',
  named: 'players:named',
  banned: 'players:banned',
  admins: 'players:admins',
};

/** Sorts before every character of a name, so that "Ann" comes before "Ann Lee". */
const END_OF_NAME = '\t';

/** What is left of a name without its case, width, accents and invisible characters. */
export function foldName(name: string): string {
  const plain = /^[ -~]*$/.test(name)
    ? name.toLowerCase()
    : name
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')
        // By way of capitals, "ß" is "ss".
        .toUpperCase()
        .toLowerCase()
        .replaceAll('ς', 'σ')
        .normalize('NFC');
  return plain.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
}

/** The lists that the console reads. A match changes none of these rows, so saving its players writes none. */
export function indexRowsOf(player: Player): Row[] {
  const { id, name, status, joinedAt, namedAt } = player;
  if (status === 'deleted') return [];
  const byAge = rowFor([joinedAt ?? 0], id);
  const rows = [
    { list: PLAYER_ROWS.byName, row: foldName(name) + END_OF_NAME + id },
    { list: PLAYER_ROWS.newest, row: byAge },
  ];
  if (status === 'banned') rows.push({ list: PLAYER_ROWS.banned, row: byAge });
  else if (namedAt !== null) rows.push({ list: PLAYER_ROWS.named, row: rowFor([namedAt], id) });
  if (status === 'active' && player.admin) rows.push({ list: PLAYER_ROWS.admins, row: byAge });
  return rows;
}

/** The ids of the players whose names start so, in the order of their names. */
export async function idsByName(store: DataStore, start: string, page: Page): Promise<string[]> {
  const from = foldName(start);
  const rows = await store.rows(PLAYER_ROWS.byName, { ...page, from });
  return rows.filter((row) => row.startsWith(from)).map((row) => row.slice(row.lastIndexOf(END_OF_NAME) + 1));
}

export async function newestIdsOn(store: DataStore, list: string, page: Page): Promise<string[]> {
  return (await store.rows(list, { ...page, reverse: true })).map(idIn);
}
