import type { Role, Store } from './store.ts';

export interface StoreAddress {
  dataDir: string;
  redisUrl: string | undefined;
}

/** Loads only the driver that is used, so a Redis host needs no SQLite binary for its platform. */
export async function openStore(
  { dataDir, redisUrl }: StoreAddress,
  role: Role,
  server: string,
  warn: (message: string) => void,
): Promise<Store> {
  if (redisUrl === undefined) return (await import('./sqlite/open.ts')).openSqliteStore(dataDir, role, warn);
  return (await import('./redis/open.ts')).openRedisStore(redisUrl, role, server, warn);
}
