// Plays duels on the site at URL until SIGTERM, and then prints how long each move took to reach the opponent.
// It is a process of its own, so that the time which a benchmark's crowd spends on its frames is not counted.
import { setTimeout as delay } from 'node:timers/promises';
import { times } from './measure.ts';
import { MOVES, seatTable } from './table.ts';

const DUELS = 20;
const GAP_MS = 200;
const LIMIT_MS = 30 * 60_000;

const latencies = [];
process.on('SIGTERM', () => process.stdout.write(`${JSON.stringify(latencies)}\n`, () => process.exit()));
setTimeout(() => process.exit(1), LIMIT_MS);

const tables = await times(DUELS, () => seatTable(process.env.URL));
console.log('ready');
await times(DUELS, async (index) => {
  await delay((index / DUELS) * GAP_MS);
  for (;;) {
    await tables[index].create();
    for (const move of MOVES) {
      await delay(GAP_MS);
      latencies.push(await tables[index].move(move));
    }
    await tables[index].leave();
  }
});
