import { once } from 'node:events';
import { connect as dial, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { connect } from '../../client/sdk/index.ts';
import { inChunks } from '../../server/core/base/chunks.ts';
import { pick, seededRandom } from '../../shared/random.ts';
import { onCleanup } from '../support/cleanup.ts';
import { bearer, getJson } from '../support/player.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { eventually } from '../support/waiting.ts';
import { openChaosClub } from './chaos-club.ts';
import { auditExport, exportInPlay } from './chaos-export.ts';
import { newReplicatedStore } from './chaos-failover.ts';
import { auditTournament, keepOrganising, TOURNAMENTS } from './chaos-tournaments.ts';
import { diskForChaos } from './power-cut.ts';
import { GAMES, Ledger, must } from './scripted-play.ts';

/** How long what is in play at the last fault may take to end. */
const LAST_MATCHES_MS = 150_000;
/** Restarts that come within each other's grace keep every timer waiting, so the faults pause after this many. */
const FAULTS_IN_A_ROW = 10;
/** After this many, the pause lasts until every tournament is over: an arena needs a whole minute of match time. */
const FAULTS_IN_A_TOURNAMENT = 3 * FAULTS_IN_A_ROW;
const REPLAYS_AT_ONCE = 20;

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

/** Two players duel until told to stop, each time at the next game. */
async function keepDuelling([host, guest], firstGame: number, ledger, isRunning) {
  for (let count = firstGame; isRunning(); count++) {
    const { match } = await must(host.request('match:create', { game: GAMES[count % GAMES.length] }));
    await must(guest.request('match:join', { invite: match.invite }));
    await ledger.entryOf(match).ended;
  }
}

/** Waits until each field has begun another match, in a tournament other than those to be skipped, or play has failed. */
function nextPairings(fields, skipped: string[], errors: string[]) {
  const waiting = new Set(fields);
  const begin = (field, tournament) => skipped.includes(tournament) || waiting.delete(field);
  const stops = fields.flatMap((field) =>
    field.flatMap((client) => [
      client.on('paired', ({ tournament }) => begin(field, tournament)),
      client.on(
        'match',
        ({ race, turn, tournament }) => race === 'self_paced' && turn === 1 && begin(field, tournament.id),
      ),
    ]),
  );
  return eventually(() => errors.length > 0 || waiting.size === 0, LAST_MATCHES_MS)
    .catch(async () => {
      const states = await Promise.all([...waiting].map(([organiser]) => tournamentsOf(organiser)));
      throw new Error(`A field was never paired again.\n${states.join('\n')}`);
    })
    .finally(() => stops.forEach((stop) => stop()));
}

/** How the server sees an organiser's newest tournament. */
async function tournamentsOf(organiser) {
  const [{ id }] = (await must(organiser.request('tournament:mine', {}, { retry: false }))).tournaments;
  return JSON.stringify(await organiser.request('tournament:watch', { id }, { retry: false }));
}

/** Compares what the players were told with the stored logs and results, and those with the rankings. */
async function auditMatches(api, ledger) {
  const counts = { lost: 0, doubled: 0, miscounted: 0 };
  const tallies = new Map(GAMES.map((game) => [game, new Map()]));
  const entries = [...ledger.matches.values()];
  const replays = await inChunks(entries, REPLAYS_AT_ONCE, (some) =>
    Promise.all(some.map(({ id }) => api(`matches/${id}/replay`))),
  );
  for (const [index, { id, game, place, planned, acked, ends }] of entries.entries()) {
    const { match, log = [], error } = replays[index];
    const { winner, reason } = match?.result ?? {};
    const told = [...ends.values()].map(({ result }) => result);
    const miscount = () => {
      counts.miscounted++;
      const facts = { id, game, place, planned, acked, told, stored: match?.result ?? error };
      ledger.errors.push(`A match ended wrongly: ${JSON.stringify(facts)}`);
    };
    if (!match || told.some((result) => result.winner !== winner || result.reason !== reason)) miscount();
    // An aborted match has no replay. Finishing an arena aborts some, and so may a snake's absence.
    if (reason === 'aborted' && (place || game === 'snake')) continue;
    if (planned !== null && winner !== planned) miscount();

    const stored = log.map(({ seat, action }) => JSON.stringify([seat, action]));
    const lost = acked.filter((move) => !stored.includes(move)).length;
    const doubled = stored.length - new Set(stored).size;
    if (lost + doubled > 0)
      ledger.errors.push(
        `The replay disagrees with the acks: ${JSON.stringify({ id, place, error, acked, stored })}`,
      );
    counts.lost += lost;
    counts.doubled += doubled;
    for (const [seat, { player, rated }] of ends) {
      if (!rated) continue;
      const tally = tallies.get(game).get(player) ?? { wins: 0, losses: 0, draws: 0 };
      tally[winner === null ? 'draws' : winner === seat ? 'wins' : 'losses']++;
      tallies.get(game).set(player, tally);
    }
  }
  for (const [game, players] of tallies) {
    for (const [player, tally] of players) {
      const standing = (await api(`players/${player}`)).ratings[game];
      if (Object.keys(tally).some((key) => standing?.[key] !== tally[key])) counts.miscounted++;
    }
    if ((await api(`leaderboards/${game}`)).total !== players.size) counts.miscounted++;
  }
  return counts;
}

/** How the server sees each match whose end some player has not heard of. */
function unfinished(url, ledger) {
  const entries = [...ledger.matches.values()].filter(({ ends, seats }) => ends.size < seats);
  return Promise.all(
    entries.map(async ({ id, acked, ends }) =>
      JSON.stringify({ acked, told: [...ends.keys()], ...(await getJson(url, `api/matches/${id}`)).body }),
    ),
  );
}

async function audit(url, ledger, tournaments, entrants, club) {
  const api = (path, init = {}) =>
    eventually(async () => {
      const { status, body } = await getJson(url, `api/${path}`, init);
      return status !== 503 && body;
    });
  const counts = { ...(await auditMatches(api, ledger)), boards: 0, misseated: 0 };
  for (const id of tournaments)
    for (const [name, count] of Object.entries(await auditTournament(api, id, ledger))) counts[name] += count;
  for (const [name, count] of Object.entries(await club.audit((path) => api(path, bearer(club.leader)))))
    counts[name] += count;
  // A match that no board knows of would be left unfinished.
  for (const client of entrants)
    counts.misseated += (await must(client.request('inbox:watch', {}))).inbox.matches.length;
  return counts;
}

/** The seed fixes the faults. How they fall among the moves is up to the machine. */
export async function runChaos({
  kind,
  seed,
  servers: serverCount,
  duels,
  faults: faultCount,
  replica,
  only,
  report = () => {},
}) {
  const random = seededRandom(seed);
  const { env, redis, promotions } = await (replica ? newReplicatedStore(random) : newStore(kind, 'always'));
  const disk = await diskForChaos(env);
  const servers = await Promise.all(
    Array.from({ length: serverCount }, () => spawnServer({ ...env, ...disk?.env, RATE_LIMIT: 'off' })),
  );
  const url = await startBalancer(servers.map(({ port }) => port));
  const ledger = new Ledger(seededRandom(`${seed} moves`));
  const { errors } = ledger;
  const connectSome = (length: number) =>
    Promise.all(Array.from({ length }, async () => ledger.play(await connect({ url }))));
  const pairs = await Promise.all(Array.from({ length: duels }, () => connectSome(2)));
  const fields = await Promise.all(TOURNAMENTS.map(({ entrants }) => connectSome(entrants)));
  onCleanup(() => [...pairs, ...fields].flat().forEach((client) => client.close()));
  const club = await openChaosClub(url, seed);

  let isRunning = true;
  const tournaments = [];
  const playing = [
    ...pairs.map((clients, index) => keepDuelling(clients, index, ledger, () => isRunning)),
    ...TOURNAMENTS.map(async ({ settings }, index) =>
      tournaments.push(...(await keepOrganising(fields[index], settings, index, ledger, () => isRunning))),
    ),
    club.keepMeeting(() => isRunning),
  ].map((work) => work.catch((error) => errors.push(error.stack)));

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
    ...(disk && { 'power cut': () => disk.cutPower(servers[0]) }),
    ...promotions,
  };
  const chosen = Object.keys(kinds).filter((name) => name.startsWith(only ?? ''));
  if (chosen.length === 0) throw new Error(`This run has these faults: ${Object.keys(kinds).join('; ')}.`);
  const faults = {};
  for (let count = 0; count < faultCount; count++) {
    if (count > 0 && count % FAULTS_IN_A_ROW === 0) {
      const begun = [...ledger.matches.values()].flatMap(({ place }) => place?.id ?? []);
      await nextPairings(fields, count % FAULTS_IN_A_TOURNAMENT === 0 ? begun : [], errors);
      report(`${count} faults, ${ledger.moves} moves`);
    }
    const movesBefore = ledger.moves;
    // Each fault strikes a site that is playing again.
    await eventually(() => errors.length > 0 || ledger.moves >= movesBefore + duels * 2);
    if (errors.length > 0) throw new Error(`Play failed after ${count} faults.\n${errors.join('\n')}`);
    const mixed = () => (count % 2 === 0 ? 'server kill -9' : pick(Object.keys(kinds).slice(1), random));
    const name = only ? chosen[count % chosen.length] : mixed();
    faults[name] = (faults[name] ?? 0) + 1;
    await kinds[name]();
  }
  // An export shows most when matches end while it runs.
  const movesAtLastFault = ledger.moves;
  await eventually(() => errors.length > 0 || ledger.moves >= movesAtLastFault + duels * 2);
  const exported = await exportInPlay(env, ledger).finally(() => (isRunning = false));
  let hasEnded = false;
  void Promise.all(playing).then(() => (hasEnded = true));
  await eventually(() => hasEnded, LAST_MATCHES_MS).catch(async () => {
    throw new Error(
      `Play never ended.\n${[...errors, ...(await unfinished(servers[0].url, ledger))].join('\n')}`,
    );
  });
  errors.push(
    ...servers.flatMap(({ output }) => output.split('\n').filter((line) => line.includes('Internal fault'))),
  );
  const counts = await audit(servers[0].url, ledger, tournaments, fields.flat(), club);
  const restored = await auditExport(kind, exported, ledger, tournaments, auditMatches);
  errors.push(...restored.errors, ...club.errors);
  return {
    faults,
    restored: restored.matches,
    moves: ledger.moves,
    matches: ledger.matches.size,
    tournaments: tournaments.length + club.held.length,
    weekly: club.held.length,
    ...counts,
    errors,
  };
}
