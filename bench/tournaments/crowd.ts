import { SECRETS } from '../../tests/support/duel.ts';
import { getJson } from '../../tests/support/player.ts';
import type { StoreKind } from '../../tests/support/processes.ts';
import { eventually } from '../../tests/support/waiting.ts';
import {
  elapsedMs,
  inBatches,
  memoryMb,
  percentile,
  round,
  startBystanders,
  startServer,
  times,
} from '../measure.ts';
import { connectWire } from '../wire.ts';
import { onPaired, play, solve } from './play.ts';

const ENTRANTS = Number(process.env.BENCH_ENTRANTS ?? 2000);
const ROUNDS = 3;
/** People do not all move in the same millisecond. This many matches are played at a time. */
const MATCHES_AT_ONCE = 20;

/** Resolves once every entrant has been told of their match and has its view, with the players of each. */
async function seatAll(entrants) {
  const seated = new Map();
  await times(entrants.length, async (index) => {
    const wire = entrants[index];
    const id = await new Promise((resolve) => (wire.onPaired = resolve));
    const { you } = await wire.ask('match:watch', { id });
    seated.set(id, Object.assign(seated.get(id) ?? [], { [you]: wire }));
  });
  return [...seated];
}

/** A Swiss of 2,000, who all follow it, from entering to the end of three rounds, beside other people's duels. */
export const tournament = (kind: StoreKind) => crowd(kind, { format: 'swiss', rounds: ROUNDS }, play);

/** The same in a live race, which has a match for each of them. */
export const race = (kind: StoreKind) =>
  crowd(kind, { format: 'race', secrets: Array(ROUNDS).fill(SECRETS[0]), minutes: 60 }, solve);

async function crowd(kind: StoreKind, settings: object, playMatch) {
  const server = await startServer(kind);
  const organiser = await connectWire(server.url);
  const request = { name: 'Open', game: 'bulls', pauseMs: null, ...settings };
  const { id, code } = (await organiser.send('tournament:create', request)).tournament;
  const entrants = await inBatches(ENTRANTS, () => connectWire(server.url));
  for (const wire of entrants) onPaired(wire, (id) => wire.onPaired(id));
  const endBystanders = await startBystanders(server.url);

  let refused = 0;
  const enteringMs = await elapsedMs(() =>
    times(ENTRANTS, async (index) => {
      if (!(await entrants[index].send('tournament:join', { code, name: `Player ${index}` })).ok) refused++;
    }),
  );
  const view = async () => (await getJson(server.url, `api/tournaments/${id}`)).body.tournament;
  await eventually(async () => (await view()).active === ENTRANTS);

  const roundsMs = [];
  for (let number = 1; number <= ROUNDS; number++) {
    const seating = seatAll(entrants);
    roundsMs.push(
      await elapsedMs(() => Promise.all([seating, organiser.ask('tournament:next', { id, round: number })])),
    );
    const waiting = await seating;
    await times(MATCHES_AT_ONCE, async () => {
      while (waiting.length > 0) await playMatch(waiting.pop(), waiting.length % 2);
    });
  }
  await eventually(async () => (await view()).status === 'over');

  const latencies = await endBystanders();
  return {
    'all entered ms': round(enteringMs),
    refused,
    'slowest round seated ms': round(Math.max(...roundsMs)),
    'other moves': latencies.length,
    'their p99 ms': round(percentile(latencies, 0.99), 1),
    'their slowest ms': round(Math.max(...latencies), 1),
    'peak MB': round(memoryMb(server.pid)),
  };
}
