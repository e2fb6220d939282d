import { fileURLToPath } from 'node:url';
import { setTimeout as delay } from 'node:timers/promises';
import { PINGS } from '../server/core/socket/pings.ts';
import { freePort, Process, type StoreKind } from '../tests/support/processes.ts';
import { eventually } from '../tests/support/waiting.ts';
import { cpuMs, elapsedMs, inBatches, median, memoryMb, round, startServer, times } from './measure.ts';
import { MOVES, seatTable } from './table.ts';
import { connectWire } from './wire.ts';

const PROBE = ['--expose-gc', '--import', new URL('heap-probe.js', import.meta.url).href];

export async function startBare() {
  const port = await freePort();
  const script = fileURLToPath(new URL('peers/bare-server.js', import.meta.url));
  const server = await new Process(process.execPath, [script], /ready/, { PORT: String(port) }).start();
  return { url: `http://127.0.0.1:${port}/`, pids: [server.pid] };
}

async function heapMb(server) {
  const from = server.output.length;
  server.child.kill('SIGUSR2');
  return Number((await eventually(() => /heap (\d+)\n/.exec(server.output.slice(from))))[1]) / 2 ** 20;
}

/** 10,000 connected players in 5,000 matches in which nobody moves, over two rounds of pings. */
export async function idle(kind: StoreKind) {
  const players = Number(process.env.BENCH_PLAYERS ?? 10_000);
  const server = await startServer(kind, {}, PROBE);
  const before = { heap: await heapMb(server), resident: memoryMb(server.pid, 'VmRSS') };
  await inBatches(players / 2, async () => {
    const table = await seatTable(server.url);
    await table.create();
    for (const move of MOVES.slice(0, 2)) await table.move(move);
  });
  const heap = await heapMb(server);
  // In the first round V8 is still tidying up after the arrivals, so the second is reported too.
  const shares = [];
  for (let count = 0; count < 2; count++) {
    const cpuBefore = cpuMs(server.pids);
    const ms = await elapsedMs(() => delay(PINGS.crowdedMs));
    shares.push(round(((cpuMs(server.pids) - cpuBefore) / ms) * 100, 1));
  }
  return {
    'resident KB/player': round(((memoryMb(server.pid, 'VmRSS') - before.resident) * 1024) / players, 1),
    'heap KB/player': round(((heap - before.heap) * 1024) / players, 1),
    '% of a core, first round': shares[0],
    '% of a core, next round': shares[1],
  };
}

const CROWD = 2000;

/** Seats a match with its crowd. `play` makes a move, and notes when the players and the last spectator had it. */
async function gather(url: string) {
  const table = await seatTable(url);
  await table.create();
  const fans = await inBatches(CROWD, () => connectWire(url));
  let [updates, onUpdate] = [0, () => {}];
  // Parsing a whole crowd's views on one core would take longer than sending them.
  for (const fan of fans) fan.onEventFrame = () => onUpdate(++updates);
  await Promise.all(fans.map((fan) => fan.ask('match:watch', { id: table.id })));
  await delay(4000);

  const [acks, lasts] = [[], []];
  async function play(move) {
    const target = updates + CROWD;
    const everyone = new Promise((resolve) => (onUpdate = (count) => count === target && resolve()));
    lasts.push(await elapsedMs(async () => acks.push(await elapsedMs(() => table.move(move))) && everyone));
    await delay(30);
  }
  return { updatesOnArrival: updates / CROWD, acks, lasts, play };
}

/** The two servers take turns, move by move, so that a slow moment slows both. */
export async function spectators(kind: StoreKind) {
  const own = await gather((await startServer(kind)).url);
  const bare = await gather((await startBare()).url);
  for (const move of MOVES) for (const crowd of [own, bare]) await crowd.play(move);
  return {
    'last spectator ms': round(median(own.lasts), 1),
    'bare socket.io ms': round(median(bare.lasts), 1),
    ratio: round(median(own.lasts) / median(bare.lasts), 2),
    'players ms': round(median(own.acks), 1),
    'updates each on arrival': round(own.updatesOnArrival, 1),
  };
}

export async function queue(kind: StoreKind) {
  const { url } = await startServer(kind);
  const players = await inBatches(CROWD, () => connectWire(url));
  const paired = (player) => {
    const matched = new Promise((resolve) => (player.onEvent = resolve));
    return Promise.all([matched, player.ask('queue:join', { game: 'bulls' })]);
  };
  return { 'all paired ms': round(await elapsedMs(() => Promise.all(players.map(paired)))) };
}

/** Short matches, played and left. */
export async function heap(kind: StoreKind) {
  const server = await startServer(kind, {}, PROBE);
  const tables = await inBatches(200, () => seatTable(server.url));
  const moves = [...MOVES.slice(0, 2), ...MOVES.slice(-2).map((move) => ({ ...move, turn: 1 }))];
  async function heapAfter(matches: number) {
    await times(tables.length, async (index) => {
      for (let count = 0; count < matches / tables.length; count++) {
        await tables[index].create();
        for (const move of moves) await tables[index].move(move);
        await tables[index].leave();
      }
    });
    return heapMb(server);
  }
  const [early, late] = [await heapAfter(20_000), await heapAfter(180_000)];
  return {
    'after 20,000 MB': round(early, 1),
    'after 200,000 MB': round(late, 1),
    'growth %': round((late / early - 1) * 100, 1),
    'peak resident MB': round(memoryMb(server.pid)),
  };
}
