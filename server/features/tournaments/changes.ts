import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { Edit } from '../../../shared/tournament/edit.ts';
import { disclosedSecrets } from '../../../shared/tournament/tournament.ts';
import { rightsHint } from '../../core/access.ts';
import { randomCode } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import { keepPlayer } from '../players/player-record.ts';
import { backOff, Draft } from '../../core/store/draft.ts';
import type { DataStore, Hint } from '../../core/store/store.ts';
import { announce } from './announcements/announce.ts';
import { PAIRING, pairingKey, ENTRANT, entrantKey, noteChange, TOURNAMENT } from './records.ts';
import type { Hosting } from './hosting.ts';
import type { Ledgers } from './ledgers.ts';

export const NO_SUCH_TOURNAMENT = refuse('not_found', 'There is no such tournament.');

/** Enough that 2,000 entering at once take a moment, and few enough that their acks hold up no move. */
const CHANGES_PER_COMMIT = 100;

/** A decision on a tournament. It may be made several times, until one is stored. If it refuses, it changes nothing. */
export type Change<T> = (edit: Edit, draft: Draft) => Decision<T> | Promise<Decision<T>>;

interface Job {
  isAlone: boolean;
  /** Gives the way to answer, for when this attempt has been stored. */
  attempt: (edit: Edit, draft: Draft) => Promise<() => void>;
  refuse: (refusal: typeof NO_SUCH_TOURNAMENT) => void;
  reject: (error: unknown) => void;
}

/** A first roster shuts strangers out, and whoever loses their place may no longer belong. */
function rightsHints({ baseHeader, header, changedEntrants, replacedEntrants }: Edit): Hint[] {
  if (header.hasRoster !== baseHeader.hasRoster) return [rightsHint()];
  return [...changedEntrants.values()].flatMap(({ id, player }) => {
    const before = replacedEntrants.get(id)?.player;
    return before && before.id !== player?.id ? rightsHint(before.id) : [];
  });
}

/** Puts an edit's entrants and pairings into a draft. False if one has changed since it was decided on. */
export async function putParts(draft: Draft, edit: Edit): Promise<boolean> {
  const { header, replacedEntrants } = edit;
  const areCurrent = await Promise.all([
    ...[...edit.changedEntrants.values()].map(async (entrant) => {
      const [key, known] = [entrantKey(header.id, entrant.id), replacedEntrants.get(entrant.id)];
      const isCurrent = !known || (await draft.get(ENTRANT, key))?.revision === known.revision;
      if (entrant.player && entrant.player.id !== known?.player?.id)
        await keepPlayer(draft, entrant.player.id);
      draft.put(ENTRANT, key, entrant);
      return isCurrent;
    }),
    ...edit.changedPairings.map(async (pairing) => {
      const key = pairingKey(pairing);
      // A new one is read too: an older version's export may hold pairings that its header does not count.
      const stored = await draft.get(PAIRING, key);
      draft.put(PAIRING, key, pairing);
      return pairing.revision === 1 || stored?.revision === pairing.revision - 1;
    }),
  ]);
  return !areCurrent.includes(false);
}

/**
 * Makes every change to a tournament but a match's result. Each commit expects the header as it was, and so all
 * the names and pairings. The changes that wait on one server share a commit, so a crowd causes no storm of conflicts.
 */
export class Changes {
  private readonly queues = new Map<string, Job[]>();

  constructor(
    private readonly store: DataStore,
    private readonly time: MatchTime,
    private readonly ledgers: Ledgers,
    private readonly hosting: Hosting,
  ) {}

  /** For a change to entrants. Resolves once it is stored. */
  apply<T>(id: string, change: Change<T>): Promise<Decision<T>> {
    return this.enqueue(id, change, false);
  }

  /** For a change that reads or writes pairings, or moves the tournament on: its ledger shows every change before it. */
  applyAlone<T>(id: string, change: Change<T>): Promise<Decision<T>> {
    return this.enqueue(id, change, true);
  }

  private enqueue<T>(id: string, change: Change<T>, isAlone: boolean): Promise<Decision<T>> {
    return new Promise((resolve, reject) => {
      const attempt: Job['attempt'] = async (edit, draft) => {
        const decision = await change(edit, draft);
        return () => resolve(decision);
      };
      const job = { isAlone, attempt, refuse: resolve, reject };
      if (!this.queues.get(id)?.push(job)) void this.work(id, [job]);
    });
  }

  private async work(id: string, queue: Job[]): Promise<void> {
    this.queues.set(id, queue);
    while (queue.length > 0) {
      await nextTurn();
      const end = queue.findIndex(({ isAlone }, index) => isAlone || index === CHANGES_PER_COMMIT);
      const jobs = queue.splice(0, end < 0 ? queue.length : Math.max(1, end));
      await this.carryOut(id, jobs).catch((error: unknown) => jobs.forEach(({ reject }) => reject(error)));
    }
    this.queues.delete(id);
  }

  private async carryOut(id: string, jobs: readonly Job[]): Promise<void> {
    const { store, time, ledgers } = this;
    for (let attempt = 1; ; attempt++) {
      const ledger = await ledgers.load(id);
      if (!ledger) return jobs.forEach((job) => job.refuse(NO_SUCH_TOURNAMENT));
      await time.catchUp();
      const edit = new Edit(ledger, { now: time.now(), date: time.wall() }, randomCode);
      const draft = new Draft(store);
      const answers: (() => void)[] = [];
      for (const job of jobs) answers.push(await job.attempt(edit, draft));
      if (await this.commit(edit, draft)) return answers.forEach((answer) => answer());
      await backOff(attempt);
    }
  }

  private async commit(edit: Edit, draft: Draft): Promise<boolean> {
    if (!edit.isChanged && draft.isEmpty) return true;
    const { id, revision } = edit.baseHeader;
    const [header, areCurrent] = await Promise.all([
      draft.getUnchanged(TOURNAMENT, id),
      putParts(draft, edit),
    ]);
    if (header?.revision !== revision || !areCurrent) return false;
    if (edit.isChanged) {
      draft.put(TOURNAMENT, id, edit.header);
      if (header.group !== undefined) await this.hosting.host.onChange(draft, edit, header.group);
      noteChange(draft, id, [...edit.changedEntrants.values()], edit.changedPairings);
      draft.hints.push(...rightsHints(edit));
      if (disclosedSecrets(edit.header).length > disclosedSecrets(edit.baseHeader).length)
        draft.hints.push({ kind: 'disclosed', id });
      await announce(draft, edit.header, header);
    }
    return (await this.store.commit(draft.toCommit())) !== null;
  }
}
