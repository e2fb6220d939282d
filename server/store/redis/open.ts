import type { Redis } from 'ioredis';
import { checkFormat, HostError, UNFINISHED_IMPORT, type Role, type Store } from '../store.ts';
import { ask, connect } from './connection.ts';
import { HintFeed } from './hint-feed.ts';
import { channelOf, KEYS } from './keys.ts';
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
    const [format, importing] = await ask(redis.hmget(KEYS.site, 'format', 'importing'));
    checkFormat(Number(format));
    if (importing && role !== 'import') throw new HostError(UNFINISHED_IMPORT);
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
