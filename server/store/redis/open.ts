import type { Redis } from 'ioredis';
import { HostError } from '../../base/errors.ts';
import { checkFormat, UNFINISHED_IMPORT, type Role, type Store } from '../store.ts';
import { ask, connect } from './connection.ts';
import { HintFeed } from './hint-feed.ts';
import { channelOf } from './keys.ts';
import { readSiteState } from './migration.ts';
import { RedisStore } from './redis-store.ts';

/** From INFO, because hosted Redis services often forbid CONFIG. */
async function warnOfLosses(redis: Redis, warn: (message: string) => void): Promise<void> {
  const info = await redis.info().catch(() => '');
  if (!info.includes('aof_enabled:1'))
    warn('Redis is not set to "appendonly yes", so its restart can lose acknowledged moves.');
  if (!info.includes('maxmemory_policy:noeviction')) {
    warn(
      'Redis is not set to "maxmemory-policy noeviction", so it may drop matches and players when it is full.',
    );
  }
}

export async function openRedisStore(
  url: string,
  role: Role,
  server: string,
  warn: (message: string) => void,
): Promise<Store> {
  const redis = await connect(url);
  let subscriber: Redis | undefined;
  try {
    const { format, isImporting, isMigrating } = await readSiteState(redis);
    checkFormat(format, isMigrating, role);
    if (isImporting && role !== 'import') throw new HostError(UNFINISHED_IMPORT);
    const channel = channelOf(redis.options.db ?? 0);
    const feed = new HintFeed(server);
    if (role === 'server') {
      await warnOfLosses(redis, warn);
      subscriber = await connect(url);
      subscriber.on('message', (_channel: string, message: string) => feed.receive(message));
      await ask(subscriber.subscribe(channel));
    }
    return new RedisStore({ redis, subscriber, feed, server, channel });
  } catch (error) {
    redis.disconnect();
    subscriber?.disconnect();
    throw error;
  }
}
