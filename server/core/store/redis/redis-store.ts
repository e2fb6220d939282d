import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';
import { StoreUnavailable } from '../../base/errors.ts';
import type { Warnings } from '../../base/warnings.ts';
import { batched } from '../batch.ts';
import { Pace } from '../pace.ts';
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
  Snapshot,
  Store,
  StoredMatch,
  PresenceAnswer,
} from '../store.ts';
import { Cluster } from './cluster.ts';
import { Condition } from './condition.ts';
import { ask, runScript, scanKeys } from './connection.ts';
import { encodeCommits } from './encode-commits.ts';
import type { HintFeed } from './hint-feed.ts';
import { KEYS, linesOf, UNREADABLE_MATCH } from './keys.ts';
import { beginImport, beginMigration, finishImport, finishMigration } from './migration.ts';
import type { Primary } from './primary.ts';
import { withSnapshot } from './snapshot.ts';
import type { Subscription } from './subscription.ts';

/** Redis does nothing else while a script runs, so one stays within a few milliseconds. */
const BATCH_LIMIT = 200;

export interface RedisLink {
  redis: Redis;
  primary: Primary;
  replicas: number;
  /** Only a server has one. */
  subscription: Subscription | undefined;
  feed: HintFeed;
  server: string;
  channel: string;
  warnings: Warnings;
}

export class RedisStore implements Store {
  private readonly redis: Redis;
  private readonly primary: Primary;
  private readonly cluster: Cluster;
  private readonly condition: Condition;
  private readonly revisionPrefix = randomBytes(9).toString('base64url');
  private revisions = 0;

  constructor(private readonly link: RedisLink) {
    this.redis = link.redis;
    this.primary = link.primary;
    this.cluster = new Cluster(link.redis, link.primary, link.feed, link.server, link.channel, () =>
      link.subscription?.noteGap(),
    );
    this.condition = new Condition(link.redis, link.replicas, link.warnings);
  }

  /** For a command whose answer somebody may hear of. */
  private query<T>(command: (redis: Redis) => Promise<T>): Promise<T> {
    return this.primary.run(() => ask(command(this.redis)));
  }

  readonly commit = batched(
    async (commits: Commit[]) => {
      const { channel, server, feed } = this.link;
      const { keys, values, revisions } = encodeCommits(
        commits,
        () => this.revisionPrefix + (this.revisions++).toString(36),
      );
      const script = this.condition.hasSeenSite ? 'commitToSite' : 'commit';
      const [stored, mark] = await this.primary
        .run(() => runScript(this.redis, script, keys, [channel, server, ...values]))
        .catch((error: unknown) => {
          // They may have been stored all the same, and a server hears its own hints only from here.
          if (commits.some(({ hints }) => hints?.length)) feed.emit({ kind: 'missed' });
          throw this.condition.explain(error);
        });
      if (mark) this.primary.note(mark);
      return revisions.map((written, index) => {
        if (stored[index] !== '1') return null;
        commits[index]?.hints?.forEach((hint) => feed.emit(hint));
        return written;
      });
    },
    BATCH_LIMIT,
    new Pace(),
  );

  private readonly readKeys = batched(async (requests: string[][]) => {
    // Every site has a string under the last key, so seeing that it was emptied needs no round trip of its own.
    const values = await this.query((redis) => redis.mget([...requests.flat(), KEYS.deadlines]));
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

  private readonly readMatches = batched(async (ids: string[]) => {
    const keys = ids.flatMap((id) => [KEYS.match(id), KEYS.log(id)]);
    const found = await this.primary.run(() => runScript(this.redis, 'readMatches', keys, []));
    if (found.includes(null)) await this.condition.confirmAbsence();
    return found;
  }, BATCH_LIMIT);

  async readMatch(id: string): Promise<StoredMatch | null> {
    const stored = await this.readMatches(id);
    if (typeof stored !== 'string')
      return stored && { revision: stored[0], snapshot: stored[1], tail: linesOf(stored[2]) };
    if (stored.includes('WRONGTYPE')) return UNREADABLE_MATCH;
    throw new StoreUnavailable(`Redis: ${stored}`);
  }

  async readLog(id: string): Promise<string[]> {
    return linesOf(await this.query((redis) => redis.get(KEYS.log(id))));
  }

  async read(kind: string, keys: readonly string[]): Promise<(string | null)[]> {
    return keys.length > 0 ? this.readKeys(keys.map((key) => KEYS.record(kind, key))) : [];
  }

  async setAside(id: string): Promise<void> {
    const moves = [KEYS.match(id), KEYS.log(id)].flatMap((key) => [key, KEYS.aside(key)]);
    await this.primary.run(() =>
      runScript(this.redis, 'setAside', [KEYS.timers, ...moves], [`${MATCH_TIMER}:${id}`]),
    );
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
      return this.query((redis) =>
        redis.zrangebylex(KEYS.list(list), `[${from}`, '+', 'LIMIT', offset, limit),
      );
    const range = [KEYS.list(list), offset, String(offset + limit - 1)] as const;
    return this.query((redis) => (reverse ? redis.zrevrange(...range) : redis.zrange(...range)));
  }

  countRows(list: string): Promise<number> {
    return this.query((redis) => redis.zcard(KEYS.list(list)));
  }

  rankOf({ list, row }: Row): Promise<number | null> {
    return this.query((redis) => redis.zrank(KEYS.list(list), row));
  }

  beat(policy: BeatPolicy): Promise<Beat> {
    return this.condition.beat(() => this.cluster.beat(policy, this.condition));
  }

  async lastMatchTime(): Promise<number | null> {
    const [beatAt, downtime] = await ask(this.redis.hmget(KEYS.site, 'beatAt', 'downtime'));
    return beatAt ? Number(beatAt) - Number(downtime) : null;
  }

  async setMatchTime(now: number): Promise<void> {
    await runScript(this.redis, 'setMatchTime', [KEYS.site], [now]);
  }

  setPresence(change: PresenceChange, now: number): Promise<void> {
    return this.primary.run(() => this.cluster.setPresence(change, now));
  }

  getPresence(playerIds: readonly string[], matchIds: readonly string[]): Promise<PresenceAnswer> {
    return this.locate([playerIds, matchIds]);
  }

  hasPageInView(playerId: string): Promise<boolean> {
    return this.cluster.hasPageInView(playerId);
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
      const values = await this.query((redis) => redis.mget(keys));
      yield keys.flatMap((key, index) =>
        values[index] ? [{ key: key.slice(prefix.length), value: values[index] }] : [],
      );
    }
  }

  async *scanMatches(): AsyncIterable<string[]> {
    const prefix = KEYS.match('');
    for await (const keys of scanKeys(this.redis, prefix)) yield keys.map((key) => key.slice(prefix.length));
  }

  withSnapshot<T>(read: (snapshot: Snapshot) => Promise<T>): Promise<T> {
    return withSnapshot(this.redis, this.primary, read);
  }

  beginImport(): Promise<void> {
    return beginImport(this.redis);
  }

  finishImport(): Promise<void> {
    return this.primary.run(() => finishImport(this.redis));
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
