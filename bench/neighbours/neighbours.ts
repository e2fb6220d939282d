import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { readConfig } from '../../server/core/base/config.ts';
import { randomCode } from '../../server/core/base/random.ts';
import { Warnings } from '../../server/core/base/warnings.ts';
import { MATCH_LISTS } from '../../server/features/matches/match-lists.ts';
import { insertMatch, loadLog, peekMatch } from '../../server/features/matches/match-store.ts';
import { Draft } from '../../server/core/store/draft.ts';
import { openStore } from '../../server/core/store/open.ts';
import { DAY_MS } from '../../shared/time.ts';
import { guess, secret } from '../../tests/support/duel.ts';
import { newStore, Process, spawnServer, type StoreKind } from '../../tests/support/processes.ts';
import { median, memoryMb, percentile, round, times } from '../measure.ts';
import { MOVES, seatTable } from '../table.ts';
import { seedTournament } from '../tournaments/seed.ts';
import { BUILT_IN_GAMES } from '../../shared/games/registry.ts';

const ROGUES = fileURLToPath(new URL('rogues.ts', import.meta.url));
const OLD_MATCHES = 20_000;
const RETENTION_MS = 5000;
/** Keeps the duel's players within their own limits. */
const MOVE_PAUSE_MS = 25;

/** Analyses come last, since their thread goes on working afterwards. */
const ROWS = {
  nobody: 'Nobody',
  school: '600 home pages on one address',
  flood: 'A flood of requests with acks',
  connections: '12,000 connections on one token',
  list: '50 at a time of one page of 100 live matches',
  pages: 'The same, each another page',
  undo: 'Place and undo',
  ipv6: 'A new IPv6 address for each guest',
  renames: '25 renames a second in a roster of 2,000',
  swisses: 'Reading 15 finished Swisses of 2,000 × 20 rounds',
  arena: 'An arena after 90,000 pairings, with its CSV and report',
  rosters10: 'Ten guests make tournaments of 2,000 names',
  rosters40: 'Forty guests make tournaments of 2,000 names',
  steering: 'Forty guests steer with the longest ids',
  matches: '200 guests make and end matches',
  hoard: '600 guests hold 20 unfinished matches each',
  analyses: '39 heavy analyses',
};

/** Plays the usual duel, with new players each time, for as long as `isOver` says no. */
async function innocentDuel(url: string, isOver: () => boolean) {
  const latencies = [];
  while (!isOver()) {
    // One address could not make so many guests.
    const table = await seatTable(url, { 'x-forwarded-for': `198.51.100.${randomInt(256)}` });
    await table.create();
    for (const move of MOVES) {
      if (isOver()) break;
      latencies.push(await table.move(move));
      await delay(MOVE_PAUSE_MS);
    }
  }
  return {
    moves: latencies.length,
    'p50 ms': round(median(latencies), 1),
    'p95 ms': round(percentile(latencies, 0.95), 1),
  };
}

/** `actions` gives the seats' actions at each turn. Gives the match's id. */
async function play(url: string, request: object, turns: number, actions: (turn: number) => object[]) {
  const { players } = await seatTable(url);
  const { id, invite } = await players[0].ask('match:create', request);
  let view = await players[1].ask('match:join', { invite });
  for (let step = 0; step < turns; step++) {
    const { turn, seats } = view;
    for (const seat of [0, 1].filter((each) => seats[each].toAct))
      view = await players[seat].ask('match:act', {
        id,
        turn,
        actionId: randomUUID(),
        action: actions(step)[seat],
      });
  }
  return id;
}

function liveMatch(url: string) {
  const stone = (step: number) => ({ type: 'place', x: (step % 6) * 2, y: Math.floor(step / 6) * 2 });
  return play(url, { game: 'gomoku', listed: true }, 24, (step) => [stone(step), stone(step)]);
}

/** A million codes, and guesses that rule out few of them. */
function heavyMatch(url: string, index: number) {
  const options = { length: 6, tries: 20, repeats: true, leadingZero: true };
  const action = (step: number) =>
    step === 0 ? secret('987654') : guess(((index + step) % 64).toString(2).padStart(6, '0'));
  return play(url, { game: 'bulls', options }, 21, (step) => [action(step), action(step)]);
}

/** Copies a finished match, with a date that retention finds too old. */
async function addOldMatches(env, id: string) {
  const store = await openStore(readConfig(env), 'import', 'bench', new Warnings({ warn() {}, info() {} }));
  const match = await peekMatch({ store, games: BUILT_IN_GAMES }, id);
  const log = await loadLog(store, match);
  const date = Date.now() - 100 * DAY_MS;
  for (let added = 0; added < OLD_MATCHES; added += 1000) {
    await times(1000, () => {
      const draft = new Draft(store);
      insertMatch(draft, { ...match, id: randomCode(), invite: null, date }, null, log);
      return store.commit(draft.toCommit());
    });
  }
  await store.close();
}

async function finishedMatch(url: string) {
  const table = await seatTable(url);
  await table.create();
  for (const move of MOVES) await table.move(move);
  return table.id;
}

/** What some neighbours need in the store. Each gives their arguments. */
const SEEDS = {
  async swisses(env) {
    const shape = { format: 'swiss', entrants: 2000, pairings: 20_000, isOver: true };
    const ids = [];
    while (ids.length < 15) ids.push((await seedTournament(env, shape)).id);
    return ids;
  },
  async arena(env, url: string) {
    const shape = { format: 'arena', entrants: 1960, pairings: 90_000, match: await finishedMatch(url) };
    const { id, code } = await seedTournament(env, shape);
    // A server has read a running tournament, since it takes its steps.
    while (!(await fetch(`${url}api/tournaments/${id}`)).ok) await delay(100);
    return [id, code];
  },
};

async function retentionRow(server, env) {
  const match = await finishedMatch(server.url);
  await server.kill('SIGTERM');
  await addOldMatches(env, match);
  const store = await openStore(readConfig(env), 'export', 'bench', new Warnings({ warn() {}, info() {} }));
  const before = await store.countRows(MATCH_LISTS.ended);
  await server.start();
  const until = performance.now() + RETENTION_MS;
  const duel = await innocentDuel(
    server.url,
    () => performance.now() > until || server.output.includes('were removed'),
  );
  const removed = before - (await store.countRows(MATCH_LISTS.ended));
  await store.close();
  return {
    ...duel,
    'peak MB': round(memoryMb(server.pid)),
    neighbour: `removed meanwhile: about ${removed}`,
  };
}

/** A duel's moves beside each kind of costly client, with the default limits. `NEIGHBOURS` picks some, by their keys. */
export async function neighbours(kind: StoreKind) {
  const picked = process.env.NEIGHBOURS?.split(',') ?? [...Object.keys(ROWS), 'retention'];
  const { env } = await newStore(kind);
  // Behind a proxy, so that each neighbour can have an address of its own.
  const server = await spawnServer({ ...env, TRUST_PROXY: '1' }, ['--max-old-space-size=256']);
  await times(120, () => liveMatch(server.url));
  const heavy = await times(40, (index) => heavyMatch(server.url, index));

  const rows = {};
  for (const [name, title] of Object.entries(ROWS).filter(([name]) => picked.includes(name))) {
    const given = (await SEEDS[name]?.(env, server.url)) ?? heavy;
    const rogue = new Process(
      process.execPath,
      ['--import', 'tsx', ROGUES, name, server.url, ...given],
      /started/,
    );
    await rogue.start();
    const duel = await innocentDuel(server.url, () => rogue.child.exitCode !== null);
    const [, neighbour] = /fared (.*)/.exec(rogue.output) ?? [];
    if (neighbour === undefined) throw new Error(rogue.output);
    rows[title] = { ...duel, 'peak MB': round(memoryMb(server.pid)), neighbour };
    console.error(`${kind}, ${name}: ${JSON.stringify(rows[title])}`);
  }
  if (picked.includes('retention')) rows['Retention clears 20,000 matches'] = await retentionRow(server, env);
  return rows;
}
