// One neighbour, in a process of its own: node --import tsx rogues.ts NAME URL [ID...]
// It prints a line when it starts to misbehave, and another that says how it fared.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { setPriority } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import WebSocket from 'ws';
import { Wire } from '../wire.ts';
import { elapsedMs, round, times } from '../measure.ts';
import { keepPlaying } from '../tournaments/play.ts';

const RUN_MS = 4000;
/** Long enough to use up an address's places. */
const STORING_MS = 10_000;

const [name, url, ...ids] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });
const from = (address: string) => ({ 'x-forwarded-for': address });
const counts = {};
const count = (outcome) => (counts[outcome] = (counts[outcome] ?? 0) + 1);

function status(path: string, address: string): Promise<number> {
  return new Promise((resolve, reject) => {
    get(url + path, { agent, headers: from(address) }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode)),
    ).on('error', reject);
  });
}

/** Whatever the server says, the connection stays open from this side. */
function signIn(address: string, auth = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`, {
    headers: from(address),
    perMessageDeflate: false,
  });
  const wire = new Wire(socket);
  return new Promise((resolve) => {
    wire.onEvent = (_, welcome) => resolve({ outcome: 'welcomed', socket, wire, token: welcome.token });
    socket.on('error', () => resolve({ outcome: 'turned away', socket }));
    socket.on('message', (data) => {
      const frame = String(data);
      if (frame[0] === '0') socket.send(`40${JSON.stringify(auth)}`);
      else if (frame.startsWith('44')) resolve({ outcome: JSON.parse(frame.slice(2)).data.code, socket });
      else wire.receive(frame);
    });
  });
}

/** So many loops at once, each until the time is up. */
function keepUp(atOnce: number, step: () => Promise<unknown>) {
  const until = performance.now() + RUN_MS;
  return times(atOnce, async () => {
    while (performance.now() < until) await step();
  });
}

async function hundredAtATime(total: number, step: (index: number) => Promise<unknown>) {
  let next = 0;
  await times(100, async () => {
    while (next < total) await step(next++);
  });
}

const ROSTER = 2000;
/** A message holds 8 KiB. */
const NAMES_PER_REQUEST = 500;

/** Guests of one address, each at work until the time is up. `ask` keeps to a player's rate, and counts what it is told. */
function guests(total: number, address: string, work: (ask, isOver: () => boolean) => Promise<unknown>) {
  const until = performance.now() + STORING_MS;
  return times(total, async () => {
    const { wire } = await signIn(address);
    async function ask(event: string, payload: object) {
      const [ack] = await Promise.all([wire.send(event, payload), delay(35)]);
      count(ack.ok ? event : (ack.error.reason ?? ack.error.code));
      return ack;
    }
    while (performance.now() < until) await work(ask, () => performance.now() > until);
  });
}

async function fillRoster(ask) {
  const names = (first: number) =>
    Array.from({ length: NAMES_PER_REQUEST }, (_, index) => `P${first + index}`);
  const request = { name: 'Cup', format: 'swiss', game: 'bulls', roster: names(0) };
  const id = (await ask('tournament:create', request)).tournament?.id;
  if (!id) return;
  for (let added = NAMES_PER_REQUEST; added < ROSTER; added += NAMES_PER_REQUEST)
    await ask('tournament:enrol', { id, names: names(added) });
  await ask('tournament:finish', { id });
}

/** Solo Snake has no end, and takes a move at any time. */
async function steerWithLongIds(ask, isOver: () => boolean) {
  const { match } = await ask('match:create', {
    game: 'snake',
    opponent: 'none',
    options: { speed: 1, wrap: true },
  });
  if (!match) return;
  const act = (action: object) =>
    ask('match:act', { id: match.id, turn: match.turn, action, actionId: randomUUID().padEnd(64, '\u0001') });
  await act({ type: 'ready' });
  for (let step = 0; !isOver(); step++) {
    const { error } = await act({ type: 'steer', heading: ['up', 'right'][step % 2] });
    if (error?.code === 'match_over') return;
  }
}

const ROGUES = {
  rosters10: () => guests(10, '192.0.2.9', fillRoster),
  rosters40: () => guests(40, '192.0.2.10', fillRoster),
  steering: () => guests(40, '192.0.2.11', steerWithLongIds),

  /** Each connection goes on following the last 50 that it has finished. */
  matches: () =>
    guests(200, '192.0.2.12', async (ask) => {
      const { match } = await ask('match:create', { game: 'gomoku' });
      await (match ? ask('match:resign', { id: match.id }) : delay(1000));
    }),

  /** As many unfinished matches as a player may have, all held in memory. */
  hoard: () =>
    hundredAtATime(600, async () => {
      const { wire } = await signIn('192.0.2.13');
      for (let made = 0; made < 20; made++)
        count((await wire.send('match:create', { game: 'gomoku' })).error?.code ?? 'made');
    }),

  nobody: () => delay(RUN_MS),

  school: () =>
    times(600, async (pupil) => {
      await delay((pupil / 600) * RUN_MS);
      const address = '192.0.2.1';
      const statuses = await Promise.all(['', 'api/site'].map((path) => status(path, address)));
      const { wire } = await signIn(address);
      const acks = wire
        ? await Promise.all(['lobby:watch', 'inbox:watch'].map((event) => wire.send(event, {})))
        : [{}];
      count(statuses.every((code) => code === 200) && acks.every(({ ok }) => ok) ? 'served' : 'refused');
    }),

  flood: () =>
    keepUp(1, async () => {
      const { socket, wire } = await signIn('192.0.2.2');
      const closed = once(socket, 'close').then(
        () => count('closed'),
        () => count('closed'),
      );
      wire.receive = () => count('answered');
      const until = performance.now() + RUN_MS;
      while (socket.readyState === WebSocket.OPEN && performance.now() < until) {
        for (let sent = 0; sent < 2000; sent++) socket.send(`42${sent}["match:watch",{"id":"22222222"}]`);
        await delay(1);
      }
      await Promise.race([closed, delay(RUN_MS)]);
    }),

  async connections() {
    const { token } = await signIn('192.0.2.3');
    const sockets = [];
    await hundredAtATime(12_000, async () => {
      const { outcome, socket } = await signIn('192.0.2.3', { token });
      count(outcome);
      sockets.push(socket);
    });
    for (const socket of sockets) socket.terminate();
    await delay(1000);
  },

  list: () => keepUp(50, async () => count(await status('api/matches/live?limit=100', '192.0.2.4'))),

  /** No two in a second are the same page, so none is shared. */
  pages() {
    let page = 0;
    const path = () => `api/matches/live?limit=${100 - (++page % 20)}&offset=${Math.floor(page / 20) % 20}`;
    return keepUp(50, async () => count(await status(path(), '192.0.2.5')));
  },

  async analyses() {
    const [own, ...heavy] = ids;
    for (const id of heavy) void status(`api/matches/${id}/analysis`, '192.0.2.6');
    await delay(500);
    const waitedMs = await elapsedMs(async () => {
      while ((await status(`api/matches/${own}/analysis`, '192.0.2.7')) !== 200) await delay(100);
    });
    counts['ms for another address’s'] = round(waitedMs);
    await delay(RUN_MS - waitedMs);
  },

  async undo() {
    const { wire } = await signIn('192.0.2.8');
    const other = await signIn('192.0.2.8');
    const { invite } = await wire.ask('match:create', { game: 'gomoku' });
    let view = await other.wire.ask('match:join', { invite });
    await keepUp(1, async () => {
      const seat = view.state.canUndo.indexOf(true);
      const stones = view.state.moves.length;
      const action =
        seat < 0
          ? { type: 'place', x: (stones * 2) % 17, y: (Math.floor(stones / 8) * 2) % 17 }
          : { type: 'undo' };
      const mover = [wire, other.wire][seat < 0 ? view.seats.findIndex(({ toAct }) => toAct) : seat];
      const ack = await mover.send('match:act', {
        id: view.id,
        turn: view.turn,
        action,
        actionId: randomUUID(),
      });
      view = ack.match ?? view;
      count(ack.ok ? action.type : ack.error.code);
      await delay(17);
    });
  },

  async renames() {
    const { wire } = await signIn('192.0.2.21');
    const { id } = (await wire.send('tournament:create', { name: 'Year 7', format: 'swiss', game: 'bulls' }))
      .tournament;
    for (let from = 0; from < 2000; from += 400)
      await wire.ask('tournament:enrol', {
        id,
        names: Array.from({ length: 400 }, (_, index) => `Pupil ${from + index}`),
      });
    const [{ entrant }] = (await wire.send('tournament:watch', { id })).tournament.standings;
    let renames = 0;
    await keepUp(1, async () => {
      const [ack] = await Promise.all([
        wire.send('tournament:rename', { id, entrant, name: `Name ${renames++}` }),
        delay(40),
      ]);
      count(ack.ok ? 'renamed' : ack.error.code);
    });
  },

  /** Signed out, and then as a guest who follows each of them from then on. */
  async swisses() {
    for (const id of ids) {
      for (const table of ['', '/crosstable?limit=100', '/rounds/20', '/standings.csv', '/matches.csv'])
        count(await status(`api/tournaments/${id}${table}`, '192.0.2.22'));
      await (await signIn('192.0.2.22')).wire.ask('tournament:watch', { id });
    }
  },

  async arena() {
    const [id, code] = ids;
    const wires = await times(40, async () => (await signIn('192.0.2.23')).wire);
    await keepPlaying(wires, code, () => count('results'));
    for (let pass = 0; pass < 2; pass++) {
      const reading = ['matches.csv', 'report'].map(async (file) =>
        count(`${file} ${await status(`api/tournaments/${id}/${file}`, '192.0.2.24')}`),
      );
      await Promise.all([...reading, delay(RUN_MS)]);
    }
    await times(wires.length, (index) => wires[index].ask('tournament:leave', { id }));
  },

  ipv6: () =>
    hundredAtATime(4000, async (guest) => {
      const { outcome, socket } = await signIn(`2001:db8::${guest.toString(16)}`);
      count(outcome);
      socket.terminate();
    }),
};

// It stands for another machine, so it leaves the cores to the server and the duel where it can.
if (process.platform === 'linux') setPriority(10);
console.log('started');
await ROGUES[name]();
const summary = Object.entries(counts).map(([outcome, number]) => `${outcome}: ${number}`);
console.log(`fared ${summary.join(', ')}`);
process.exit();
