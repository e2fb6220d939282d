import { HostError } from '../../base/errors.ts';
import type { Warnings } from '../../base/warnings.ts';
import { checkFormat, UNFINISHED_IMPORT, type Role, type Store } from '../store.ts';
import { checkUp } from './checkup.ts';
import { connect, waitUntilLoaded } from './connection.ts';
import { HintFeed } from './hint-feed.ts';
import { channelOf } from './keys.ts';
import { readSiteState } from './migration.ts';
import { Primary } from './primary.ts';
import { RedisStore } from './redis-store.ts';
import { Subscription } from './subscription.ts';

/** ioredis passes over a database's name, so sites with different names would share one store. */
function checkDatabaseName(url: string, database: number, hasStore: boolean): void {
  if (/^\/?\d*\/?$/.test(new URL(url).pathname)) return;
  const found = hasStore
    ? ` There is a store in database ${database}: to use it, end REDIS_URL in /${database}.`
    : '';
  // Not quoted: a password with a slash in it ends up there.
  throw new HostError(
    `REDIS_URL ends in a name, but Redis’s databases have numbers, as in redis://host:6379/2.${found}`,
  );
}

export async function openRedisStore(
  url: string,
  replicas: number,
  role: Role,
  server: string,
  warnings: Warnings,
): Promise<Store> {
  const redis = await connect(url);
  let subscription: Subscription | undefined;
  try {
    await waitUntilLoaded(redis);
    const { format, isImporting, isMigrating } = await readSiteState(redis);
    // A name is read as NaN.
    const database = Number(redis.options.db) || 0;
    checkDatabaseName(url, database, format > 0);
    checkFormat(format, isMigrating, role);
    if (isImporting && role !== 'import') throw new HostError(UNFINISHED_IMPORT);
    const channel = channelOf(database);
    const primary = new Primary(redis, {
      replicas,
      beginsEras: role === 'server' || role === 'admin',
      onRewound: () => feed.emit({ kind: 'rewound' }),
    });
    const feed: HintFeed = new HintFeed(server, primary);
    if (role === 'server') {
      await checkUp(redis, replicas, warnings);
      subscription = new Subscription(await connect(url), channel, feed, warnings);
      await subscription.subscribe();
      // Both connections must be to the same Redis.
      redis.on('close', () => subscription?.reconnect());
    }
    return new RedisStore({ redis, primary, replicas, subscription, feed, server, channel, warnings });
  } catch (error) {
    redis.disconnect();
    subscription?.close();
    throw error;
  }
}
