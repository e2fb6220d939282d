import { setTimeout as delay } from 'node:timers/promises';
import { startReplicatedRedis } from '../support/replicated-redis.ts';

/** A store for chaos whose replica can take over. Its `redis` is whichever is the primary at the time. */
export async function newReplicatedStore(random: (below: number) => number) {
  const pair = await startReplicatedRedis(1, 'always');
  const redis = {
    kill: (signal) => pair.primary.kill(signal),
    start: () => pair.primary.start(),
    freeze: () => pair.primary.freeze(),
    thaw: () => pair.primary.thaw(),
  };

  /** The replica has fallen behind when it is promoted. The old primary ends up as the new one's replica. */
  const promotion = (strike: (old) => unknown, goOn: (old) => unknown) => async () => {
    const old = pair.primary;
    pair.cutReplica();
    await delay(100 + random(400));
    await strike(old);
    await pair.promote();
    await goOn(old);
    pair.leadTo(pair.primary);
    await pair.replicate();
  };
  const aWhile = () => delay(500 + random(3000));

  const promotions = {
    'promotion, old primary killed': promotion(
      (old) => old.kill(),
      (old) => {
        pair.leadTo(pair.primary);
        return old.start();
      },
    ),
    'promotion, old primary running': promotion(() => {}, aWhile),
    // As with a stale name in DNS, servers that had found the new primary are led back to the old one.
    'promotion, old primary woken': promotion(
      (old) => old.freeze(),
      async (old) => {
        pair.leadTo(pair.primary);
        await aWhile();
        old.thaw();
        pair.leadTo(old);
        pair.address.cut();
        await aWhile();
      },
    ),
  };
  return { env: pair.env, redis, promotions };
}
