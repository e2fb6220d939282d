import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { Edit } from '../../../shared/tournament/edit.ts';
import type { Tournament } from '../../../shared/tournament/tournament.ts';
import { rightsHint } from '../../core/access.ts';
import { randomCode } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import { keepPlayer } from '../players/player-record.ts';
import { backOff, Draft } from '../../core/store/draft.ts';
import type { DataStore, Hint } from '../../core/store/store.ts';
import { BOARD, boardKey, changeHint, ENTRANT, entrantKey, TOURNAMENT } from './records.ts';
import type { Snapshots } from './snapshots.ts';

export const NO_SUCH_TOURNAMENT = refuse('not_found', 'There is no such tournament.');

/** Enough that 2,000 entering at once take a moment, and few enough that their acks hold up no move. */
const CHANGES_PER_COMMIT = 100;

/** A decision on a tournament. It may be made several times, until one is stored. If it refuses, it changes nothing. */
export type Change<T> = (edit: Edit, draft: Draft) => Decision<T> | Promise<Decision<T>>;

interface Job {
  /** Gives the way to answer, for when this attempt has been stored. */
  attempt: (edit: Edit, draft: Draft) => Promise<() => void>;
  refuse: (refusal: typeof NO_SUCH_TOURNAMENT) => void;
  reject: (error: unknown) => void;
}

/** A first roster shuts strangers out, and whoever loses their place may no longer belong. */
function rightsHints({ base, header, changedEntrants }: Edit): Hint[] {
  if (header.hasRoster !== base.header.hasRoster) return [rightsHint()];
  return [...changedEntrants.values()].flatMap(({ id, player }) => {
    const before = base.entrants.get(id)?.player;
    return before && before.id !== player?.id ? rightsHint(before.id) : [];
  });
}

/** Puts an edit's entrants and boards into a draft. False if one has changed since it was decided on. */
export async function putParts(draft: Draft, edit: Edit): Promise<boolean> {
  const { header, entrants, rounds }: Tournament = edit.base;
  const knownBoards = new Map(
    edit.changedBoards.size > 0 ? rounds.at(-1)?.map((each) => [boardKey(each), each]) : [],
  );
  const areCurrent = await Promise.all([
    ...[...edit.changedEntrants.values()].map(async (entrant) => {
      const [key, known] = [entrantKey(header.id, entrant.id), entrants.get(entrant.id)];
      const isCurrent = !known || (await draft.get(ENTRANT, key))?.revision === known.revision;
      if (entrant.player && entrant.player.id !== known?.player?.id)
        await keepPlayer(draft, entrant.player.id);
      draft.put(ENTRANT, key, entrant);
      return isCurrent;
    }),
    ...[...edit.changedBoards.values()].map(async (board) => {
      const key = boardKey(board);
      const known = knownBoards.get(key);
      // A new board is read too: the export of a live store may hold boards that its header does not count.
      const stored = await draft.get(BOARD, key);
      draft.put(BOARD, key, board);
      return !known || stored?.revision === known.revision;
    }),
  ]);
  return !areCurrent.includes(false);
}

/**
 * Makes every change to a tournament but a match's result. Each commit expects the header as it was, and so all
 * the names and boards. The changes that wait on one server share a commit, so a crowd causes no storm of conflicts.
 */
export class Changes {
  private readonly queues = new Map<string, Job[]>();

  constructor(
    private readonly store: DataStore,
    private readonly time: MatchTime,
    private readonly snapshots: Snapshots,
  ) {}

  /** Resolves once the change is stored. */
  apply<T>(id: string, change: Change<T>): Promise<Decision<T>> {
    return new Promise((resolve, reject) => {
      const attempt: Job['attempt'] = async (edit, draft) => {
        const decision = await change(edit, draft);
        return () => resolve(decision);
      };
      const job = { attempt, refuse: resolve, reject };
      if (!this.queues.get(id)?.push(job)) void this.work(id, [job]);
    });
  }

  private async work(id: string, queue: Job[]): Promise<void> {
    this.queues.set(id, queue);
    while (queue.length > 0) {
      await nextTurn();
      const jobs = queue.splice(0, CHANGES_PER_COMMIT);
      await this.carryOut(id, jobs).catch((error: unknown) => jobs.forEach(({ reject }) => reject(error)));
    }
    this.queues.delete(id);
  }

  private async carryOut(id: string, jobs: readonly Job[]): Promise<void> {
    const { store, time, snapshots } = this;
    for (let attempt = 1; ; attempt++) {
      const tournament = await snapshots.load(id);
      if (!tournament) return jobs.forEach((job) => job.refuse(NO_SUCH_TOURNAMENT));
      await time.catchUp();
      const edit = new Edit(tournament, { now: time.now(), date: time.wall() }, randomCode);
      const draft = new Draft(store);
      const answers: (() => void)[] = [];
      for (const job of jobs) answers.push(await job.attempt(edit, draft));
      if (await this.commit(edit, draft)) return answers.forEach((answer) => answer());
      await backOff(attempt);
    }
  }

  private async commit(edit: Edit, draft: Draft): Promise<boolean> {
    if (!edit.isChanged && draft.isEmpty) return true;
    const { id, revision } = edit.base.header;
    const [header, areCurrent] = await Promise.all([
      draft.getUnchanged(TOURNAMENT, id),
      putParts(draft, edit),
    ]);
    if (header?.revision !== revision || !areCurrent) return false;
    if (edit.isChanged) {
      draft.put(TOURNAMENT, id, edit.header);
      draft.hints.push(changeHint(id), ...rightsHints(edit));
    }
    return (await this.store.commit(draft.toCommit())) !== null;
  }
}
