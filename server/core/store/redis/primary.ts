import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';
import { HOUR_MS } from '../../../../shared/time.ts';
import { coalesced } from '../../base/coalesced.ts';
import { StoreUnavailable } from '../../base/errors.ts';
import { runScript } from './connection.ts';
import { KEYS } from './keys.ts';
import { waitForReplicas } from './replicas.ts';
import type { Mark } from './scripts.ts';

/** A server that was away for longer cannot tell whether the store went back, and takes it that it did. */
const ERA_KEPT_MS = HOUR_MS;

interface Options {
  replicas: number;
  /** False for an export or import, which remembers nothing, and may meet a store of another format. */
  beginsEras: boolean;
  onRewound: () => void;
}

/**
 * The way to Redis for everything whose answer somebody may hear of. An answer is held until the replicas have
 * it, and none is given on a new connection before it is known whether the store still has all that was seen of it.
 */
export class Primary {
  /** Rises whenever the connection closes. The next one may be to another Redis. */
  connection = 0;
  private isJoined = false;
  private joining: Promise<void> | undefined;
  private seen: Mark | undefined;
  private replicatedEra = '';
  /** Why the connection was given up, which says more than that it is down. */
  private givenUpBecause: StoreUnavailable | undefined;

  constructor(
    private readonly redis: Redis,
    private readonly options: Options,
  ) {
    redis.on('ready', () => (this.givenUpBecause = undefined));
    redis.on('close', () => {
      this.connection++;
      this.isJoined = false;
    });
  }

  async run<T>(send: () => Promise<T>): Promise<T> {
    try {
      if (!this.isJoined) await (this.joining ??= this.join().finally(() => (this.joining = undefined)));
      const { connection } = this;
      const answer = await send();
      if (this.options.replicas > 0) await this.confirm(connection);
      return answer;
    } catch (error) {
      throw this.givenUpBecause ?? error;
    }
  }

  /** Calls `take` once the replicas have the change that a notification tells of, and otherwise never. */
  admit(mark: Mark, take: () => void): void {
    const admit = (): void => {
      this.note(mark);
      take();
    };
    if (this.options.replicas === 0) return admit();
    // A notification of another era may come from a former primary. One that is dropped shows as a gap.
    this.run(() => Promise.resolve()).then(
      () => this.replicatedEra === mark[0] && admit(),
      () => undefined,
    );
  }

  /** Somebody may hear of the store as it was at this mark. */
  note(mark: Mark): void {
    if (this.isJoined && mark[1] >= (this.seen?.[1] ?? 0)) this.seen = mark;
  }

  /** The store was found to have gone back to this mark. */
  rewind(mark: Mark): void {
    this.seen = mark;
    this.options.onRewound();
  }

  /** Throws unless Redis has been connected to all along since `connection` was read. */
  checkConnection(connection: number): void {
    if (connection !== this.connection) throw new StoreUnavailable('Redis: the connection was lost.');
  }

  private async join(): Promise<void> {
    const { redis, connection, seen, options } = this;
    const era = randomBytes(9).toString('base64url');
    const values = [KEYS.era(''), era, seen?.[0] ?? '', ERA_KEPT_MS];
    const begun = options.beginsEras ? await runScript(redis, 'beginEra', [KEYS.site], values) : null;
    // While the replicas are away nothing more is written, heartbeats included, so the time counts as downtime.
    if (options.replicas > 0) await this.confirm(connection);
    this.checkConnection(connection);
    this.isJoined = true;
    if (!begun) return;
    const [change, seenEraEndedAt] = begun;
    if (seen && seenEraEndedAt < seen[1]) this.rewind([era, change]);
    else this.seen = [era, change];
  }

  private isOpen(connection: number): boolean {
    return connection === this.connection && this.redis.status === 'ready' && !this.givenUpBecause;
  }

  private async confirm(connection: number): Promise<void> {
    await this.waitForReplicas();
    this.checkConnection(connection);
  }

  private readonly waitForReplicas = coalesced(async () => {
    const { redis, connection } = this;
    try {
      this.replicatedEra = await waitForReplicas(redis, this.options.replicas);
    } catch (error) {
      // A primary that was replaced has lost its replicas, and by now the address may lead to the new one.
      if (error instanceof StoreUnavailable && this.isOpen(connection)) {
        this.givenUpBecause = error;
        this.isJoined = false;
        redis.disconnect(true);
      }
      throw error;
    }
  });
}
