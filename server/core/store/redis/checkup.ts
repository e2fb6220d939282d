import type { Redis } from 'ioredis';
import type { Warnings } from '../../base/warnings.ts';

const NEARLY_FULL = 0.9;

/** Warns of settings under which Redis loses data, and of one that is filling up. From INFO, since hosted services often forbid CONFIG. */
export async function checkUp(redis: Redis, warnings: Warnings): Promise<void> {
  const info = await redis.info().catch(() => '');
  // The heartbeat reports a Redis that is away.
  if (redis.status !== 'ready') return;
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  const [appendOnly, policy] = [field('aof_enabled'), field('maxmemory_policy')];

  if (appendOnly === undefined || policy === undefined)
    warnings.raise(
      'redis_unchecked',
      'duelhall could not check how Redis is set, since INFO does not say. It needs an append-only file, and must evict nothing.',
    );
  else warnings.clear('redis_unchecked', 'The settings of Redis can be checked now.');

  if (appendOnly === '0')
    warnings.raise(
      'redis_not_durable',
      'Redis is not set to "appendonly yes", so its restart can lose acknowledged moves.',
    );
  else if (appendOnly) warnings.clear('redis_not_durable', 'Redis now keeps an append-only file.');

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
