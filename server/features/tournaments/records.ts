import { z } from 'zod';
import { DAY_MS } from '../../../shared/time.ts';
import {
  boardSchema,
  entrantSchema,
  headerSchema,
  type Board,
  type Entrant,
  type Header,
} from '../../../shared/tournament/tournament.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecords, type Alias, type RecordKind } from '../../core/store/records.ts';
import { rowFor } from '../../core/store/rows.ts';
import type { DataStore, Hint, Row } from '../../core/store/store.ts';
import { topicHint } from '../../core/topics/topics.ts';

const RECORDS_PER_READ = 200;
const REMOVALS_PER_COMMIT = 100;

export const TOURNAMENT_LISTS = {
  /** Running, then open with the soonest first, then over. */
  listed: 'tournaments:listed',
  running: 'tournaments:running',
  /** Those that the player made, and those of them that are not over. */
  organised: (playerId: string): string => `tournaments:organised:${playerId}`,
  organising: (playerId: string): string => `tournaments:organising:${playerId}`,
  /** The keys of the player's entrants. */
  entries: (playerId: string): string => `tournaments:entries:${playerId}`,
  /** The keys of the entrants whose names are the player's own. */
  names: (playerId: string): string => `tournaments:names:${playerId}`,
  /** The revision of each entrant, and of each board that may differ from when it was first finished. */
  revisions: (id: string): string => `tournaments:revisions:${id}`,
};

/** More rows than any of these lists has. */
export const WHOLE_LIST = { offset: 0, limit: 1_000_000 };

export const codeAlias = (code: string): Alias => ({ kind: 'tournament-code', key: code });
export const entrantKey = (tournament: string, id: string): string => `${tournament}:${id}`;
export const boardKey = ({
  tournament,
  round,
  board,
}: Pick<Board, 'tournament' | 'round' | 'board'>): string => `${tournament}:${round}:${board}`;

export const TOPIC_NAME = 'tournament';
export const changeHint = (id: string): Hint => topicHint(TOPIC_NAME, id);

export function boardKeysOf({ id, boardCounts }: Pick<Header, 'id' | 'boardCounts'>): string[] {
  return boardCounts.flatMap((count, index) =>
    Array.from({ length: count }, (_, board) =>
      boardKey({ tournament: id, round: index + 1, board: board + 1 }),
    ),
  );
}

/** Leaves out a record that is missing or cannot be read. */
export function readInChunks<T>(
  store: DataStore,
  kind: RecordKind<T>,
  keys: readonly string[],
): Promise<T[]> {
  return inChunks(keys, RECORDS_PER_READ, async (some) =>
    (await readRecords(store, kind, some)).filter((value) => value !== null),
  );
}

/** The revisions in a tournament's list, by the keys of their records. */
export async function readRevisions(
  store: DataStore,
  id: string,
): Promise<Record<'entrants' | 'boards', Map<string, number>>> {
  const revisions = { entrants: new Map<string, number>(), boards: new Map<string, number>() };
  for (const row of await store.rows(TOURNAMENT_LISTS.revisions(id), WHOLE_LIST)) {
    const [kind, key = '', revision] = row.split(' ');
    revisions[kind === 'e' ? 'entrants' : 'boards'].set(key, Number(revision));
  }
  return revisions;
}

const format2Schema = entrantSchema
  .pick({ name: true, player: true, status: true, added: true, entered: true })
  .loose();

export const ENTRANT: RecordKind<Entrant> = {
  name: 'entrant',
  schema: entrantSchema,
  exported: true,
  fromFormat2(stored) {
    const entrant = format2Schema.parse(stored);
    // Whoever typed their own name was added and entered in one step.
    const isOwnName = entrant.entered === entrant.added + 1;
    const isOwnerDeleted = isOwnName && entrant.player === null && entrant.status === 'removed';
    return {
      ...entrant,
      name: isOwnerDeleted ? '' : entrant.name,
      namedBy: isOwnName ? (entrant.player?.id ?? null) : null,
    };
  },
  rows: ({ tournament, revision, player, namedBy, enteredDate }, key) => [
    ...(namedBy === null ? [] : [{ list: TOURNAMENT_LISTS.names(namedBy), row: key }]),
    { list: TOURNAMENT_LISTS.revisions(tournament), row: `e ${key} ${revision}` },
    ...(player ? [{ list: TOURNAMENT_LISTS.entries(player.id), row: rowFor([enteredDate], key) }] : []),
  ],
};

/** Only the organiser can change a finished board, so an arena's list does not grow with its matches. */
export const BOARD: RecordKind<Board> = {
  name: 'tournament-board',
  schema: boardSchema,
  exported: true,
  rows: ({ tournament, revision, result }, key) =>
    result && result.kind !== 'decided'
      ? []
      : [{ list: TOURNAMENT_LISTS.revisions(tournament), row: `b ${key} ${revision}` }],
};

function rowsOfHeader({ id, organiser, listed, status, createdDate, startDate, ended }: Header): Row[] {
  const lists = [TOURNAMENT_LISTS.organised(organiser)];
  if (status !== 'over') lists.push(TOURNAMENT_LISTS.organising(organiser));
  if (status === 'running') lists.push(TOURNAMENT_LISTS.running);
  const rows = lists.map((list) => ({ list, row: rowFor([createdDate], id) }));
  const order = {
    running: [0, -createdDate],
    open: [1, startDate ?? -createdDate],
    over: [2, -(ended?.date ?? 0)],
  };
  return listed ? [...rows, { list: TOURNAMENT_LISTS.listed, row: rowFor(order[status], id) }] : rows;
}

function removeAll<T>(store: DataStore, kind: RecordKind<T>, keys: readonly string[]): Promise<unknown> {
  return inChunks(keys, REMOVALS_PER_COMMIT, (some) =>
    transact(store, (draft) => Promise.all(some.map((key) => draft.remove(kind, key)))),
  );
}

export async function removeEntrants(store: DataStore, id: string): Promise<void> {
  await removeAll(store, ENTRANT, [...(await readRevisions(store, id)).entrants.keys()]);
}

export const TOURNAMENT: RecordKind<Header> = {
  name: 'tournament',
  schema: headerSchema,
  exported: true,
  rows: rowsOfHeader,
  aliases: ({ code }) => [codeAlias(code)],
  // Any change may make something due. The handler finds out, and sets the timer for when it is.
  timer: ({ status, isAborting }) => (status === 'over' && !isAborting ? null : 0),
  retention: {
    since: ({ ended }) => ended?.date ?? null,
    days: 'matches',
    async removeParts(store, header) {
      await removeAll(store, BOARD, boardKeysOf(header));
      await removeEntrants(store, header.id);
    },
  },
};

/** What a player has created in the last day. Every creation writes it, so two cannot both take the last place. */
export const TOURNAMENT_CREATIONS: RecordKind<{ id: string; at: number; actionId: string | null }[]> = {
  name: 'tournament-creations',
  schema: z.array(z.object({ id: z.string(), at: z.number(), actionId: z.string().nullable() })),
  exported: false,
  keepMs: DAY_MS,
};
