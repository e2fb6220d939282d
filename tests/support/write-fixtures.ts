// Has a release write one site on each store: node scripts/run-script.js tests/support/write-fixtures.ts FORMAT FOLDER
// The fixtures of a release are never written again.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { cleanUp } from './cleanup.ts';
import { furnish, publicFace } from './furnished.ts';
import { furnishCorners } from './furnished-corners.ts';
import { furnishCups } from './furnished-cups.ts';
import { furnishHall } from './furnished-hall.ts';
import { newStore, type StoreKind } from './processes.ts';
import { buildRelease } from './release-build.js';
import { releaseOf } from './release.ts';

/** As the commands of an append-only file, which every version of Redis reads. Nothing in it expires. */
async function dumpRedis(url: string): Promise<string> {
  const redis = new Redis(url);
  const readers = {
    string: async (key) => ['SET', key, await redis.get(key)],
    hash: async (key) => ['HSET', key, ...Object.entries(await redis.hgetall(key)).flat()],
    zset: async (key) => ['ZADD', key, ...(await redis.zrange(key, 0, -1, 'WITHSCORES')).reverse()],
  };
  const commands = await Promise.all(
    (await redis.keys('*')).sort().map(async (key) => readers[await redis.type(key)](key)),
  );
  redis.disconnect();
  const encode = (words) =>
    `*${words.length}\r\n${words.map((word) => `$${Buffer.byteLength(word)}\r\n${word}\r\n`).join('')}`;
  return commands.map(encode).join('');
}

async function writeSite(release, kind: StoreKind, folder: string) {
  mkdirSync(folder, { recursive: true });
  const { env } = await newStore(kind);
  const site = await release.spawn({ ...env, RATE_LIMIT: 'off' });
  const corners = await furnishCorners(site);
  const keys = await furnish(site);
  const hall = await furnishHall(site, keys);
  const cups = await furnishCups(site);
  const expected = { keys, face: await publicFace(site, keys), hall, cups, corners };
  writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected)}\n`, { flag: 'wx' });
  await site.command(['admin']);
  // Killed, so that the store also holds what a clean stop would clear away.
  await site.kill();
  await site.command(['export', join(folder, 'export.jsonl')]);
  if (kind === 'sqlite') copyFileSync(join(env.DATA_DIR, 'duelhall.db'), join(folder, 'duelhall.db'));
  else writeFileSync(join(folder, 'appendonly.aof'), await dumpRedis(env.REDIS_URL));
}

const [format, folder] = [Number(process.argv[2]), process.argv[3]];
buildRelease(format);
try {
  for (const kind of ['sqlite', 'redis'] as const)
    await writeSite(releaseOf(format), kind, join(folder, kind));
} finally {
  await cleanUp();
}
