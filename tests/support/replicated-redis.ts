import { Redis } from 'ioredis';
import { startRedis } from './processes.ts';
import { startRelay } from './relay.ts';
import { eventually } from './waiting.ts';

const portOf = ({ url }) => Number(new URL(url).port);

/** One command, on a connection of its own. */
export async function tell({ url }, command: string, ...args: (string | number)[]) {
  const client = new Redis(url).on('error', () => {});
  return client.call(command, ...args).finally(() => client.disconnect());
}

/** A primary and a replica, with an address for servers that follows the primary when it is told to. */
export async function startReplicatedRedis(replicas: number, appendfsync = 'no') {
  const start = () => startRedis(appendfsync, undefined, ['--repl-diskless-sync-delay', '0']);
  const [primary, replica] = await Promise.all([start(), start()]);
  const [address, link] = await Promise.all([startRelay(portOf(primary)), startRelay(0)]);
  const pair = {
    primary,
    replica,
    address,
    env: { REDIS_URL: `redis://127.0.0.1:${address.port}`, REDIS_REPLICAS: String(replicas) },
    /** Waits until the replica has caught up. */
    async replicate() {
      link.target = portOf(pair.primary);
      await tell(pair.replica, 'REPLICAOF', '127.0.0.1', link.port);
      await eventually(async () => /master_link_status:up/.test(await tell(pair.replica, 'INFO')));
      await tell(pair.primary, 'WAIT', 1, 0);
    },
    /** From now on the replica gets nothing. */
    cutReplica() {
      link.target = 0;
      link.cut();
    },
    /** The old primary is not told, and servers that are connected to it stay so. */
    async promote() {
      await tell(pair.replica, 'REPLICAOF', 'NO', 'ONE');
      [pair.primary, pair.replica] = [pair.replica, pair.primary];
    },
    leadTo: (node) => (address.target = portOf(node)),
  };
  await pair.replicate();
  return pair;
}
