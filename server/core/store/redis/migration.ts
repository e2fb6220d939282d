import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { HostError } from '../../base/errors.ts';
import { FORMAT_1_LEFTOVERS, NOT_EMPTY, STORE_FORMAT, type BackupStore } from '../store.ts';
import { ask, runScript, scanKeys } from './connection.ts';
import { KEYS, PREFIX } from './keys.ts';

/** Servers beat each second. */
const RECENT_BEAT_MS = 3000;
/** The sorted sets of format 1 that are made strings, so that its scripts fail. */
const CLOSED_KEYS = [KEYS.deadlines, ...FORMAT_1_LEFTOVERS.lists.map(KEYS.list)];

interface SiteState {
  /** 0 for a Redis that no duelhall has used. */
  format: number;
  isImporting: boolean;
  isMigrating: boolean;
}

export async function readSiteState(redis: Redis): Promise<SiteState> {
  const [stored, importing, importUnfinished, migrating] = await ask(
    redis.hmget(KEYS.site, 'format', 'importing', 'importUnfinished', 'migrating'),
  );
  const format = Number(stored);
  // From format 2 on `importing` is always set, to shut format 1 out.
  return { format, isImporting: !!(format < 2 ? importing : importUnfinished), isMigrating: !!migrating };
}

async function removeKeys(redis: Redis, prefix: string, kept: readonly string[] = []): Promise<void> {
  for await (const keys of scanKeys(redis, prefix)) {
    const removed = keys.filter((key) => !kept.includes(key));
    if (removed.length > 0) await ask(redis.unlink(removed));
  }
}

export function beginMigration(redis: Redis): ReturnType<BackupStore['beginMigration']> {
  const keys = [KEYS.site, KEYS.servers, ...CLOSED_KEYS];
  return runScript(redis, 'beginMigration', keys, [STORE_FORMAT, RECENT_BEAT_MS, KEYS.presence('')]);
}

export async function finishMigration(redis: Redis): Promise<void> {
  await removeKeys(redis, KEYS.record(FORMAT_1_LEFTOVERS.kind, ''));
  await ask(redis.hdel(KEYS.site, 'migrating'));
}

export async function beginImport(redis: Redis): Promise<void> {
  const [[seconds], beatAt, servers] = await ask(
    Promise.all([redis.time(), redis.hget(KEYS.site, 'beatAt'), redis.hlen(KEYS.servers)]),
  );
  const running = new HostError('A duelhall server is running on this Redis. Stop it before an import.');
  if (servers > 0 && Number(seconds) * 1000 - Number(beatAt) < RECENT_BEAT_MS) throw running;
  const { isImporting } = await readSiteState(redis);
  for (const prefix of isImporting ? [] : [KEYS.record('player', ''), KEYS.match('')]) {
    if (!(await scanKeys(redis, prefix)[Symbol.asyncIterator]().next()).done) throw new HostError(NOT_EMPTY);
  }
  await ask(redis.hset(KEYS.site, 'importUnfinished', 1));
  if ((await beginMigration(redis)) === 'older_servers') throw running;
  await removeKeys(redis, PREFIX, [KEYS.site, ...CLOSED_KEYS]);
}

export async function finishImport(redis: Redis): Promise<void> {
  // No era leads to this one, so a server that was cut off meanwhile learns that what it saw has gone.
  await ask(redis.hset(KEYS.site, 'era', randomUUID()));
  await ask(redis.hdel(KEYS.site, 'importUnfinished', 'migrating'));
}
