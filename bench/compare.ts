import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { connect } from '../client/sdk/index.ts';
import { cleanUp, onCleanup } from '../tests/support/cleanup.ts';
import { freePort, Process } from '../tests/support/processes.ts';
import { startBare } from './crowds.ts';
import { inBatches, median, round, startServer } from './measure.ts';
import { Table } from './table.ts';
import { meanOf, playWave } from './waves.ts';

const PEERS = fileURLToPath(new URL('peers/', import.meta.url));
const MATCHES = Number(process.env.BENCH_MATCHES ?? 200);
/** V8 goes on compiling for about this long, on every server. */
const WARM_UP_WAVES = 5;
const WAVES = 8;
const RUNS = Number(process.env.BENCH_RUNS ?? 3);
/** Picks servers by a pattern. Colyseus and boardgame.io always play, since the ratios are to them. */
const PICKED = new RegExp(`${process.env.BENCH_SERVERS ?? ''}|Colyseus|boardgame`);

async function connectDuelhall(url: string) {
  const client = await connect({ url });
  onCleanup(() => client.close());
  const player = {
    onEvent: () => {},
    async ask(event, payload) {
      const ack = await client.request(event, payload);
      if (!ack.ok) throw new Error(JSON.stringify(ack.error));
      return ack.match;
    },
  };
  client.on('match', (view) => player.onEvent('match:update', view));
  return player;
}

function connectSocketIo(url: string) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
  onCleanup(() => socket.disconnect());
  const player = {
    onEvent: () => {},
    async ask(event, payload) {
      const ack = await socket.emitWithAck(event, payload);
      if (!ack.ok) throw new Error(JSON.stringify(ack.error));
      return ack.match;
    },
  };
  socket.on('match:update', (view) => player.onEvent('match:update', view));
  return new Promise((resolve) => socket.on('welcome', () => resolve(player)));
}

async function overSocketIo(starting, connectPlayer = connectSocketIo) {
  const { url, pids } = await starting;
  return {
    pids,
    seat: async () => new Table(await Promise.all([connectPlayer(url), connectPlayer(url)])),
  };
}

async function peer(name: string) {
  const port = await freePort();
  const env = { PORT: String(port), NODE_ENV: 'production' };
  const server = await new Process(process.execPath, [`${PEERS}${name}-server.js`], /ready/, env).start();
  const { createTable } = await import(`./peers/${name}-table.js`);
  return { pids: [server.pid], seat: () => createTable(port) };
}

/** Each server is driven by its own client library, unless its name says otherwise. */
const CONTENDERS = {
  'duelhall, SQLite': () => overSocketIo(startServer('sqlite'), connectDuelhall),
  'duelhall, Redis': () => overSocketIo(startServer('redis'), connectDuelhall),
  'duelhall, SQLite, plain socket.io': () => overSocketIo(startServer('sqlite')),
  Colyseus: () => peer('colyseus'),
  'boardgame.io': () => peer('boardgame'),
  'bare socket.io': () => overSocketIo(startBare()),
};

/** All the servers are up at once and take turns, a wave of matches each, so that a slow minute slows them all. */
async function runOnce() {
  const contenders = [];
  for (const [name, start] of Object.entries(CONTENDERS)) {
    if (!PICKED.test(name)) continue;
    const { pids, seat } = await start();
    contenders.push({ name, pids, tables: await inBatches(MATCHES, seat), waves: [] });
  }
  for (let count = 0; count < WARM_UP_WAVES + WAVES; count++) {
    for (const { tables, pids, waves } of contenders) waves.push(await playWave(tables, pids));
  }
  await cleanUp();
  return Object.fromEntries(contenders.map(({ name, waves }) => [name, meanOf(waves.slice(WARM_UP_WAVES))]));
}

/** Each run has new servers. Ratios are taken within a run. */
export async function compare() {
  // Colyseus asks for Node 22, though it runs on 20.
  if (!existsSync(`${PEERS}node_modules`))
    execSync('npm ci --ignore-scripts --engine-strict=false', { cwd: PEERS, stdio: 'inherit' });
  const runs = [];
  for (let count = 0; count < RUNS; count++) runs.push(await runOnce());
  const spread = (values, digits = 0) =>
    `${round(median(values), digits)} (${round(Math.min(...values), digits)}–${round(Math.max(...values), digits)})`;
  const row = (name) => ({
    'CPU µs/move': spread(runs.map((run) => run[name].moveUs)),
    '× Colyseus': spread(
      runs.map((run) => run[name].moveUs / run.Colyseus.moveUs),
      2,
    ),
    '× boardgame.io': spread(
      runs.map((run) => run[name].moveUs / run['boardgame.io'].moveUs),
      2,
    ),
    'create µs': round(median(runs.map((run) => run[name].createUs))),
    'end µs': round(median(runs.map((run) => run[name].endUs))),
    'moves/s': round(median(runs.map((run) => run[name].movesPerSecond))),
  });
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, row(name)]));
}
