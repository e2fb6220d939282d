import { HOUR_MS } from '../../../shared/time.ts';
import { HostError } from '../base/errors.ts';
import type { Warnings } from '../base/warnings.ts';
import type { Role, Store } from './store.ts';

export interface StoreAddress {
  dataDir: string;
  redisUrl: string | undefined;
  redisReplicas: number;
}

/** Without any password. */
export function describeStore({ dataDir, redisUrl }: StoreAddress): string {
  return redisUrl === undefined ? dataDir : `Redis at ${new URL(redisUrl).host}`;
}

/** A wrong folder or a forgotten setting looks just like a first start, so the host is told. */
export async function announceIfNew(store: Store, address: StoreAddress, warnings: Warnings): Promise<void> {
  if ((await store.lastMatchTime()) !== null) return;
  const message = `The store in ${describeStore(address)} is new and empty. If you expected players and matches, check DATA_DIR and REDIS_URL.`;
  warnings.raise('store_new', message, HOUR_MS);
}

/** Only libsql can fail to load: it is optional, has no binary for some platforms, and needs a runtime on Windows. */
function explainLoadFailure(error: unknown): HostError {
  const [cause] = (error instanceof Error ? error.message : String(error)).split('\n');
  return new HostError(
    `Node ${process.versions.node} has no SQLite that duelhall can use, and libsql cannot be loaded in its place (${cause}). Use Node 22.16 or later, or set REDIS_URL.`,
  );
}

/** Loads only the driver that is used, so a Redis host needs no SQLite binary for its platform. */
export async function openStore(
  { dataDir, redisUrl, redisReplicas }: StoreAddress,
  role: Role,
  server: string,
  warnings: Warnings,
  distUrl = new URL('../../../', import.meta.url),
): Promise<Store> {
  if (redisUrl !== undefined)
    return (await import('./redis/open.ts')).openRedisStore(redisUrl, redisReplicas, role, server, warnings);
  const { openSqliteStore } = await import('./sqlite/open.ts').catch((error: unknown) => {
    throw explainLoadFailure(error);
  });
  return openSqliteStore(dataDir, role, warnings, distUrl);
}
