import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';
import { batched } from '../batch.ts';
import { HostError, NOT_EMPTY, STORE_FORMAT } from '../store.ts';
import type {
  PresenceChange,
  Beat,
  BeatPolicy,
  Commit,
  RecordKindName,
  Hint,
  Page,
  Row,
  Store,
  StoredMatch,
  PresenceAnswer,
} from '../store.ts';
import { Cluster } from './cluster.ts';
import { ask, runScript, scanKeys } from './connection.ts';
import { encodeCommits } from './encode-commits.ts';
import type { HintFeed } from './hint-feed.ts';
import { KEYS, PREFIX } from './keys.ts';

/** Redis does nothing else while a script runs, so one stays within a few milliseconds. */
const BATCH_LIMIT = 200;
/** Servers beat each second. */
const RECENT_BEAT_MS = 3000;

export interface RedisLink {
  redis: Redis;
  subscriber: Redis | undefined;
  feed: HintFeed;
  server: string;
  channel: string;
}

const linesOf = (text: string | null): string[] => text?.split('\n').filter(Boolean) ?? [];

export class RedisStore implements Store {
  private readonly redis: Redis;
  private readonly cluster: Cluster;
  private readonly revisionPrefix = randomBytes(9).toString('base64url');
  private revisions = 0;

  constructor(private readonly link: RedisLink) {
    this.redis = link.redis;
    this.cluster = new Cluster(link.redis, link.feed, link.server, link.channel);
  }

  readonly commit = batched(async (commits: Commit[]) => {
    const { channel, server, feed } = this.link;
    const { keys, values, revisions } = encodeCommits(
      commits,
      () => this.revisionPrefix + (this.revisions++).toString(36),
    );
    const stored = await runScript(this.redis, 'commit', keys, [channel, server, ...values]);
    return revisions.map((written, index) => {
      if (stored[index] !== '1') return null;
      commits[index]?.hints?.forEach((hint) => feed.emit(hint));
      return written;
    });
  }, BATCH_LIMIT);

  private readonly readKeys = batched(async (requests: string[][]) => {
    const values = await ask(this.redis.mget(requests.flat()));
    return requests.map((keys) => values.splice(0, keys.length));
  }, BATCH_LIMIT);

  private readonly locate = batched(async (requests: [readonly string[], readonly string[]][]) => {
    const { awaySince, spectators } = await this.cluster.getPresence(
      requests.flatMap(([playerIds]) => playerIds),
      requests.flatMap(([, matchIds]) => matchIds),
    );
    return requests.map(([playerIds, matchIds]) => ({
      awaySince: awaySince.splice(0, playerIds.length),
      spectators: spectators.splice(0, matchIds.length),
    }));
  }, BATCH_LIMIT);

  async readMatch(id: string): Promise<StoredMatch | null> {
    try {
      const stored = await runScript(this.redis, 'readMatch', [KEYS.match(id), KEYS.log(id)], []);
      return stored && { revision: stored[0], snapshot: stored[1], tail: linesOf(stored[2]) };
    } catch (error) {
      // A key of the wrong type is one corrupt match, not a store that is down.
      if (String(error).includes('WRONGTYPE')) return { revision: '?', snapshot: '', tail: [] };
      throw error;
    }
  }

  async readLog(id: string): Promise<string[]> {
    return linesOf(await ask(this.redis.get(KEYS.log(id))));
  }

  async read(kind: RecordKindName, keys: readonly string[]): Promise<(string | null)[]> {
    return keys.length > 0 ? this.readKeys(keys.map((key) => KEYS.record(kind, key))) : [];
  }

  async setAside(id: string): Promise<void> {
    const moves = [KEYS.match(id), KEYS.log(id)].flatMap((key) => [key, KEYS.aside(key)]);
    await runScript(this.redis, 'setAside', [KEYS.deadlines, ...moves], [id]);
  }

  claimDue(now: number, until: number, limit: number): Promise<string[]> {
    return runScript(this.redis, 'claimDue', [KEYS.deadlines], [now, until, limit]);
  }

  async rows(list: string, { offset, limit, reverse }: Page): Promise<string[]> {
    if (limit === 0) return [];
    const range = [KEYS.list(list), offset, String(offset + limit - 1)] as const;
    return ask(reverse ? this.redis.zrevrange(...range) : this.redis.zrange(...range));
  }

  countRows(list: string): Promise<number> {
    return ask(this.redis.zcard(KEYS.list(list)));
  }

  rankOf({ list, row }: Row): Promise<number | null> {
    return ask(this.redis.zrank(KEYS.list(list), row));
  }

  beat(policy: BeatPolicy): Promise<Beat> {
    return this.cluster.beat(policy);
  }

  async lastMatchTime(): Promise<number | null> {
    const [beatAt, downtime] = await ask(this.redis.hmget(KEYS.site, 'beatAt', 'downtime'));
    return beatAt ? Number(beatAt) - Number(downtime) : null;
  }

  async setMatchTime(now: number): Promise<void> {
    await runScript(this.redis, 'setMatchTime', [KEYS.site], [now]);
  }

  setPresence(change: PresenceChange, now: number): Promise<void> {
    return this.cluster.setPresence(change, now);
  }

  getPresence(playerIds: readonly string[], matchIds: readonly string[]): Promise<PresenceAnswer> {
    return this.locate([playerIds, matchIds]);
  }

  onHint(listener: (hint: Hint) => void): void {
    this.link.feed.listen(listener);
  }

  async *scanRecords(kind: RecordKindName): AsyncIterable<{ key: string; value: string }[]> {
    const prefix = KEYS.record(kind, '');
    for await (const keys of scanKeys(this.redis, prefix)) {
      const values = await ask(this.redis.mget(keys));
      yield keys.flatMap((key, index) =>
        values[index] ? [{ key: key.slice(prefix.length), value: values[index] }] : [],
      );
    }
  }

  async *scanMatches(): AsyncIterable<string[]> {
    const prefix = KEYS.match('');
    for await (const keys of scanKeys(this.redis, prefix)) yield keys.map((key) => key.slice(prefix.length));
  }

  withSnapshot<T>(read: () => Promise<T>): Promise<T> {
    return read();
  }

  async beginImport(): Promise<void> {
    const [[seconds], [beatAt, importing], servers] = await ask(
      Promise.all([
        this.redis.time(),
        this.redis.hmget(KEYS.site, 'beatAt', 'importing'),
        this.redis.hlen(KEYS.servers),
      ]),
    );
    if (servers > 0 && Number(seconds) * 1000 - Number(beatAt) < RECENT_BEAT_MS) {
      throw new HostError('A duelhall server is running on this Redis. Stop it before an import.');
    }
    for (const prefix of importing ? [] : [KEYS.record('player', ''), KEYS.match('')]) {
      if (!(await scanKeys(this.redis, prefix)[Symbol.asyncIterator]().next()).done)
        throw new HostError(NOT_EMPTY);
    }
    await ask(this.redis.hset(KEYS.site, { importing: 1, format: STORE_FORMAT }));
    for await (const keys of scanKeys(this.redis, PREFIX)) {
      const remains = keys.filter((key) => key !== KEYS.site);
      if (remains.length > 0) await ask(this.redis.unlink(remains));
    }
  }

  async finishImport(): Promise<void> {
    await ask(this.redis.hdel(KEYS.site, 'importing'));
  }

  async close(): Promise<void> {
    // If Redis is away, the other servers removeDeadServer this one when they miss its heartbeat.
    if (this.link.subscriber) await this.cluster.leave().catch(() => undefined);
    this.link.subscriber?.disconnect();
    this.redis.disconnect();
  }
}
