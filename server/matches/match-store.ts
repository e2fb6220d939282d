import { z } from 'zod';
import { findGame } from '../../shared/games/registry.ts';
import {
  logEntrySchema,
  matchSchema,
  playerIdsOf,
  type LogEntry,
  type Match,
} from '../../shared/match/match.ts';
import { replayEntry } from '../../shared/match/play.ts';
import type { Draft } from '../store/draft.ts';
import { idIn, LISTS, rowFor } from '../store/rows.ts';
import { StoreUnavailable, type MatchWrite, type Row, type Store } from '../store/store.ts';

const snapshotSchema = z.object({ dueAt: z.number().nullable(), match: matchSchema });

export interface Loaded {
  match: Match;
  revision: string;
  /** The stored deadline. It is never later than the true one, but may be earlier. */
  dueAt: number | null;
  tailLength: number;
}

export class CorruptMatch extends Error {}

/** In a rolling deploy, a newer server may have made a match that this one cannot play. It is not corrupt. */
export class NewerMatch extends StoreUnavailable {}

/** Checks the parts of a match that only its game knows. */
export function checkGameParts(match: Match): Match {
  const game = findGame(match.settings.game);
  if (!game || match.rulesVersion > game.rulesVersion)
    throw new NewerMatch('That match needs a newer duelhall.');
  game.schemas.options.parse(match.settings.options);
  if (match.startedAt !== null) game.schemas.state.parse(match.state);
  return match;
}

const parseEntry = (line: string): LogEntry => logEntrySchema.parse(JSON.parse(line));

/** Gives back `known` itself if the store still has that revision. */
export async function loadMatch(store: Store, id: string, known?: Loaded | null): Promise<Loaded | null> {
  const stored = await store.readMatch(id);
  if (!stored) return null;
  if (stored.revision === known?.revision) return known;
  try {
    const { match, dueAt } = snapshotSchema.parse(JSON.parse(stored.snapshot));
    const current = stored.tail.map(parseEntry).reduce(replayEntry, checkGameParts(match));
    return { match: current, revision: stored.revision, dueAt, tailLength: stored.tail.length };
  } catch (error) {
    // Without the cause, which may quote a secret.
    throw error instanceof NewerMatch ? error : new CorruptMatch(`Match ${id} cannot be read.`);
  }
}

/** For lists and sweeps, which pass over a match that they cannot read. */
export async function peekMatch(store: Store, id: string): Promise<Match | null> {
  try {
    return (await loadMatch(store, id))?.match ?? null;
  } catch (error) {
    if (error instanceof CorruptMatch || error instanceof NewerMatch) return null;
    throw error;
  }
}

export async function loadLog(store: Store, match: Match): Promise<LogEntry[]> {
  return (await store.readLog(match.id)).slice(0, match.logLength).map(parseEntry);
}

export function snapshotOf(match: Match, dueAt: number | null): MatchWrite['snapshot'] {
  return { body: JSON.stringify({ dueAt, match }), dueAt };
}

/** The lists that a match is on. */
export function rowsOf(match: Match): Row[] {
  const { status, settings } = match;
  const players = playerIdsOf(match);
  const lists = status === 'over' ? [LISTS.ended] : players.map(LISTS.unfinished);
  if (match.startedAt !== null) {
    if (status === 'over') lists.push(...players.map(LISTS.finished));
    if (settings.listed) lists.push(status === 'over' ? LISTS.recent : LISTS.live);
  }
  const row = rowFor([match.date], match.id);
  return lists.map((list) => ({ list, row }));
}

/** Adds a match that the store does not have yet, with its invite and its rows. */
export function insertMatch(
  draft: Draft,
  match: Match,
  dueAt: number | null,
  log: readonly LogEntry[] = [],
): void {
  const entries = log.map((entry) => JSON.stringify(entry));
  draft.matches.push({ id: match.id, expected: null, entries, snapshot: snapshotOf(match, dueAt) });
  if (match.invite !== null) draft.write('invite', match.invite, match.id);
  draft.moveRows([], rowsOf(match));
}

/** With the count limits on, a player has 20 at most. */
const UNFINISHED_READ_LIMIT = 1000;

/** Newest first. The row of a match that was set aside goes when it is found here. */
export async function unfinishedMatchIds(store: Store, playerId: string): Promise<string[]> {
  const list = LISTS.unfinished(playerId);
  const rows = await store.rows(list, { offset: 0, limit: UNFINISHED_READ_LIMIT, reverse: true });
  const stored = await Promise.all(rows.map((row) => store.readMatch(idIn(row))));
  const removeRows = rows.filter((_, index) => !stored[index]).map((row) => ({ list, row }));
  if (removeRows.length > 0) await store.commit({ matches: [], removeRows });
  return rows.filter((_, index) => stored[index]).map(idIn);
}
