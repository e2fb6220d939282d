import { DAY_MS } from '../../shared/time.ts';
import { eventually } from '../support/waiting.ts';
import { GAMES, must, RACE } from './scripted-play.ts';

/** Odd fields, so that there are byes. */
export const TOURNAMENTS = [
  { entrants: 7, settings: { format: 'swiss', rounds: 3 } },
  { entrants: 3, settings: { format: 'round_robin' } },
  { entrants: 5, settings: { format: 'arena', minutes: 1 } },
  { entrants: 6, settings: { format: 'knockout' } },
  { entrants: 5, settings: { format: 'race', ...RACE, minutes: 60 } },
  {
    entrants: 4,
    settings: { format: 'race', ...RACE, closesAt: new Date(Date.now() + DAY_MS).toISOString() },
  },
];

/** A tournament that takes longer than this, faults and all, has hung. */
export const HUNG_MS = 10 * 60_000;

async function playEveryRound(client, id: string, ledger) {
  for (;;) {
    const ack = await client.request('tournament:play', { id });
    if (ack.error?.reason === 'all_played') return;
    await ledger.entryOf((await must(ack)).match).ended;
  }
}

/** Holds one tournament after another, each of the next game. The first client organises. Gives their ids. */
export async function keepOrganising(clients, settings, firstGame: number, ledger, isRunning) {
  const [organiser] = clients;
  const entrants = settings.secrets ? clients.slice(1) : clients;
  const [ids, views] = [[], new Map()];
  organiser.on('tournament', (view) => views.set(view.id, view));
  while (isRunning()) {
    const game = GAMES[(firstGame + ids.length) % GAMES.length];
    const request = { name: 'Chaos', game, pauseMs: 300, ...settings };
    const { id, code } = (await must(organiser.request('tournament:create', request))).tournament;
    ids.push(id);
    await Promise.all(
      entrants.map((client, index) => must(client.request('tournament:join', { code, name: `P${index}` }))),
    );
    await must(organiser.request('tournament:start', { id }));
    if (settings.closesAt) await Promise.all(entrants.map((client) => playEveryRound(client, id, ledger)));
    // An arena lasts a minute at least, so the last one is finished early.
    await eventually(
      () =>
        settings.closesAt || views.get(id).status === 'over' || (settings.format === 'arena' && !isRunning()),
      HUNG_MS,
    );
    await must(organiser.request('tournament:finish', { id }));
    await eventually(() => views.get(id).status === 'over' && views.get(id).playing === 0);
  }
  return ids;
}

/** Each entrant must have had one match a round, and the standings must follow from what they were told of those. */
async function auditRace(api, { id, rounds, standings, secrets }, played) {
  const counts = { boards: 0, misseated: 0, miscounted: Number(String(secrets) !== String(RACE.secrets)) };
  const sums = new Map(standings.map(({ entrant }) => [entrant, { points: 0, ms: 0 }]));
  for (let round = 1; round <= rounds; round++) {
    const { boards = [] } = await api(`tournaments/${id}/rounds/${round}`);
    const given = played.filter(({ place }) => place.round === round);
    const sizes = [boards, given].map(({ length }) => length);
    sizes.push(new Set(boards.map(({ entrants }) => entrants[0])).size);
    sizes.push(new Set(given.map(({ ends }) => ends.get(0)?.player)).size);
    if (sizes.some((size) => size !== standings.length)) counts.misseated++;
    for (const board of boards) {
      counts.boards++;
      const match = given.find((each) => each.id === board.match);
      if (!match) counts.misseated++;
      const { winner, ms } = match?.ends.get(0)?.result ?? {};
      const points = winner === 0 ? RACE.options.tries + 1 - match.acked.length : 0;
      if (board.points?.[0] !== points) counts.miscounted++;
      sums.get(board.entrants[0]).points += points;
      sums.get(board.entrants[0]).ms += winner === 0 ? ms : 0;
    }
  }
  for (const { entrant, rank, points, tiebreaks } of standings) {
    const own = sums.get(entrant);
    const ahead = [...sums.values()].filter((other) => (other.points - own.points || own.ms - other.ms) > 0);
    if (points !== own.points || tiebreaks.ms !== own.ms || rank !== ahead.length + 1) counts.miscounted++;
  }
  return counts;
}

/** Compares each board with the matches that its players were given, and the standings with the boards. */
async function auditDuels(api, tournament, played, ledger) {
  const { id } = tournament;
  const [win, draw] = tournament.format === 'arena' ? [2, 1] : [1, 0.5];
  const points = new Map();
  const counts = { boards: 0, misseated: 0, miscounted: tournament.round === tournament.rounds ? 0 : 1 };

  for (let round = 1; round <= tournament.round; round++) {
    for (const board of (await api(`tournaments/${id}/rounds/${round}`)).boards) {
      board.entrants.forEach((entrant, seat) =>
        points.set(entrant, (points.get(entrant) ?? 0) + (board.points?.[seat] ?? 0)),
      );
      const given = played.filter(({ place }) => place.round === round && place.board === board.board);
      const stored = board.matches ?? (board.match ? [board.match] : []);
      if (given.some((match) => !stored.includes(match.id))) counts.misseated++;
      if (board.kind === 'bye' || board.aborted) continue;

      counts.boards++;
      const winners = stored.map((match) => ledger.matches.get(match)?.ends.get(0)?.result.winner);
      const winner = winners.at(-1);
      if (given.length !== stored.length || winners.slice(0, -1).some((each) => each !== null))
        counts.misseated++;
      const goesOn = winner ?? (board.seeds ? Number(board.seeds[1] < board.seeds[0]) : null);
      const expected = [0, 1].map((seat) => (goesOn === null ? draw : goesOn === seat ? win : 0));
      if (board.kind !== 'played' || String(board.points) !== String(expected)) counts.miscounted++;
    }
  }
  counts.miscounted += tournament.standings.filter(
    (row) => row.points !== (points.get(row.entrant) ?? 0),
  ).length;
  return counts;
}

/** Counts what is wrong with a tournament. If anything is, the ledger's errors get all that is known of it. */
export async function auditTournament(api, id: string, ledger) {
  const { tournament } = await api(`tournaments/${id}`);
  const played = [...ledger.matches.values()].filter(({ place }) => place?.id === id);
  const counts = await (tournament.format === 'race' ? auditRace : auditDuels)(
    api,
    tournament,
    played,
    ledger,
  );
  if (counts.misseated + counts.miscounted > 0) {
    const rounds = await Promise.all(
      Array.from({ length: tournament.round }, (_, index) => api(`tournaments/${id}/rounds/${index + 1}`)),
    );
    const told = played.map(({ id, place, ends }) => ({ id, round: place.round, ends: [...ends.values()] }));
    ledger.errors.push(`A tournament disagrees: ${JSON.stringify({ counts, tournament, rounds, told })}`);
  }
  return counts;
}
