import { setMaxListeners } from 'node:events';
import { DAY_MS, HOUR_MS } from '../../../shared/time.ts';
import { inChunks } from '../base/chunks.ts';
import { Unreadable } from '../base/errors.ts';
import { logFault, type Log } from '../base/log.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import type { TimerHandler } from '../cluster/timers.ts';
import type { Chore } from '../feature.ts';
import { transact, type Draft } from '../store/draft.ts';
import type { DataStore } from '../store/store.ts';
import { DELIVERY_TIMEOUT_MS, type Failure } from './deliver.ts';
import { nextTryAt, pausedList, withLetters, type Letter, type Line, type LineKind } from './lines.ts';

/** If the server that is sending dies, another tries after this long. */
const LEASE_MS = DELIVERY_TIMEOUT_MS + 5000;
const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = HOUR_MS / 2;
/** The first retry comes within a minute, whatever the receiver asks for. */
const LONGEST_FIRST_REST_MS = 45_000;
export const SENT_AT_ONCE = 50;
/** A letter that takes longer gives up its turn and goes on beside the others, so a silent receiver holds up no other. */
const TURN_MS = 250;
const MOST_UNDER_WAY = 1000;
const PAUSED_LINES = { offset: 0, limit: 100_000 };
const LINES_PER_COMMIT = 25;

/** Gives `null` once the letter needs no more tries: it was taken, or is no longer wanted. */
export type Send<Item> = (letter: Letter<Item>, stopping: AbortSignal) => Promise<Failure | null>;

interface Parts {
  store: DataStore;
  time: MatchTime;
  log: Log;
}

/** Sends the letters of one kind of line to somewhere outside: in order, by any server, and at least once. */
export class Outbox<Item> {
  private readonly waiting = new Set<string>();
  private readonly underWay = new Map<string, Promise<void>>();
  /** Those under way whose turn has not run out. */
  private readonly inTurn = new Set<string>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly parts: Parts,
    private readonly kind: LineKind<Item>,
    private readonly send: Send<Item>,
  ) {
    setMaxListeners(MOST_UNDER_WAY, this.stopping.signal);
  }

  /** They answer at once, since the timers of matches must not wait for somebody else's server. */
  get timers(): Record<string, TimerHandler> {
    return {
      [this.kind.name]: (key) => {
        this.waiting.add(key);
        return Promise.resolve(this.startWaiting());
      },
    };
  }

  /** A restart is often the host's remedy, so what has been failing is tried at once. */
  get chores(): Record<string, Chore> {
    return { [this.kind.name]: { pauseMs: DAY_MS, run: () => this.endPauses() } };
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.underWay.values());
  }

  private startWaiting(): void {
    for (const key of this.waiting) {
      const isFull = this.inTurn.size >= SENT_AT_ONCE || this.underWay.size >= MOST_UNDER_WAY;
      if (isFull || this.stopping.signal.aborted) return;
      this.waiting.delete(key);
      if (!this.underWay.has(key)) this.start(key);
    }
  }

  private start(key: string): void {
    const endTurn = (): void => {
      this.inTurn.delete(key);
      this.startWaiting();
    };
    let turn: NodeJS.Timeout | undefined;
    // The turn does not run out while the store is asked for the lease: if that is slow, more at once would not help.
    const sending = this.sendFirst(key, () => (turn = setTimeout(endTurn, TURN_MS)))
      .catch((error: unknown) => logFault(this.parts.log, error, { task: this.kind.name }))
      .finally(() => {
        clearTimeout(turn);
        this.underWay.delete(key);
        endTurn();
      });
    this.inTurn.add(key);
    this.underWay.set(key, sending);
  }

  private async sendFirst(key: string, onLeased: () => void): Promise<void> {
    const { store, log } = this.parts;
    const leased = await transact(store, (draft) => this.lease(draft, key));
    const letter = leased?.letters[0];
    if (!letter) return;
    onLeased();
    const failure = await this.send(letter, this.stopping.signal).catch((error: unknown): Failure => {
      logFault(log, error, { task: this.kind.name });
      return { cause: 'it could not be made' };
    });
    await transact(store, async (draft) => {
      const line = await draft.getIfReadable(this.kind, key);
      if (line) draft.put(this.kind, key, this.settled(line, leased, failure));
    });
  }

  /** Gives the line if its first letter is now this server's to send. */
  private async lease(draft: Draft, key: string): Promise<Line<Item> | null> {
    const { kind } = this;
    const stored = await draft.get(kind, key).catch((error: unknown) => {
      if (error instanceof Unreadable && error.cause === 'corrupt') return null;
      throw error;
    });
    const now = this.parts.time.now();
    const live = stored?.letters.filter(({ expiresAt }) => expiresAt > now) ?? [];
    const line = withLetters(stored, live);
    const leased = line && nextTryAt(line) <= now ? { ...line, heldUntil: now + LEASE_MS } : null;
    draft.put(kind, key, leased ?? line);
    if (!line) draft.setTimer({ kind: kind.name, id: key, at: null });
    return leased;
  }

  /** Newer letters may have replaced the one that was sent, and another server may have taken over. */
  private settled(line: Line<Item>, leased: Line<Item>, failure: Failure | null): Line<Item> | null {
    const now = this.parts.time.now();
    const sentId = leased.letters[0]?.id;
    const released = line.heldUntil === leased.heldUntil ? { ...line, heldUntil: 0 } : line;
    if (!failure)
      return withLetters(
        released,
        line.letters.filter(({ id }) => id !== sentId),
      );
    if (line.letters[0]?.id !== sentId) return released;
    const restMs = Math.min(failure.retryAfterMs ?? 0, line.failures === 0 ? LONGEST_FIRST_REST_MS : HOUR_MS);
    const pauseMs = Math.max(restMs, Math.min(FIRST_PAUSE_MS * 2 ** line.failures, LONGEST_PAUSE_MS));
    return { ...released, failures: line.failures + 1, pausedUntil: now + Math.ceil(pauseMs) };
  }

  private async endPauses(): Promise<void> {
    const { store } = this.parts;
    const keys = await store.rows(pausedList(this.kind.name), PAUSED_LINES);
    const resume = (line: Line<Item>): Line<Item> => ({ ...line, pausedUntil: 0 });
    await inChunks(keys, LINES_PER_COMMIT, (some) =>
      transact(store, (draft) => Promise.all(some.map((key) => draft.update(this.kind, key, resume)))),
    );
  }
}
