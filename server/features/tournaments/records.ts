import { z } from 'zod';
import { DAY_MS } from '../../../shared/time.ts';
import {
  pairingSchema,
  entrantSchema,
  headerSchema,
  type Pairing,
  type Entrant,
  type Header,
} from '../../../shared/tournament/tournament.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import { RECORDS_PER_READ, WHOLE_LIST } from '../../core/store/lists.ts';
import type { Alias, RecordKind } from '../../core/store/records.ts';
import { rowFor } from '../../core/store/rows.ts';
import type { DataStore, Hint, Row } from '../../core/store/store.ts';
import { topicHint } from '../../core/topics/topics.ts';

const REMOVALS_PER_COMMIT = 100;

export const TOURNAMENT_LISTS = {
  /** Running, then open with the soonest first, then over. */
  listed: 'tournaments:listed',
  running: 'tournaments:running',
  /** Those that the player made, and those of them that are neither over nor a group's. */
  organised: (playerId: string): string => `tournaments:organised:${playerId}`,
  organising: (playerId: string): string => `tournaments:organising:${playerId}`,
  /** A group's events, in the order of `listed`. */
  unfinishedIn: (group: string): string => `tournaments:unfinished-in:${group}`,
  finishedIn: (group: string): string => `tournaments:finished-in:${group}`,
  /** The keys of the player's entrants. */
  entries: (playerId: string): string => `tournaments:entries:${playerId}`,
  /** The keys of the entrants whose names are the player's own. */
  names: (playerId: string): string => `tournaments:names:${playerId}`,
  /** `e KEY REVISION` for each of a tournament's entrants. Format 2 left other rows here too. */
  entrants: (id: string): string => `tournaments:revisions:${id}`,
  /** For each commit, the entrants (`ID`) and pairings (`ROUND:BOARD`) that it changed. */
  journal: (id: string): string => `tournaments:journal:${id}`,
};

export const codeAlias = (code: string): Alias => ({ kind: 'tournament-code', key: code });
export const entrantKey = (tournament: string, id: string): string => `${tournament}:${id}`;
export const pairingKey = ({
  tournament,
  round,
  board,
}: Pick<Pairing, 'tournament' | 'round' | 'board'>): string => `${tournament}:${round}:${board}`;

export const TOPIC_NAME = 'tournament';
export const changeHint = (id: string): Hint => topicHint(TOPIC_NAME, id);

/**
 * Goes into every commit that changes a tournament, since servers read again only the header and what the journal
 * names. New pairings need no note: the header counts them.
 */
export function noteChange(
  draft: Draft,
  id: string,
  entrants: readonly Entrant[],
  pairings: readonly Pairing[] = [],
): void {
  const parts = [
    ...entrants.map((entrant) => entrant.id),
    ...pairings.filter(({ revision }) => revision > 1).map(({ round, board }) => `${round}:${board}`),
  ];
  if (parts.length > 0) draft.appendRows.push({ list: TOURNAMENT_LISTS.journal(id), row: parts.join(' ') });
  draft.hints.push(changeHint(id));
}

/** The keys of a round's pairings after the first `offset`, up to board `last`. */
export function pairingKeysIn(tournament: string, round: number, offset: number, last: number): string[] {
  return Array.from({ length: last - offset }, (_, index) =>
    pairingKey({ tournament, round, board: offset + index + 1 }),
  );
}

/** The keys of all the pairings, in order, so many at a time. */
export function* pairingKeysOf(
  { id, boardCounts }: Pick<Header, 'id' | 'boardCounts'>,
  atATime = RECORDS_PER_READ,
): Generator<string[]> {
  for (const [index, count] of boardCounts.entries())
    for (let offset = 0; offset < count; offset += atATime)
      yield pairingKeysIn(id, index + 1, offset, Math.min(count, offset + atATime));
}

export async function readEntrantKeys(store: DataStore, id: string): Promise<string[]> {
  const rows = await store.rows(TOURNAMENT_LISTS.entrants(id), { ...WHOLE_LIST, from: 'e ' });
  return rows.map((row) => row.split(' ')[1] ?? '');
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
    { list: TOURNAMENT_LISTS.entrants(tournament), row: `e ${key} ${revision}` },
    ...(player ? [{ list: TOURNAMENT_LISTS.entries(player.id), row: rowFor([enteredDate], key) }] : []),
  ],
};

export const PAIRING: RecordKind<Pairing> = {
  name: 'tournament-board',
  schema: pairingSchema,
  exported: true,
};

function rowsOfHeader({
  id,
  organiser,
  listed,
  status,
  createdDate,
  startDate,
  ended,
  group,
}: Header): Row[] {
  const lists = [TOURNAMENT_LISTS.organised(organiser)];
  if (status !== 'over' && group === undefined) lists.push(TOURNAMENT_LISTS.organising(organiser));
  if (status === 'running') lists.push(TOURNAMENT_LISTS.running);
  const rows = lists.map((list) => ({ list, row: rowFor([createdDate], id) }));
  const order = {
    running: [0, -createdDate],
    open: [1, startDate ?? -createdDate],
    over: [2, -(ended?.date ?? 0)],
  };
  if (group !== undefined) {
    const list =
      status === 'over' ? TOURNAMENT_LISTS.finishedIn(group) : TOURNAMENT_LISTS.unfinishedIn(group);
    return [...rows, { list, row: rowFor(order[status], id) }];
  }
  return listed ? [...rows, { list: TOURNAMENT_LISTS.listed, row: rowFor(order[status], id) }] : rows;
}

function removeAll<T>(store: DataStore, kind: RecordKind<T>, keys: readonly string[]): Promise<unknown> {
  return inChunks(keys, REMOVALS_PER_COMMIT, (some) =>
    transact(store, (draft) => Promise.all(some.map((key) => draft.remove(kind, key)))),
  );
}

/** The last of a tournament's parts to go: its entrants and its own lists. */
export async function removeEntrants(store: DataStore, id: string): Promise<void> {
  await removeAll(store, ENTRANT, await readEntrantKeys(store, id));
  for (const list of [TOURNAMENT_LISTS.entrants(id), TOURNAMENT_LISTS.journal(id)]) {
    const rows = await store.rows(list, WHOLE_LIST);
    if (rows.length > 0) await store.commit({ matches: [], removeRows: rows.map((row) => ({ list, row })) });
  }
}

export const TOURNAMENT: RecordKind<Header> = {
  name: 'tournament',
  schema: headerSchema,
  exported: true,
  rows: rowsOfHeader,
  // A group's event is entered by its id, and no code opens it.
  aliases: ({ code, group }) => (group === undefined ? [codeAlias(code)] : []),
  // Any change may make something due. The handler finds out, and sets the timer for when it is.
  timer: ({ status, isAborting }) => (status === 'over' && !isAborting ? null : 0),
  retention: {
    since: ({ ended }) => ended?.date ?? null,
    days: 'matches',
    async removeParts(store, header) {
      for (const keys of pairingKeysOf(header)) await removeAll(store, PAIRING, keys);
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
