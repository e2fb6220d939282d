import { once } from 'node:events';
import { connect as dial, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { connect } from '../../client/sdk/index.ts';
import { pick, seededRandom } from '../../shared/random.ts';
import { onCleanup } from '../support/cleanup.ts';
import { guess, secret, SECRETS } from '../support/duel.ts';
import { getJson } from '../support/player.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { eventually } from '../support/waiting.ts';

const MISSES = ['0123', '1234', '2345', '3456', '4567', '5678', '6789'];

/** Hands each connection to the next server in turn, alive or not. */
async function startBalancer(ports: number[]) {
  let turn = 0;
  const balancer = createServer((client) => {
    const server = dial(ports[turn++ % ports.length], '127.0.0.1');
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(balancer, 'listening');
  onCleanup(() => balancer.close());
  return `http://127.0.0.1:${balancer.address().port}/`;
}

async function must(asking) {
  const ack = await asking;
  if (!ack.ok) throw new Error(JSON.stringify(ack.error));
  return ack.match;
}

/** Two players duel until told to stop, and write down every action that was acknowledged. */
async function keepDuelling(clients, random, record, isRunning) {
  while (isRunning()) {
    const { id, invite } = await must(clients[0].request('match:create', { game: 'bulls' }));
    const { rated } = await must(clients[1].request('match:join', { invite }));
    const match = {
      id,
      rated,
      players: clients.map((client) => client.welcome.player.id),
      winner: random(2),
      acked: [],
    };
    record.push(match);
    const rounds = [
      SECRETS.map(secret),
      ...MISSES.slice(0, random(MISSES.length)).map((code) => [guess(code), guess(code)]),
      [0, 1].map((seat) => guess(seat === match.winner ? SECRETS[1 - seat] : '9876')),
    ];
    for (const [turn, actions] of rounds.entries()) {
      await Promise.all(
        clients.map(async (client, seat) => {
          await delay(random(400));
          await must(client.act({ id, turn }, actions[seat]));
          match.acked.push(JSON.stringify([seat, actions[seat]]));
        }),
      );
    }
    for (const client of clients) await must(client.request('match:unwatch', { id }));
  }
}

async function audit(url, record) {
  const api = (path) =>
    eventually(async () => {
      const { status, body } = await getJson(url, `api/${path}`);
      return status !== 503 && body;
    });
  const counts = { moves: 0, lost: 0, doubled: 0, miscounted: 0 };
  const tallies = new Map();
  for (const { id, rated, players, winner, acked } of record) {
    const { match, log = [] } = await api(`matches/${id}/replay`);
    const stored = log.map(({ seat, action }) => JSON.stringify([seat, action]));
    counts.moves += acked.length;
    counts.lost += acked.filter((move) => !stored.includes(move)).length;
    counts.doubled += stored.length - new Set(stored).size;
    if (match?.result.winner !== winner) counts.miscounted++;
    players.forEach((player, seat) => {
      if (!tallies.has(player)) tallies.set(player, { wins: 0, losses: 0 });
      if (rated) tallies.get(player)[seat === winner ? 'wins' : 'losses']++;
    });
  }
  for (const [player, { wins, losses }] of tallies) {
    const standing = (await api(`players/${player}`)).ratings.bulls;
    if (standing?.wins !== wins || standing.losses !== losses) counts.miscounted++;
  }
  if ((await api('leaderboards/bulls')).total !== tallies.size) counts.miscounted++;
  return counts;
}

/** The seed fixes the faults and the games; how they interleave is up to the machine. */
export async function runChaos({ kind, seed, servers: serverCount, duels, faults: faultCount }) {
  const { env, redis } = await newStore(kind, 'always');
  const servers = await Promise.all(
    Array.from({ length: serverCount }, () => spawnServer({ ...env, RATE_LIMIT: 'off' })),
  );
  const url = await startBalancer(servers.map(({ port }) => port));
  const pairs = await Promise.all(
    Array.from({ length: duels }, () => Promise.all([connect({ url }), connect({ url })])),
  );
  onCleanup(() => pairs.flat().forEach((client) => client.close()));

  const [record, errors] = [[], []];
  let isRunning = true;
  const playing = pairs.map((clients, index) =>
    keepDuelling(clients, seededRandom(`${seed} ${index}`), record, () => isRunning).catch((error) =>
      errors.push(error.message),
    ),
  );

  const random = seededRandom(seed);
  const restart = (target, signal) => target.kill(signal).then(() => target.start());
  const pause = async (target) => {
    target.freeze();
    await delay(300 + random(3500));
    target.thaw();
  };
  const kinds = {
    'server kill -9': () => restart(pick(servers, random), 'SIGKILL'),
    'server SIGTERM': () => restart(pick(servers, random), 'SIGTERM'),
    'server pause': () => pause(pick(servers, random)),
    ...(redis && { 'Redis kill -9': () => restart(redis, 'SIGKILL'), 'Redis pause': () => pause(redis) }),
  };
  const faults = {};
  for (let count = 0; count < faultCount; count++) {
    const movesBefore = record.reduce((sum, { acked }) => sum + acked.length, 0);
    // Each fault strikes a site that is playing again.
    await eventually(
      () =>
        errors.length > 0 ||
        record.reduce((sum, { acked }) => sum + acked.length, 0) >= movesBefore + duels * 2,
    );
    const name = count % 2 === 0 ? 'server kill -9' : pick(Object.keys(kinds).slice(1), random);
    faults[name] = (faults[name] ?? 0) + 1;
    await kinds[name]();
  }
  isRunning = false;
  let hasEnded = false;
  void Promise.all(playing).then(() => (hasEnded = true));
  await eventually(() => hasEnded, 60_000);
  errors.push(
    ...servers.flatMap(({ output }) => output.split('\n').filter((line) => line.includes('Internal fault'))),
  );
  return { faults, matches: record.length, ...(await audit(servers[0].url, record)), errors };
}
