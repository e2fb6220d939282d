import { batch, computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { QueueRequest } from '../../../shared/protocol/events.ts';
import type { Inbox, Queued } from '../../../shared/protocol/inbox.ts';
import type { Client } from '../../sdk/client.ts';
import { onWaking } from '../device/waking.ts';
import { duelsByUrgency } from './urgency.ts';

/** How soon it is noticed that a long wait has become a short one. */
const REVIEW_MS = 30_000;

/** Times are by `performance.now()`. */
export interface Search extends QueueRequest {
  since: number;
  /** After several aborts, nobody is found before this. */
  heldUntil?: number;
}

/** What waits for the player, as every one of their tabs and devices knows it. */
export class PlayerInbox {
  /** `null` until the server has answered for this player. */
  readonly view = signal<Inbox | null>(null);
  readonly queued = signal<Search | null>(null);
  readonly matches = computed(() => this.view.value?.matches ?? []);
  readonly challenges = computed(() => this.view.value?.challenges ?? []);
  readonly rematches = computed(() => this.view.value?.rematches ?? []);
  readonly blocked = computed(() => this.view.value?.blocked ?? []);
  readonly results = computed(() => this.view.value?.results ?? []);
  readonly duels = computed(() =>
    duelsByUrgency(this.matches.value, this.view.value?.player.id, this.receivedAt, this.reviewedAt.value),
  );
  private receivedAt = 0;
  private readonly reviewedAt = signal(0);
  /** While this tab is joining or leaving the queue, an inbox may still show how it was before. */
  private queueRequests = 0;

  constructor(private readonly client: ReadonlySignal<Client>) {
    effect(() => {
      const current = client.value;
      return untracked(() => this.follow(current));
    });
    setInterval(() => (this.reviewedAt.value = performance.now()), REVIEW_MS);
    // Clocks count from the last view, by a timer that a sleep stops.
    onWaking(() => this.duels.peek().length > 0 && void client.peek().request('inbox:watch', {}));
  }

  /** Watches a match, and stops again unless a page shows it. That takes its result, if it has one, out of the inbox. */
  glanceAt(id: string): void {
    const stop = this.client.peek().follow('match', { id }, () => stop());
  }

  async joinQueue({ game, preset }: QueueRequest): Promise<Refusal | null> {
    const search = (this.queued.value = { game, preset, since: performance.now() });
    const ack = await this.whileQueueing(this.client.peek().request('queue:join', { game, preset }));
    if (!ack.ok && this.queued.peek() === search) this.queued.value = null;
    return ack.ok ? null : ack.error;
  }

  async leaveQueue(): Promise<void> {
    this.queued.value = null;
    await this.whileQueueing(this.client.peek().request('queue:leave', {}));
  }

  private async whileQueueing<T>(request: Promise<T>): Promise<T> {
    this.queueRequests++;
    const answer = await request;
    this.queueRequests--;
    // An inbox that came meanwhile was passed over, and may have been the last.
    void this.client.peek().request('inbox:watch', {});
    return answer;
  }

  private follow(client: Client): () => void {
    const stopSearching = (): void => void (this.queued.value = null);
    this.view.value = null;
    stopSearching();
    const stops = [
      client.follow('inbox', {}, (seen) => seen.ok && this.take(seen.value)),
      client.on('matched', stopSearching),
      client.on('unqueued', stopSearching),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private take(inbox: Inbox): void {
    batch(() => {
      this.reviewedAt.value = this.receivedAt = performance.now();
      this.view.value = inbox;
      if (this.queueRequests === 0) this.queued.value = inbox.queued && this.searchFor(inbox.queued);
    });
  }

  private searchFor({ game, preset, heldMs }: Queued): Search {
    const known = this.queued.peek();
    const since = known?.game === game && known.preset === preset ? known.since : performance.now();
    return { game, preset, since, heldUntil: heldMs === undefined ? undefined : performance.now() + heldMs };
  }
}
