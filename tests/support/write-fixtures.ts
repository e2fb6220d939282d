// Writes one site in every stored format, for a new format version: npx tsx tests/support/write-fixtures.ts FOLDER
// The fixtures of a released format are never written again.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { cleanUp } from './cleanup.ts';
import { furnish, publicFace } from './furnished.ts';
import { furnishHall } from './furnished-hall.ts';
import { runCli, startRedis } from './processes.ts';
import { startSite } from './site.ts';

const folder = process.argv[2];
mkdirSync(folder);
try {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
  const keys = await furnish(site);
  const hall = await furnishHall(site, keys);
  writeFileSync(
    join(folder, 'expected.json'),
    `${JSON.stringify({ keys, face: await publicFace(site, keys), hall })}\n`,
  );
  await site.stop();
  copyFileSync(join(site.env.DATA_DIR, 'duelhall.db'), join(folder, 'duelhall.db'));
  await runCli(['export', join(folder, 'export.jsonl')], site.storeEnv);

  // As the commands of an append-only file, which every version of Redis reads.
  const { url } = await startRedis();
  await runCli(['import', join(folder, 'export.jsonl')], { REDIS_URL: url });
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
  writeFileSync(join(folder, 'redis.aof'), commands.map(encode).join(''));
} finally {
  await cleanUp();
}
