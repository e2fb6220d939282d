import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Warnings } from '../../base/warnings.ts';
import { batched } from '../batch.ts';
import { MATCH_TIMER } from '../store.ts';
import type {
  PresenceChange,
  Beat,
  BeatPolicy,
  Commit,
  SetAsideMatch,
  Timer,
  Hint,
  Page,
  Row,
  Store,
  StoredMatch,
  PresenceAnswer,
} from '../store.ts';
import { Cluster } from './cluster.ts';
import { Condition } from './condition.ts';
import { ask, runScript, scanKeys } from './connection.ts';
import { encodeCommits } from './encode-commits.ts';
import type { HintFeed } from './hint-feed.ts';
import { KEYS } from './keys.ts';
import { beginImport, beginMigration, finishImport, finishMigration } from './migration.ts';
import type { Subscription } from './subscription.ts';

/** Redis does nothing else while a script runs, so one stays within a few milliseconds. */
const BATCH_LIMIT = 200;

export interface RedisLink {
  redis: Redis;
  /** Only a server has one. */
  subscription: Subscription | undefined;
  feed: HintFeed;
  server: string;
  channel: string;
  warnings: Warnings;
}

const linesOf = (text: string | null): string[] => text?.split('\n').filter(Boolean) ?? [];

export class RedisStore implements Store {
  private readonly redis: Redis;
  private readonly cluster: Cluster;
  private readonly condition: Condition;
  private readonly revisionPrefix = randomBytes(9).toString('base64url');
  private revisions = 0;

  constructor(private readonly link: RedisLink) {
    this.redis = link.redis;
    this.cluster = new Cluster(link.redis, link.feed, link.server, link.channel, () =>
      link.subscription?.noteGap(),
    );
    this.condition = new Condition(link.redis, link.warnings);
  }

  readonly commit = batched(async (commits: Commit[]) => {
    const { channel, server, feed } = this.link;
    const { keys, values, revisions } = encodeCommits(
      commits,
      () => this.revisionPrefix + (this.revisions++).toString(36),
    );
    const script = this.condition.hasSeenSite ? 'commitToSite' : 'commit';
    const stored = await runScript(this.redis, script, keys, [channel, server, ...values]).catch(
      (error: unknown) => {
        throw this.condition.explain(error);
      },
    );
    return revisions.map((written, index) => {
      if (stored[index] !== '1') return null;
      commits[index]?.hints?.forEach((hint) => feed.emit(hint));
      return written;
    });
  }, BATCH_LIMIT);

  private readonly readKeys = batched(async (requests: string[][]) => {
    // Every site has a string under the last key, so seeing that it was emptied needs no round trip of its own.
    const values = await ask(this.redis.mget([...requests.flat(), KEYS.deadlines]));
    if (values.pop() === null) await this.condition.confirmAbsence();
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
      if (!stored) await this.condition.confirmAbsence();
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

  async read(kind: string, keys: readonly string[]): Promise<(string | null)[]> {
    return keys.length > 0 ? this.readKeys(keys.map((key) => KEYS.record(kind, key))) : [];
  }

  async setAside(id: string): Promise<void> {
    const moves = [KEYS.match(id), KEYS.log(id)].flatMap((key) => [key, KEYS.aside(key)]);
    await runScript(this.redis, 'setAside', [KEYS.timers, ...moves], [`${MATCH_TIMER}:${id}`]);
  }

  async claimTimers(now: number, until: number, limit: number): Promise<Timer[]> {
    return (await runScript(this.redis, 'claimTimers', [KEYS.timers], [now, until, limit])).map((timer) => {
      const colon = timer.indexOf(':');
      return { kind: timer.slice(0, colon), id: timer.slice(colon + 1) };
    });
  }

  async rows(list: string, { offset, limit, reverse, from }: Page): Promise<string[]> {
    if (limit === 0) return [];
    if (from !== undefined)
      return ask(this.redis.zrangebylex(KEYS.list(list), `[${from}`, '+', 'LIMIT', offset, limit));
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
    return this.condition.beat(() => this.cluster.beat(policy, this.condition.hasSeenSite));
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

  countOnline(): Promise<number> {
    return ask(this.redis.hlen(KEYS.online));
  }

  onHint(listener: (hint: Hint) => void): void {
    this.link.feed.listen(listener);
  }

  async *scanRecords(kind: string): AsyncIterable<{ key: string; value: string }[]> {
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

  beginImport(): Promise<void> {
    return beginImport(this.redis);
  }

  finishImport(): Promise<void> {
    return finishImport(this.redis);
  }

  beginMigration(): ReturnType<Store['beginMigration']> {
    return beginMigration(this.redis);
  }

  finishMigration(): Promise<void> {
    return finishMigration(this.redis);
  }

  async listSetAside(): Promise<string[]> {
    const prefix = KEYS.aside(KEYS.match(''));
    const ids = new Set<string>();
    for await (const keys of scanKeys(this.redis, prefix))
      for (const key of keys) ids.add(key.slice(prefix.length));
    return [...ids].sort();
  }

  async readSetAside(id: string): Promise<SetAsideMatch | null> {
    const [match, log] = [KEYS.aside(KEYS.match(id)), KEYS.aside(KEYS.log(id))];
    const [matchType, logType] = await ask(Promise.all([this.redis.type(match), this.redis.type(log)]));
    if (matchType === 'none') return null;
    return {
      snapshot: (matchType === 'hash' && (await ask(this.redis.hget(match, 'snapshot')))) || '',
      log: logType === 'string' ? linesOf(await ask(this.redis.get(log))) : [],
    };
  }

  async removeSetAside(id: string): Promise<void> {
    await ask(this.redis.del([KEYS.match(id), KEYS.log(id)].map(KEYS.aside)));
  }

  async close(): Promise<void> {
    // If Redis is away, the other servers remove this one when they miss its heartbeat.
    if (this.link.subscription) await this.cluster.leave().catch(() => undefined);
    this.link.subscription?.close();
    this.redis.disconnect();
  }
}
