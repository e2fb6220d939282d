import type { Games } from '../../../shared/games/game.ts';
import { nextDeadline } from '../../../shared/match/deadlines.ts';
import { revised, type LogEntry, type Match } from '../../../shared/match/match.ts';
import { HostError, Unreadable } from '../../core/base/errors.ts';
import {
  decodeMatch,
  insertMatch,
  inviteAlias,
  parseLogEntry,
  type MatchSource,
} from '../matches/match-store.ts';
import { Draft } from '../../core/store/draft.ts';
import type { SetAsideMatch, Store } from '../../core/store/store.ts';

/** Throws `Unreadable`. */
function decodeSetAside(
  games: Games,
  id: string,
  { snapshot, log }: SetAsideMatch,
): { match: Match; log: LogEntry[] } {
  const { logLength } = decodeMatch(games, id, { revision: '', snapshot, tail: [] }).match;
  const { match } = decodeMatch(games, id, { revision: '', snapshot, tail: log.slice(logLength) });
  try {
    return { match, log: log.map(parseLogEntry) };
  } catch {
    throw new Unreadable('match', id, 'corrupt');
  }
}

/** A line for each match that was set aside, which says whether it can be restored now. */
export async function* describeSetAside({ store, games }: MatchSource<Store>): AsyncIterable<string> {
  for (const id of await store.listSetAside()) {
    const stored = await store.readSetAside(id);
    try {
      if (stored)
        yield `${id}: a ${decodeSetAside(games, id, stored).match.settings.game} match, which can be restored`;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      yield `${id}: ${error.explanation}`;
    }
  }
}

/** Puts a match back. One in play goes on with its clocks as they were at its last move. */
export async function restoreSetAside({ store, games }: MatchSource<Store>, id: string): Promise<void> {
  const stored = await store.readSetAside(id);
  if (!stored) throw new HostError(`No match with the id ${JSON.stringify(id)} was set aside.`);
  const { match: found, log } = decodeSetAside(games, id, stored);
  const now = (await store.lastMatchTime()) ?? found.changedAt;
  const shiftMs = found.status === 'over' ? 0 : Math.max(0, now - found.changedAt);
  const startedAt = found.startedAt === null ? null : found.startedAt + shiftMs;
  const match = revised(found, { startedAt, changedAt: found.changedAt + shiftMs });
  const draft = new Draft(store);
  // Its invite was not set aside with it.
  if (match.invite !== null) await draft.find(inviteAlias(match.invite));
  insertMatch(draft, match, nextDeadline(match, now), log);
  if (!(await store.commit(draft.toCommit())))
    throw new HostError(`The store already has a match with the id ${id}.`);
  await store.removeSetAside(id);
}
