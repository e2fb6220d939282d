import type { Redis } from 'ioredis';
import { z } from 'zod';
import type { Warnings } from '../../base/warnings.ts';

const NEARLY_FULL = 0.9;

async function readFlushing(redis: Redis): Promise<string | undefined> {
  const answer = await redis.config('GET', 'appendfsync').catch(() => []);
  return z.tuple([z.string(), z.string()]).safeParse(answer).data?.[1];
}

/** Warns of settings under which Redis loses data, and of one that is filling up. From INFO where it says, since hosted services often forbid CONFIG. */
export async function checkUp(redis: Redis, replicas: number, warnings: Warnings): Promise<void> {
  const info = await redis.info().catch(() => '');
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  const [appendOnly, policy] = [field('aof_enabled'), field('maxmemory_policy')];
  const flushing = appendOnly === '1' ? await readFlushing(redis) : appendOnly && 'never';
  // The heartbeat reports a Redis that is away.
  if (redis.status !== 'ready') return;

  if (flushing === undefined || policy === undefined)
    warnings.raise(
      'redis_unchecked',
      'duelhall could not check how Redis is set, since INFO or CONFIG GET does not say. It needs "appendonly yes" and "appendfsync always", and must evict nothing.',
    );
  else warnings.clear('redis_unchecked', 'The settings of Redis can be checked now.');

  if (flushing === 'always') warnings.clear('redis_not_durable', 'Redis now flushes every change.');
  else if (flushing)
    warnings.raise(
      'redis_not_durable',
      'Redis is not set to both "appendonly yes" and "appendfsync always", so a crash or a power cut can lose acknowledged moves.',
    );

  const connected = Number(field('connected_slaves'));
  if (connected > replicas)
    warnings.raise(
      'redis_replicas',
      `Redis has more replicas (${connected}) than REDIS_REPLICAS (${replicas}), so a failover can lose acknowledged moves. Set REDIS_REPLICAS=${connected}.`,
    );
  else if (connected <= replicas)
    warnings.clear('redis_replicas', 'Redis has no more replicas than REDIS_REPLICAS.');

  if (policy === 'noeviction') warnings.clear('redis_evicts', 'Redis now evicts nothing.');
  else if (policy)
    warnings.raise(
      'redis_evicts',
      'Redis is not set to "maxmemory-policy noeviction", so it may drop matches and players when it is full.',
    );

  const share = Number(field('used_memory')) / (Number(field('maxmemory')) || Infinity);
  if (share >= NEARLY_FULL)
    warnings.raise(
      'redis_nearly_full',
      `Redis has used ${Math.floor(share * 100)}% of its maxmemory, and play stops when it is full. Raise that, or lower KEEP_MATCHES_DAYS.`,
    );
  else if (share < NEARLY_FULL) warnings.clear('redis_nearly_full', 'Redis has room again.');
}
