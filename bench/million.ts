import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { hashOf } from '../server/core/base/hash.ts';
import { randomSetup } from '../server/core/base/random.ts';
import { readConfig } from '../server/core/base/config.ts';
import { Warnings } from '../server/core/base/warnings.ts';
import { insertMatch } from '../server/features/matches/match-store.ts';
import { newPlayer } from '../server/features/players/player.ts';
import { PLAYER } from '../server/features/players/player-record.ts';
import { Draft } from '../server/core/store/draft.ts';
import { openStore } from '../server/core/store/open.ts';
import { BUILT_IN_GAMES } from '../shared/games/registry.ts';
import { playMove } from '../shared/match/play.ts';
import { createMatch } from '../shared/match/seating.ts';
import { quickSettings } from '../shared/match/settings.ts';
import { seededRandom } from '../shared/random.ts';
import { scratchFolder } from '../tests/support/cleanup.ts';
import { guess, secret, SECRETS } from '../tests/support/duel.ts';
import { connectPlayer, getJson } from '../tests/support/player.ts';
import { freePort, Process, spawnServer, type StoreKind } from '../tests/support/processes.ts';
import { findProgram } from '../tests/support/programs.js';
import { elapsedMs, median, percentile, round, times } from './measure.ts';

/** BENCH_PLAYERS gives a smaller store, for a quick try. */
const COUNT = Number(process.env.BENCH_PLAYERS ?? 1_000_000);
const BATCH = 2000;
/** They share all the matches, so each has a full page of them. */
const REGULARS = COUNT / 100;

const playerId = (index: number) => `${index.toString(16).padStart(8, '0')}-0000-4000-8000-000000000000`;

function finishedMatch() {
  const moment = { now: 0, server: '' };
  let match = createMatch(
    quickSettings(BUILT_IN_GAMES, 'bulls').value,
    [0, 1].map((seat) => ({ id: playerId(seat), bot: false })),
    randomSetup(),
    moment,
  );
  const log = [...SECRETS.map(secret), guess(SECRETS[1]), guess('0123')].map((action, index) => {
    const played = playMove(
      match,
      { seat: index % 2, turn: index >> 1, action, actionId: `${index}` },
      moment,
    ).value;
    match = played.match;
    return played.entry;
  });
  return { match, log };
}

/** Through the store's own commits. Half the players hold one of two ratings, as those with one match do. */
async function fill(env) {
  const store = await openStore(readConfig(env), 'import', 'bench', new Warnings({ warn() {}, info() {} }));
  const { match, log } = finishedMatch();
  const random = seededRandom('million');
  const start = Date.now() - COUNT;
  for (let from = 0; from < COUNT; from += BATCH) {
    await times(Math.min(BATCH, COUNT - from), async (offset) => {
      const index = from + offset;
      const [id, at, draft] = [playerId(index), start + index, new Draft(store)];
      const rating = index % 2 ? [1662.31, 1337.69][random(2)] : 1000 + random(100_000) / 100;
      const ratings = {
        bulls: {
          rating,
          deviation: index % 2 ? 290 : 80,
          volatility: 0.06,
          wins: 1,
          losses: 0,
          draws: 0,
          at,
        },
      };
      draft.put(PLAYER, id, {
        ...newPlayer(id, `Player ${index}`),
        named: true,
        admin: index === 0,
        joinedAt: at,
        namedAt: at,
        devices: [{ tokenHash: hashOf(id), label: 'Safari · iPhone', seenAt: at }],
        ratings,
      });
      const seats = [index, index + 1].map((each) => ({ id: playerId(each % REGULARS), bot: false }));
      insertMatch(draft, { ...match, id: index.toString(36).padStart(8, '0'), seats, date: at }, null, log);
      await store.commit(draft.toCommit());
    });
  }
  await store.close();
}

export async function startLargeRedis(dir: string) {
  const port = await freePort();
  const args = [
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--dir',
    dir,
    '--save',
    '',
    '--rdbcompression',
    'no',
  ];
  await new Process(findProgram('redis'), args, /Ready to accept/).start(300_000);
  return `redis://127.0.0.1:${port}`;
}

/** Filling takes minutes. With BENCH_KEEP set to a folder, the stores stay there for the next run. */
export async function largeStore(kind: StoreKind) {
  const folder = join(process.env.BENCH_KEEP ?? scratchFolder(), kind);
  mkdirSync(folder, { recursive: true });
  const env = kind === 'redis' ? { REDIS_URL: await startLargeRedis(folder) } : { DATA_DIR: folder };
  if (!existsSync(join(folder, 'filled'))) {
    await fill(env);
    const redis = env.REDIS_URL && new Redis(env.REDIS_URL);
    await redis?.save().finally(() => redis.disconnect());
    writeFileSync(join(folder, 'filled'), '');
  }
  return env;
}

export async function million(kind: StoreKind) {
  const env = await largeStore(kind);
  let server;
  const startMs = await elapsedMs(async () => (server = await spawnServer({ ...env, RATE_LIMIT: 'off' })));
  const random = seededRandom('reads');
  const admin = await connectPlayer(server.url, { token: playerId(0) });
  const get = async (path: string) => (await getJson(server.url, `api/${path}`)).body;
  async function sample(ask: () => Promise<unknown>, isFull: (body) => boolean) {
    const samples = [];
    for (let count = 0; count < 300; count++) {
      const ms = await elapsedMs(async () => {
        if (!isFull(await ask())) throw new Error(`Wrong answer to ${ask}`);
      });
      if (count >= 100) samples.push(ms);
    }
    return `${round(median(samples), 1)} / ${round(percentile(samples, 0.95), 1)}`;
  }
  return {
    'start ms': round(startMs),
    'leaderboard page p50 / p95 ms': await sample(
      () => get(`leaderboards/bulls?offset=${random(COUNT - 50)}`),
      (body) => body.total === COUNT && body.entries.length === 50,
    ),
    'rank p50 / p95 ms': await sample(
      () => get(`players/${playerId(random(COUNT))}`),
      (body) => body.ratings.bulls.rank > 0,
    ),
    'matches p50 / p95 ms': await sample(
      () => get(`players/${playerId(random(REGULARS))}/matches`),
      (body) => body.matches.length === 20,
    ),
    'name search p50 / p95 ms': await sample(
      () => admin.send('admin:players', { query: `ＰLAYER ${1 + random(COUNT / 100 - 1)}`, limit: 50 }),
      (ack) => ack.players.length === 50,
    ),
    'overview p50 / p95 ms': await sample(
      () => admin.send('admin:overview'),
      (ack) => ack.overview.days.length > 0,
    ),
  };
}
