import { setTimeout as delay } from 'node:timers/promises';
import { GRACE_MS } from '../../../shared/time.ts';
import { logFault, type Log } from '../base/log.ts';
import { StoreUnavailable } from '../base/errors.ts';
import type { Warnings } from '../base/warnings.ts';
import type { Beat, BeatPolicy, ClusterStore } from '../store/store.ts';

const BEAT_MS = 1000;
const POLICY: BeatPolicy = { gapMs: 2000, graceMs: GRACE_MS, graceLimitMs: 6 * GRACE_MS, silenceMs: 3000 };

/** Match time is the store's clock minus all downtime, so an outage is charged to nobody. */
export class MatchTime {
  /** The store's clock minus `performance.now()`. */
  private offsetMs = 0;
  private downtimeMs = 0;
  private beatSentAt = -Infinity;
  private isDown = false;
  /** Those logged in this outage. The first is often only that the connection closed, and a later one says why. */
  private readonly causes = new Set<string>();
  private beating: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly listeners: ((beat: Beat) => void)[] = [];

  constructor(
    private readonly store: ClusterStore,
    private readonly log: Log,
    private readonly warnings: Warnings,
  ) {}

  wall(): number {
    return Math.floor(performance.now() + this.offsetMs);
  }

  now(): number {
    return this.wall() - this.downtimeMs;
  }

  /** While our own last heartbeat is this recent, there can be no downtime that we do not know of. */
  get isCurrent(): boolean {
    return !this.isDown && performance.now() - this.beatSentAt < POLICY.gapMs;
  }

  /** Nothing is decided until this resolves. */
  async catchUp(): Promise<void> {
    // The first heartbeat may be one that was sent long ago.
    for (let beats = 0; !this.isCurrent; beats++) {
      if (beats === 2) throw new StoreUnavailable('The store answers too slowly to keep time.');
      await this.beat();
    }
  }

  onBeat(listener: (beat: Beat) => void): void {
    this.listeners.push(listener);
  }

  beat(): Promise<void> {
    return (this.beating ??= this.sendBeat().finally(() => (this.beating = undefined)));
  }

  private async sendBeat(): Promise<void> {
    const sentAt = performance.now();
    const beat = await this.store.beat(POLICY).catch((error: unknown) => {
      if (error instanceof StoreUnavailable) this.reportOutage(error.message);
      this.isDown = true;
      throw error;
    });
    // The store read its clock between sending and now. Moving the offset no further than that demands keeps
    // the network's jitter out of the ticks.
    this.offsetMs = Math.min(
      Math.max(this.offsetMs, beat.wallMs - performance.now()),
      beat.wallMs + 1 - sentAt,
    );
    this.warnings.clear('store_unavailable', 'The store is back');
    this.causes.clear();
    this.downtimeMs = beat.downtimeMs;
    this.beatSentAt = sentAt;
    this.isDown = false;
    for (const listener of this.listeners) listener(beat);
  }

  private reportOutage(cause: string): void {
    if (!this.causes.has(cause))
      this.log.error({ warning: 'store_unavailable', cause }, 'The store is unavailable');
    this.causes.add(cause);
    this.warnings.note('store_unavailable', cause);
  }

  /** Waits for a store that cannot be written, such as a full one, rather than end and be restarted in a loop. */
  async start(onWait: () => void): Promise<void> {
    while (!this.isCurrent) {
      await this.beat().catch((error: unknown) => {
        if (!(error instanceof StoreUnavailable)) throw error;
        onWait();
        return delay(BEAT_MS);
      });
    }
    this.timer = setInterval(() => {
      this.beat().catch((error: unknown) => logFault(this.log, error, { task: 'heartbeat' }));
    }, BEAT_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.beating?.catch(() => undefined);
  }
}
