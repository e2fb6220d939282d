import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { StoreUnavailable } from '../../base/errors.ts';
import { batched } from '../batch.ts';
import type { Snapshot, StoredMatch } from '../store.ts';
import { ask, runScript, scanKeys } from './connection.ts';
import { KEYS, linesOf, UNREADABLE_MATCH } from './keys.ts';
import type { Primary } from './primary.ts';

/** Commits stop saving old values this long after an export has died. */
const LEASE_MS = 60_000;
const RENEW_MS = 5000;
const KEYS_PER_READ = 200;

/**
 * The matches and records as they were at one instant, while play goes on. For as long as the lease lasts, a commit
 * saves the old value of each key that it is the first to change, and those are read in place of the new ones.
 */
class RedisSnapshot implements Snapshot {
  constructor(
    private readonly redis: Redis,
    private readonly saved: string,
    private readonly matchTime: number | null,
    private readonly checkConnection: () => void,
  ) {}

  /** A value starts with a letter for its type: see `valueOf` in scripts.ts. */
  private readonly readKey = batched(async (keys: string[]) => {
    const values = await runScript(this.redis, 'readSnapshot', [this.saved, ...keys], []);
    this.checkConnection();
    if (values) return values;
    throw new StoreUnavailable(`The export stood still for ${LEASE_MS / 1000} s, or Redis was emptied.`);
  }, KEYS_PER_READ);

  private async readString(key: string): Promise<string | null> {
    const value = await this.readKey(key);
    return value.startsWith('s') ? value.slice(1) : null;
  }

  lastMatchTime(): Promise<number | null> {
    return Promise.resolve(this.matchTime);
  }

  async readMatch(id: string): Promise<StoredMatch | null> {
    const [match, log] = await Promise.all([this.readKey(KEYS.match(id)), this.readString(KEYS.log(id))]);
    if (match === '') return null;
    const [, revision, covered, snapshot] = /^h(\S+) (\d+) (.*)$/s.exec(match) ?? [];
    if (revision === undefined || snapshot === undefined) return UNREADABLE_MATCH;
    return { revision, snapshot, tail: linesOf(Buffer.from(log ?? '').toString('utf8', Number(covered))) };
  }

  async readLog(id: string): Promise<string[]> {
    return linesOf(await this.readString(KEYS.log(id)));
  }

  scanMatches(): AsyncIterable<string[]> {
    return this.scan(KEYS.match(''));
  }

  async *scanRecords(kind: string): AsyncIterable<{ key: string; value: string }[]> {
    for await (const keys of this.scan(KEYS.record(kind, ''))) {
      const values = await Promise.all(keys.map((key) => this.readString(KEYS.record(kind, key))));
      yield keys.flatMap((key, index) => (values[index] ? [{ key, value: values[index] }] : []));
    }
  }

  /** What follows the prefix, once for each key. A key that the first scan missed was removed, and so is saved. */
  private async *scan(prefix: string): AsyncIterable<string[]> {
    const given = new Set<string>();
    for (const hash of [undefined, this.saved]) {
      for await (const keys of scanKeys(this.redis, prefix, hash)) {
        const names = [...new Set(keys)]
          .map((key) => key.slice(prefix.length))
          .filter((name) => !given.has(name));
        for (const name of names) given.add(name);
        yield names;
      }
    }
    // The saved keys must have been there to the end of the scan.
    await this.readKey(KEYS.probe);
  }
}

export async function withSnapshot<T>(
  redis: Redis,
  primary: Primary,
  read: (snapshot: Snapshot) => Promise<T>,
): Promise<T> {
  const saved = KEYS.snapshot(randomUUID());
  const { connection } = primary;
  const renewing = setInterval(() => void redis.pexpire(saved, LEASE_MS).catch(() => undefined), RENEW_MS);
  try {
    const [beatAt, downtime] = await primary.run(() =>
      runScript(redis, 'beginSnapshot', [KEYS.site, KEYS.snapshots, saved], [LEASE_MS]),
    );
    const matchTime = beatAt ? Number(beatAt) - Number(downtime) : null;
    // A scan's cursor means nothing to another Redis.
    return await read(new RedisSnapshot(redis, saved, matchTime, () => primary.checkConnection(connection)));
  } finally {
    clearInterval(renewing);
    // If this fails, the lease runs out.
    await ask(Promise.all([redis.unlink(saved), redis.srem(KEYS.snapshots, saved)])).catch(() => undefined);
  }
}
