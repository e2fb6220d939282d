import { nextDeadline } from '../../shared/match/deadlines.ts';
import { gameOf, type LogEntry, type Match } from '../../shared/match/match.ts';
import { Draft } from '../store/draft.ts';
import type { MatchWrite, Store } from '../store/store.ts';
import { drawConsequences, hasConsequences, type DatedMoment } from './effects.ts';
import { snapshotOf, type Loaded } from './match-store.ts';

/** Loading a match plays its tail again, so this bounds that work. */
const TAIL_LIMIT = 32;

export interface Change {
  match: Match;
  entries: LogEntry[];
  /** Whether playing the entries again gives this very match. */
  isAllLogged: boolean;
}

/**
 * Stores a change, or gives `null` if the match was no longer the one decided on. An ordinary move only
 * appends to the log. The whole match is written when the log would not tell everything, or when the deadline
 * comes nearer; one that moves away is left to fire early and be set again.
 */
export async function commitChange(
  store: Store,
  loaded: Loaded,
  change: Change,
  moment: DatedMoment,
): Promise<Loaded | null> {
  const draft = hasConsequences(loaded.match, change.match) ? new Draft(store) : undefined;
  const match = draft ? await drawConsequences(draft, loaded.match, change.match, moment) : change.match;
  const dueAt = nextDeadline(match, moment.now);
  const tailLength = loaded.tailLength + change.entries.length;
  const comesNearer = (dueAt ?? Infinity) < (loaded.dueAt ?? Infinity);
  const appends =
    !draft && change.isAllLogged && !comesNearer && tailLength <= TAIL_LIMIT && !gameOf(match).realTime;

  const write: MatchWrite = {
    id: match.id,
    expected: loaded.revision,
    entries: change.entries.map((entry) => JSON.stringify(entry)),
    snapshot: appends ? undefined : snapshotOf(match, dueAt),
  };
  draft?.matches.unshift(write);
  const revision = (await store.commit(draft?.toCommit() ?? { matches: [write] }))?.[0];
  if (revision === undefined) return null;
  return appends
    ? { match, revision, dueAt: loaded.dueAt, tailLength }
    : { match, revision, dueAt, tailLength: 0 };
}
