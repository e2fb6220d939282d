import type { Redis } from 'ioredis';
import type { Warnings } from '../../base/warnings.ts';
import { ask } from './connection.ts';
import type { HintFeed } from './hint-feed.ts';

/** One gap may be a reconnection that has mended itself. */
const GAPS_BEFORE_RECONNECTING = 2;

/** Keeps a server subscribed to the others' hints. Without them it still catches up, but only with each heartbeat. */
export class Subscription {
  private gaps = 0;
  private isClosed = false;

  constructor(
    private readonly subscriber: Redis,
    private readonly channel: string,
    feed: HintFeed,
    private readonly warnings: Warnings,
  ) {
    subscriber.on('message', (_channel: string, message: string) => {
      if (this.gaps > 0) warnings.clear('subscription_lost', 'Updates from other servers arrive again.');
      this.gaps = 0;
      feed.receive(message);
    });
    // ioredis forgets its channels if the connection drops again while it restores them. A failure here shows as gaps.
    subscriber.on('ready', () => void this.subscribe().catch(() => undefined));
  }

  async subscribe(): Promise<void> {
    await ask(this.subscriber.subscribe(this.channel));
  }

  /** A heartbeat found hints that never came. After a failover, the connection may be open to the wrong Redis. */
  noteGap(): void {
    if (++this.gaps % GAPS_BEFORE_RECONNECTING !== 0) return;
    this.warnings.raise(
      'subscription_lost',
      'Updates from other servers do not arrive, so players see them late. The server is subscribing again. Redis must allow PUBLISH and SUBSCRIBE on duelhall:*.',
    );
    this.reconnect();
  }

  reconnect(): void {
    if (!this.isClosed && this.subscriber.status === 'ready') this.subscriber.disconnect(true);
  }

  close(): void {
    this.isClosed = true;
    this.subscriber.disconnect();
  }
}
