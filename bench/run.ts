// npm run bench [-- NAME...] [-- sqlite | redis]
import { cpus } from 'node:os';
import { cleanUp } from '../tests/support/cleanup.ts';
import { backup } from './backup.ts';
import { bytes } from './bytes.ts';
import { compare } from './compare.ts';
import { heap, idle, queue, spectators } from './crowds.ts';
import { bots, duels, tail } from './duels.ts';
import { lobby } from './lobby.ts';
import { STORES, watchStolenTime } from './measure.ts';
import { migration } from './migration.ts';
import { million } from './million.ts';
import { neighbours } from './neighbours/neighbours.ts';
import { page } from './page.ts';
import { snake } from './ticks.ts';
import { changes } from './tournaments/changes.ts';
import { race, tournament } from './tournaments/crowd.ts';
import { scale } from './waves.ts';

const LIMIT_MS = 90 * 60_000;

const asked = process.argv.slice(2);
const stores = STORES.some((kind) => asked.includes(kind))
  ? STORES.filter((kind) => asked.includes(kind))
  : STORES;

const onEachStore = (measure) => async () => {
  const rows = {};
  for (const kind of stores) rows[kind] = await measure(kind).finally(cleanUp);
  return rows;
};

/** For a benchmark that gives several rows. */
const rowsOfEachStore = (measure) => async () =>
  Object.fromEntries(
    Object.entries(await onEachStore(measure)()).flatMap(([kind, rows]) =>
      Object.entries(rows).map(([name, row]) => [`${kind}: ${name}`, row]),
    ),
  );

const USUAL = {
  duels: onEachStore(duels),
  bots: onEachStore(bots),
  snake: onEachStore(snake),
  compare,
  bytes,
};
const LONG = Object.fromEntries(
  Object.entries({
    tail,
    idle,
    spectators,
    lobby,
    queue,
    tournament,
    race,
    scale,
    heap,
    million,
    migration,
  }).map(([name, measure]) => [name, onEachStore(measure)]),
);
const BENCHMARKS = {
  ...USUAL,
  ...LONG,
  neighbours: rowsOfEachStore(neighbours),
  backup: rowsOfEachStore(backup),
  changes: rowsOfEachStore(changes),
  page: () => page().finally(cleanUp),
};

const names = asked.filter((name) => !STORES.includes(name));
if (!names.every((name) => name === 'all' || name in BENCHMARKS)) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}, all.`);
  process.exit(1);
}

setTimeout(() => cleanUp().finally(() => process.exit(1)), LIMIT_MS).unref();
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
try {
  for (const name of names.includes('all')
    ? Object.keys(BENCHMARKS)
    : names.length > 0
      ? names
      : Object.keys(USUAL)) {
    console.log(`\n${name}`);
    const stolen = watchStolenTime();
    console.table(await BENCHMARKS[name]());
    console.log(`CPU time stolen by the hypervisor: ${stolen()}%`);
  }
} finally {
  await cleanUp();
}
// The peers' clients leave timers behind.
process.exit();
