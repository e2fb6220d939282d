import { setTimeout as delay } from 'node:timers/promises';
import type { StoreKind } from '../tests/support/processes.ts';
import { cpuMs, inBatches, memoryMb, percentile, round, startServer } from './measure.ts';
import { steerToSurvive } from './snake/autopilot.ts';
import { connectWire, PATCHES } from './wire.ts';

const TICK_MS = 80;
const WARM_UP_MS = 6000;
const RUN_MS = 12_000;

/** When each tick reached one player, who steers after every tick that calls for it. */
async function play(wire, id: string, seat: number, tally) {
  const arrivals = new Map();
  let sent = 0;
  const act = (action) =>
    wire
      .send('match:act', { id, turn: 0, actionId: `${sent++}`, action })
      .then((ack) => ack.ok && see(ack.match));
  function see({ state, result }) {
    if (result) tally.ended.add(id);
    if (result || state?.phase !== 'running' || arrivals.has(state.tick)) return;
    arrivals.set(state.tick, performance.now());
    const heading = steerToSurvive(state, seat);
    if (heading) void act({ type: 'steer', heading }).then(() => tally.steers++);
  }
  wire.onEvent = (_, view) => see(view);
  await act({ type: 'ready' });
  return arrivals;
}

/** Against a fixed 80 ms grid through the earliest arrival, so that drift counts as lateness, and so does a missed tick. */
function lateness(arrivals: Map<number, number>, from: number): number[] {
  const ticks = [...arrivals].filter(([, at]) => at >= from);
  if (ticks.length === 0) return [Infinity];
  const origin = Math.min(...ticks.map(([tick, at]) => at - tick * TICK_MS));
  const missed = ticks.at(-1)[0] - ticks[0][0] + 1 - ticks.length;
  return [...ticks.map(([tick, at]) => at - tick * TICK_MS - origin), ...Array(missed).fill(Infinity)];
}

/** Steered Snake duels at the fastest speed: 200, or SNAKE_DUELS. */
export async function snake(kind: StoreKind) {
  const duels = Number(process.env.SNAKE_DUELS ?? 200);
  const server = await startServer(kind);
  const tally = { ended: new Set(), steers: 0 };
  const seats = await inBatches(duels, async (index) => {
    await delay((index % 100) * 8);
    const wires = await Promise.all([connectWire(server.url, PATCHES), connectWire(server.url, PATCHES)]);
    const { id, invite } = await wires[0].ask('match:create', { game: 'snake', options: { speed: 9 } });
    await wires[1].ask('match:join', { invite });
    return Promise.all(wires.map((wire, seat) => play(wire, id, seat, tally)));
  });
  await delay(WARM_UP_MS);
  const [from, cpuBefore, steersBefore] = [performance.now(), cpuMs(server.pids), tally.steers];
  await delay(RUN_MS);
  const late = seats.flat().flatMap((arrivals) => lateness(arrivals, from));
  return {
    duels,
    alive: duels - tally.ended.size,
    'steers/s': round(((tally.steers - steersBefore) / RUN_MS) * 1000),
    'within 25 ms %': round((late.filter((ms) => ms <= 25).length / late.length) * 100, 2),
    'p99 ms': round(percentile(late, 0.99), 1),
    '% of a core': round(((cpuMs(server.pids) - cpuBefore) / RUN_MS) * 100),
    'peak MB': round(memoryMb(server.pid)),
  };
}
