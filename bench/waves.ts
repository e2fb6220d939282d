import type { StoreKind } from '../tests/support/processes.ts';
import { cpuMs, elapsedMs, inBatches, round, startServer } from './measure.ts';
import { MOVES, seatTable } from './table.ts';

/** Plays a whole match on every table at once, as fast as they go, and splits the CPU by what it was spent on. */
export async function playWave(tables, pids: number[]) {
  async function phase(steps: number, work) {
    const before = cpuMs(pids);
    const ms = await elapsedMs(() => Promise.all(tables.map(work)));
    const count = steps * tables.length;
    return { us: ((cpuMs(pids) - before) / count) * 1000, perSecond: (count / ms) * 1000 };
  }
  const create = await phase(1, (table) => table.create());
  const move = await phase(MOVES.length - 1, async (table) => {
    for (const each of MOVES.slice(0, -1)) await table.move(each);
  });
  const end = await phase(1, (table) => table.move(MOVES.at(-1)).then(() => table.leave()));
  return { moveUs: move.us, createUs: create.us, endUs: end.us, movesPerSecond: move.perSecond };
}

export function meanOf(waves) {
  const mean = (name: string) => waves.reduce((sum, wave) => sum + wave[name], 0) / waves.length;
  return Object.fromEntries(Object.keys(waves[0]).map((name) => [name, mean(name)]));
}

/** CPU per move on a server with 500 matches and on one with 5,000. They take turns, over the same number of moves. */
export async function scale(kind: StoreKind) {
  const loads = [];
  for (const count of [500, 5000]) {
    const { url, pids } = await startServer(kind);
    const tables = await inBatches(count, () => seatTable(url));
    for (let wave = 0; wave < 2; wave++) await playWave(tables.slice(0, 500), pids);
    loads.push({ tables, pids, waves: [] });
  }
  for (let turn = 0; turn < 2; turn++) {
    for (const { tables, pids, waves } of loads) {
      for (let played = 0; played < 5000; played += tables.length) waves.push(await playWave(tables, pids));
    }
  }
  const [few, many] = loads.map(({ waves }) => meanOf(waves));
  return {
    '500: moves/s': round(few.movesPerSecond),
    '500: µs/move': round(few.moveUs),
    '5,000: µs/move': round(many.moveUs),
    'growth %': round((many.moveUs / few.moveUs - 1) * 100),
  };
}
