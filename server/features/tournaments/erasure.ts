import { z } from 'zod';
import type { Header } from '../../../shared/tournament/tournament.ts';
import { rightsHint } from '../../core/access.ts';
import { Background } from '../../core/base/background.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { logFault, type Log } from '../../core/base/log.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import { readInChunks } from '../../core/store/lists.ts';
import { readRecord, type RecordKind } from '../../core/store/records.ts';
import { removeMatch, type MatchSource } from '../matches/match-store.ts';
import type { Matches } from '../matches/matches.ts';
import { abort } from './director.ts';
import type { Hosting } from './hosting.ts';
import { PAIRING, pairingKeysOf, changeHint, removeEntrants, TOURNAMENT } from './records.ts';

const PAIRINGS_PER_COMMIT = 25;

/** What is left of a deleted tournament until its matches, pairings and entrants have gone too. */
export const ERASURE: RecordKind<{ boardCounts: number[] }> = {
  name: 'tournament-erasure',
  schema: z.object({ boardCounts: z.array(z.number()) }),
  exported: true,
  timer: () => 0,
};

/** Adds to the commit that deletes a tournament. */
export type DeletionListener = (draft: Draft, header: Header, by: string) => Promise<void>;

interface Parts extends MatchSource {
  kinds: readonly RecordKind[];
  matches: Matches;
  log: Log;
  hosting: Hosting;
}

/** Deletes tournaments. One commit takes a tournament out of sight and out of play, and any server then erases the rest. */
export class Eraser {
  readonly listeners: DeletionListener[] = [];
  /** Erases the parts of a tournament that has been removed. */
  readonly erasures = new Background(
    (id) => this.eraseParts(id),
    (id, error) => logFault(this.parts.log, error, { task: 'timer', tournament: id }),
  );

  constructor(private readonly parts: Parts) {}

  /** Doing it twice changes nothing. `by` is the player who asked, if one did. */
  remove(id: string, by?: string): Promise<void> {
    return transact(this.parts.store, async (draft) => {
      const header = await draft.getIfReadable(TOURNAMENT, id);
      if (!header) return;
      await this.removeIn(draft, header);
      if (by !== undefined) for (const listener of this.listeners) await listener(draft, header, by);
    });
  }

  /** For a header that the draft has read. */
  async removeIn(draft: Draft, header: Header): Promise<void> {
    const { id, boardCounts, group } = header;
    draft.put(TOURNAMENT, id, null);
    draft.put(ERASURE, id, { boardCounts });
    draft.hints.push(changeHint(id), rightsHint());
    if (group !== undefined) await this.parts.hosting.host.onRemove(draft, header, group);
  }

  private async eraseParts(id: string): Promise<void> {
    const { store } = this.parts;
    const { boardCounts = [] } = (await readRecord(store, ERASURE, id)) ?? {};
    // The latest come first, since their matches may be in play.
    await inChunks(
      [...pairingKeysOf({ id, boardCounts }, PAIRINGS_PER_COMMIT)].reverse(),
      1,
      ([keys = []]) => (this.erasures.isStopping ? [] : this.erasePairings(keys)),
    );
    if (this.erasures.isStopping || (await readRecord(store, TOURNAMENT, id))) return;
    await removeEntrants(store, id);
    await transact(store, async (draft) => {
      await draft.remove(ERASURE, id);
      draft.setTimer({ kind: ERASURE.name, id, at: null });
    });
  }

  /** A match is ended before it goes, so that its players, their inboxes and its timer hear of it. */
  private async erasePairings(keys: readonly string[]): Promise<unknown[]> {
    const { store, matches } = this.parts;
    const pairings = await readInChunks(store, PAIRING, keys);
    const ids = pairings.flatMap((pairing) => pairing.matches);
    await Promise.all(ids.map((id) => matches.apply(id, abort).catch(nullIfUnreadable)));
    return transact(store, async (draft) => {
      draft.hints.push(...ids.map((id) => ({ kind: 'match', id }) as const));
      for (const id of ids) await removeMatch(draft, this.parts, id);
      return Promise.all(keys.map((key) => draft.remove(PAIRING, key)));
    });
  }
}
