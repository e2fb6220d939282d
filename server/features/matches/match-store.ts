import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Game, Games } from '../../../shared/games/game.ts';
import {
  fieldsOf,
  logEntrySchema,
  playerIdsOf,
  revised,
  type LogEntry,
  type Match,
  type MatchFields,
} from '../../../shared/match/match.ts';
import { replayEntry, replayFormat1Entry } from '../../../shared/match/play.ts';
import { parseMatch, upgradeRules, withRules } from '../../../shared/match/upgrade.ts';
import { GameFault, nullIfUnreadable, Unreadable } from '../../core/base/errors.ts';
import type { Core } from '../../core/feature.ts';
import { isStoredState, storedGame } from '../../core/games/stored-game.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { Alias } from '../../core/store/records.ts';
import {
  STORE_FORMAT,
  type DataStore,
  type MatchWrite,
  type Page,
  type StoredMatch,
} from '../../core/store/store.ts';
import { readList, rowsOf } from './match-lists.ts';

/** Loading a match plays its tail again, so this bounds that work. */
const TAIL_LIMIT = 32;

/** A long page is decoded this long at a time, with moves let through in between. */
const DECODING_MS = 0.5;

const snapshotSchema = z.object({
  format: z.int().default(1),
  dueAt: z.number().nullish(),
  match: z.unknown(),
});

/** A stored match can be read only with the rules of its game. */
export interface MatchSource<From = DataStore> {
  store: From;
  games: Games;
}

export interface Loaded {
  match: Match;
  revision: string;
  /** The stored timer. It is never later than the true deadline, but may be earlier. */
  dueAt: number | null;
  tailLength: number;
  /** It is stored in an older format, or under older rules. */
  isOutdated: boolean;
}

/** Throws `Unreadable` if this duelhall lacks the game, or the version of its rules, that a match needs. */
export function gameFor(games: Games, { id, settings, rulesVersion, state }: MatchFields): Game {
  const game = games.get(settings.game);
  if (!game && (state === null || isStoredState(state))) return storedGame(settings.game, rulesVersion);
  if (!game) throw new Unreadable('match', id, 'unknown_game');
  if (rulesVersion > game.rulesVersion) throw new Unreadable('match', id, 'newer');
  return game;
}

export const parseLogEntry = (line: string): LogEntry => logEntrySchema.parse(JSON.parse(line));

/** The tail is played under the rules that it was made under, and only then is the match upgraded. Throws `Unreadable`. */
export function decodeKept(games: Games, id: string, { revision, snapshot, tail }: StoredMatch): Loaded {
  try {
    const { format, dueAt = null, match: fields } = snapshotSchema.parse(JSON.parse(snapshot));
    if (format > STORE_FORMAT) throw new Unreadable('match', id, 'newer');
    const stored = parseMatch(fields, format);
    const game = gameFor(games, stored);
    const replay = format === 1 ? replayFormat1Entry : replayEntry;
    const match = upgradeRules(tail.map(parseLogEntry).reduce(replay, withRules(stored, game)), game);
    const isOutdated = format < STORE_FORMAT || match.rulesVersion !== stored.rulesVersion;
    return { match, revision, dueAt, tailLength: tail.length, isOutdated };
  } catch (error) {
    if (error instanceof GameFault) throw new Unreadable('match', id, 'not_upgraded');
    // Without the cause, which may quote a secret.
    throw error instanceof Unreadable ? error : new Unreadable('match', id, 'corrupt');
  }
}

/** A match whose game is no longer listed is kept, but does not go on. */
export function decodeMatch(games: Games, id: string, stored: StoredMatch): Loaded {
  const loaded = decodeKept(games, id, stored);
  if (loaded.match.status === 'over' || games.has(loaded.match.game.id)) return loaded;
  throw new Unreadable('match', id, 'unknown_game');
}

/** Notes in a match that it had to wait for its game, so that the wait is charged to neither player. */
export async function parkMatch(store: DataStore, id: string): Promise<void> {
  const stored = await store.readMatch(id);
  if (!stored) return;
  // With no games given, one from outside is read as it was stored, and is not upgraded.
  const { match, revision, dueAt } = decodeKept(new Map(), id, stored);
  if (match.status === 'over' || match.parked) return;
  const snapshot = snapshotOf(revised(match, { parked: true }), dueAt);
  await store.commit({ matches: [{ id, expected: revision, entries: [], snapshot }] });
}

export function decodeIfReadable(games: Games, id: string, stored: StoredMatch | null): Loaded | null {
  try {
    return stored && decodeMatch(games, id, stored);
  } catch (error) {
    return nullIfUnreadable(error);
  }
}

/** Gives back `known` itself if the store still has that revision. Throws `Unreadable`. */
export async function loadMatch(
  { store, games }: MatchSource<Pick<DataStore, 'readMatch'>>,
  id: string,
  known?: Loaded | null,
): Promise<Loaded | null> {
  const stored = await store.readMatch(id);
  if (!stored) return null;
  return stored.revision === known?.revision ? known : decodeMatch(games, id, stored);
}

/** For sweeps, which pass over a match that they cannot read. */
export async function peekMatch({ store, games }: MatchSource, id: string): Promise<Match | null> {
  return decodeIfReadable(games, id, await store.readMatch(id))?.match ?? null;
}

/** A page of a list of matches, newest first, without those that cannot be read. */
export async function listedMatches(
  { store, games }: MatchSource,
  list: string,
  page: Page,
): Promise<Match[]> {
  const matches: Match[] = [];
  let since = performance.now();
  for (const { id, stored } of await readList(store, list, page)) {
    if (performance.now() - since > DECODING_MS) since = await nextTurn().then(() => performance.now());
    const loaded = decodeIfReadable(games, id, stored);
    if (loaded) matches.push(loaded.match);
  }
  return matches;
}

export async function loadLog(store: Pick<DataStore, 'readLog'>, match: Match): Promise<LogEntry[]> {
  return (await store.readLog(match.id)).slice(0, match.logLength).map(parseLogEntry);
}

export function snapshotOf(match: Match, dueAt: number | null): MatchWrite['snapshot'] {
  return { body: JSON.stringify({ format: STORE_FORMAT, dueAt, match: fieldsOf(match) }), dueAt };
}

/**
 * Whether new log entries can be stored without the whole match. Not when the deadline comes nearer; one that
 * moves away is left to fire early and be set again.
 */
export function canAppend(loaded: Loaded, after: Match, dueAt: number | null): boolean {
  if (after.game.isCostlyToReplay?.(after.settings.options)) return false;
  const comesNearer = (dueAt ?? Infinity) < (loaded.dueAt ?? Infinity);
  const tailLength = loaded.tailLength + after.logLength - loaded.match.logLength;
  // A log entry does not say which server set a tick, or for when.
  return (
    !loaded.isOutdated && !comesNearer && tailLength <= TAIL_LIMIT && after.nextTick === loaded.match.nextTick
  );
}

export const inviteAlias = (invite: string): Alias => ({ kind: 'invite', key: invite });
const aliasesOf = ({ invite }: Match): Alias[] => (invite === null ? [] : [inviteAlias(invite)]);

/** Adds a match that the store does not have yet, with its invite and its rows. Nothing else follows from it. */
export function insertMatch(
  draft: Draft,
  match: Match,
  dueAt: number | null,
  log: readonly LogEntry[] = [],
): void {
  const entries = log.map((entry) => JSON.stringify(entry));
  draft.matches.push({ id: match.id, expected: null, entries, snapshot: snapshotOf(match, dueAt) });
  draft.moveAliases([], aliasesOf(match), match.id);
  draft.moveRows([], rowsOf(match));
}

/** One at a time in a draft, since two matches may change the same player's records. */
export async function removeMatch(
  draft: Draft,
  { games, kinds }: Pick<Core, 'games' | 'kinds'>,
  id: string,
): Promise<void> {
  const match = await peekMatch({ store: draft.store, games }, id);
  draft.removeMatches.push(id);
  if (!match) return;
  draft.moveRows(rowsOf(match), []);
  draft.moveAliases(aliasesOf(match), [], id);
  for (const kind of kinds.filter((each) => 'withoutMatch' in each))
    for (const playerId of playerIdsOf(match)) {
      const value = await draft.getIfReadable(kind, playerId);
      const left = value === null ? null : kind.withoutMatch?.(value, id);
      if (left !== value) draft.put(kind, playerId, left);
    }
}
