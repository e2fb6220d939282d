import type { Redis } from 'ioredis';
import { StoreUnavailable } from '../../base/errors.ts';
import { ask } from './connection.ts';
import { KEYS, PREFIX } from './keys.ts';

/** A request may sit out one such wait and then its own, and must still be answered within 3 s. */
const WAIT_MS = 1000;

/**
 * Resolves once `wanted` replicas have everything that Redis held when it was called, and gives the era of that.
 * WAIT covers only its own connection's writes, so a PUBLISH goes first: it is replicated, but needs no disk or memory.
 */
export async function waitForReplicas(redis: Redis, wanted: number): Promise<string> {
  const [era, , found] = await ask(
    Promise.all([
      redis.hget(KEYS.site, 'era'),
      redis.publish(`${PREFIX}replicas`, ''),
      redis.wait(wanted, WAIT_MS),
    ]),
  );
  if (found >= wanted) return era ?? '';
  throw new StoreUnavailable(
    `Only ${found} of Redis’s replicas answered, and REDIS_REPLICAS is ${wanted}. Play goes on by itself when they are back, or when REDIS_URL leads to the primary that has them.`,
  );
}
