import { isOnPlayerPages, playerIdsOf, type Match } from '../../../shared/match/match.ts';
import { idIn, rowFor } from '../../core/store/rows.ts';
import {
  BOARD_PREFIX,
  type DataStore,
  type Page,
  type Row,
  type StoredMatch,
} from '../../core/store/store.ts';

export const MATCH_LISTS = {
  live: 'live',
  recent: 'recent',
  /** Every finished match, for retention. */
  ended: 'ended',
  /** Every match in play, to be counted. */
  playing: 'playing',
  /** Every finished match that had started. Two ranks give the count of any day. */
  played: `${BOARD_PREFIX}played`,
  /** Its rows end in the match's id and its host's, so that absent hosts are passed over without reading their matches. */
  open: 'open',
  challenges: (playerId: string): string => `challenges:${playerId}`,
  unfinished: (playerId: string): string => `unfinished:${playerId}`,
  finished: (playerId: string): string => `finished:${playerId}`,
  /** A pupil's finished matches, which only they may list. */
  inClass: (playerId: string): string => `in-class:${playerId}`,
};

/** The lists that a match is on. */
export function rowsOf(match: Match): Row[] {
  const { status, settings, origin, seats } = match;
  const players = playerIdsOf(match);
  const lists = status === 'over' ? [MATCH_LISTS.ended] : players.map(MATCH_LISTS.unfinished);
  if (match.startedAt !== null) {
    lists.push(status === 'over' ? MATCH_LISTS.played : MATCH_LISTS.playing);
    if (status === 'over' && isOnPlayerPages(match))
      for (const occupant of seats) if (occupant) lists.push(MATCH_LISTS.finished(occupant.id));
    if (status === 'over' && settings.class !== undefined) lists.push(...players.map(MATCH_LISTS.inClass));
    if (settings.listed) lists.push(status === 'over' ? MATCH_LISTS.recent : MATCH_LISTS.live);
  }
  if (status === 'waiting' && origin.kind === 'challenge' && !origin.unseen)
    lists.push(MATCH_LISTS.challenges(origin.to));
  const row = rowFor([match.date], match.id);
  const rows = lists.map((list) => ({ list, row }));
  if (status === 'waiting' && origin.kind === 'open')
    rows.push({ list: MATCH_LISTS.open, row: `${row} ${seats[0]?.id ?? ''}` });
  return rows;
}

/** A page of a list, newest first. The row of a match that was set aside goes when it is found here. */
export async function readList(
  store: DataStore,
  list: string,
  { offset, limit }: Page,
): Promise<{ id: string; stored: StoredMatch }[]> {
  const rows = await store.rows(list, { offset, limit, reverse: true });
  const stored = await Promise.all(rows.map((row) => store.readMatch(idIn(row))));
  const removeRows = rows.filter((_, index) => !stored[index]).map((row) => ({ list, row }));
  if (removeRows.length > 0) await store.commit({ matches: [], removeRows });
  return rows.flatMap((row, index) => (stored[index] ? [{ id: idIn(row), stored: stored[index] }] : []));
}

/** With the count limits on, a player has 20 at most. */
export const ALL_UNFINISHED: Page = { offset: 0, limit: 1000 };

export async function unfinishedMatchIds(store: DataStore, playerId: string): Promise<string[]> {
  return (await readList(store, MATCH_LISTS.unfinished(playerId), ALL_UNFINISHED)).map(({ id }) => id);
}
