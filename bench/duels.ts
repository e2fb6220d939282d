import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { StoreKind } from '../tests/support/processes.ts';
import { eventually } from '../tests/support/waiting.ts';
import { cpuMs, inBatches, median, memoryMb, percentile, round, startServer, times } from './measure.ts';
import { watchStalls } from './stalls.js';
import { MOVES, seatTable } from './table.ts';
import { connectWire } from './wire.ts';

const DUELS = 500;
const MOVES_PER_SECOND = 1000;
const WARM_UP_MS = 10_000;
const RUN_MS = 12_000;

/** Duels at a set pace, each at another stage, so that matches start and end throughout. */
async function paced(server, onWarm = () => {}) {
  const tables = await inBatches(DUELS, () => seatTable(server.url));
  const gapMs = (DUELS / MOVES_PER_SECOND) * 1000;
  const plans = await times(DUELS, async (index) => {
    await tables[index].create();
    for (const move of MOVES.slice(0, index % MOVES.length)) await tables[index].move(move);
    return { table: tables[index], step: index % MOVES.length };
  });
  const start = performance.now() + WARM_UP_MS;
  const latencies = [];
  const cpuBefore = delay(WARM_UP_MS)
    .then(onWarm)
    .then(() => cpuMs(server.pids));
  await Promise.all(
    plans.map(async ({ table, step }, index) => {
      for (let at = start - WARM_UP_MS + (index / DUELS) * gapMs; at < start + RUN_MS; at += gapMs) {
        await delay(Math.max(0, at - performance.now()));
        const latency = await table.move(MOVES[step++ % MOVES.length]);
        if (at >= start) latencies.push(latency);
        if (step % MOVES.length === 0) await table.leave().then(() => table.create());
      }
    }),
  );
  return {
    'moves/s': round((latencies.length / (performance.now() - start)) * 1000),
    'CPU µs/move': round(((cpuMs(server.pids) - (await cpuBefore)) / latencies.length) * 1000),
    'p50 ms': round(median(latencies), 2),
    'p99 ms': round(percentile(latencies, 0.99), 1),
    'peak MB': round(memoryMb(server.pid)),
  };
}

export const duels = async (kind: StoreKind) => paced(await startServer(kind));

/** What the slowest moves of `duels` wait for: the stalls of the server, and those of this process, which makes the load. */
export async function tail(kind: StoreKind) {
  const server = await startServer(kind, {}, ['--import', new URL('stall-probe.js', import.meta.url).href]);
  let stop;
  const result = await paced(server, () => {
    server.child.kill('SIGUSR2');
    stop = watchStalls();
  });
  const ofLoad = stop();
  server.child.kill('SIGUSR2');
  const ofServer = JSON.parse((await eventually(() => /stalls (.*)\n/.exec(server.output)))[1]);
  const describe = ({ stalledMs, collectingMs, longestMs }) =>
    `${round(stalledMs)} / ${round(collectingMs)} / ${round(longestMs)}`;
  return {
    'p99 ms': result['p99 ms'],
    'server stalled / collecting / longest ms': describe(ofServer),
    'load stalled / collecting / longest ms': describe(ofLoad),
  };
}

/** Loses to the hard bot, match after match, at the bot's pace. */
async function keepPlayingBot(url: string, onMatch: () => void) {
  const wire = await connectWire(url);
  const start = () =>
    wire.ask('match:create', { game: 'bulls', opponent: 'bot', level: 'hard' }).then(answer);
  let answered;
  async function answer(view) {
    const prompt = `${view.id} ${view.status} ${view.turn}`;
    if (prompt === answered) return;
    answered = prompt;
    if (view.result) return wire.ask('match:unwatch', view).then(onMatch).then(start);
    return wire
      .ask('match:act', {
        id: view.id,
        turn: view.turn,
        actionId: randomUUID(),
        action: MOVES[view.turn * 2].action,
      })
      .then(answer);
  }
  wire.onEvent = (_, view) => answer(view);
  await start();
}

/** The same duels, beside 100 against the hard bot. */
export async function bots(kind: StoreKind) {
  const server = await startServer(kind);
  let finished = 0;
  await times(100, () => keepPlayingBot(server.url, () => finished++));
  return { ...(await paced(server)), 'bot matches': finished };
}
