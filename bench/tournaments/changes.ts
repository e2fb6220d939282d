import { setTimeout as delay } from 'node:timers/promises';
import { connect } from 'socket.io-client';
import { newStore, spawnServer, type StoreKind } from '../../tests/support/processes.ts';
import { cpuMs, median, round, times } from '../measure.ts';
import { connectWire } from '../wire.ts';
import { keepPlaying, onPaired } from './play.ts';
import { seedTournament } from './seed.ts';

const PASSES = Number(process.env.BENCH_PASSES ?? 3);
const CHANGES = 40;
const GAP_MS = 40;
const PLAYERS = 40;
/** On each server. */
const FOLLOWERS = 10;

async function paced(change: (index: number) => Promise<unknown>) {
  for (let index = 0; index < CHANGES; index++) await Promise.all([change(index), delay(GAP_MS)]);
  return CHANGES;
}

const swiss = (entrants: number) => ({ format: 'swiss', entrants, pairings: (19 * entrants) / 2 });
const arena = (entrants: number, pairings: number) => ({ format: 'arena', entrants, pairings });

/** Each has a small and a large tournament, and makes changes to one. It gives how many. */
const CASES = {
  'A rename in a Swiss, 60 and 2,000 entrants': {
    shapes: [swiss(60), swiss(2000)],
    run: ({ id, field, organiser }) =>
      paced((index) =>
        organiser.ask('tournament:rename', { id, entrant: field[index], name: `Name ${index}` }),
      ),
  },
  'An entry to a Swiss, 60 and 2,000 entrants': {
    shapes: [swiss(60 - CHANGES / 2), swiss(2000 - CHANGES)],
    run: ({ code, players }) =>
      paced((index) => players[index].ask('tournament:join', { code, name: `Name ${index}` })),
  },
  'A result set in round 19 of a Swiss, 60 and 2,000 entrants': {
    shapes: [swiss(60), swiss(2000)],
    async run({ id, organiser, url }) {
      const { boards } = await (await fetch(`${url}api/tournaments/${id}/rounds/19?limit=20`)).json();
      return paced((index) => {
        const { board, entrants } = boards[index % boards.length];
        return organiser.ask('tournament:decide', {
          id,
          round: 19,
          board,
          winner: entrants[Number(index >= boards.length)],
        });
      });
    },
  },
  'A match paired and played in an arena, 60 entrants after 1,000 and 2,000 after 90,000': {
    shapes: [arena(60 - PLAYERS, 1000), arena(2000 - PLAYERS, 90_000)],
    async run({ id, code, players, restart }) {
      let results = 0;
      await keepPlaying(players, code, () => results++);
      restart();
      while (results < CHANGES) await delay(GAP_MS);
      const counted = results;
      await times(players.length, (index) => players[index].ask('tournament:leave', { id }));
      return counted;
    },
  },
};

async function newPlayerId(url: string) {
  const socket = connect(url, { transports: ['websocket'], forceNew: true });
  const welcome = await new Promise((resolve) => socket.on('welcome', resolve));
  socket.close();
  return { id: welcome.player.id, token: welcome.token };
}

/** The CPU time that one change to a tournament takes on each server, followers' views included. Redis has a second server, which only follows. */
export async function changes(kind: StoreKind) {
  const { env } = await newStore(kind);
  const servers = [];
  while (servers.length < (kind === 'redis' ? 2 : 1))
    servers.push(await spawnServer({ ...env, RATE_LIMIT: 'off' }));
  const { url } = servers[0];
  const owner = await newPlayerId(url);
  const organiser = await connectWire(url, { token: owner.token });
  const players = await times(PLAYERS, () => connectWire(url));
  const followers = await times(FOLLOWERS * servers.length, (index) =>
    connectWire(servers[index % servers.length].url),
  );
  const everyone = [organiser, ...players, ...followers];

  /** Gives the milliseconds of each server. Reading the tournament for the first time is not counted. */
  async function measure(shape, run) {
    const { id, code, field } = await seedTournament(env, { ...shape, organiser: owner.id });
    for (const wire of everyone) onPaired(wire, () => {});
    for (const wire of [organiser, ...followers]) await wire.ask('tournament:watch', { id });
    await delay(1000);
    let before;
    const restart = () => (before = servers.map(({ pid }) => cpuMs([pid])));
    restart();
    const count = await run({ id, code, field, organiser, players, url, restart });
    const spent = servers.map(({ pid }, index) => (cpuMs([pid]) - before[index]) / count);
    await organiser.ask('tournament:finish', { id });
    await times(everyone.length, (index) => everyone[index].ask('tournament:unwatch', { id }));
    return spent;
  }

  const rows = {};
  for (const [title, { shapes, run }] of Object.entries(CASES)) {
    // Once unmeasured, so that the small one does not pay for compiling the code.
    await measure(shapes[0], run);
    const passes = [];
    while (passes.length < PASSES)
      passes.push([await measure(shapes[0], run), await measure(shapes[1], run)]);
    servers.forEach((_, server) => {
      const [small, large] = [0, 1].map((size) => median(passes.map((pass) => pass[size][server])));
      rows[server === 0 ? title : `${title}: the other server`] = {
        'small ms': round(small, 2),
        'large ms': round(large, 2),
        ratio: round(large / small, 2),
      };
    });
  }
  return rows;
}
