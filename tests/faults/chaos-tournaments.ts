import { eventually } from '../support/waiting.ts';
import { GAMES, must } from './scripted-play.ts';

/** Odd fields, so that there are byes. */
export const TOURNAMENTS = [
  { entrants: 7, settings: { format: 'swiss', rounds: 3 } },
  { entrants: 3, settings: { format: 'round_robin' } },
  { entrants: 5, settings: { format: 'arena', minutes: 1 } },
  { entrants: 6, settings: { format: 'knockout' } },
];

/** A tournament that takes longer than this, faults and all, has hung. */
const HUNG_MS = 10 * 60_000;

/** Holds one tournament after another, each of the next game. The first client organises. Gives their ids. */
export async function keepOrganising(clients, settings, firstGame: number, isRunning) {
  const [organiser] = clients;
  const [ids, views] = [[], new Map()];
  organiser.on('tournament', (view) => views.set(view.id, view));
  while (isRunning()) {
    const game = GAMES[(firstGame + ids.length) % GAMES.length];
    const request = { name: 'Chaos', game, pauseMs: 300, ...settings };
    const { id, code } = (await must(organiser.request('tournament:create', request))).tournament;
    ids.push(id);
    await Promise.all(
      clients.map((client, index) => must(client.request('tournament:join', { code, name: `P${index}` }))),
    );
    await must(organiser.request('tournament:start', { id }));
    // An arena lasts a minute at least, so the last one is finished early.
    await eventually(
      () => views.get(id).status === 'over' || (settings.format === 'arena' && !isRunning()),
      HUNG_MS,
    );
    await must(organiser.request('tournament:finish', { id }));
    await eventually(() => views.get(id).status === 'over' && views.get(id).playing === 0);
  }
  return ids;
}

/** Compares each board with the matches that its players were given, and the standings with the boards. */
export async function auditTournament(api, id: string, ledger) {
  const { tournament } = await api(`tournaments/${id}`);
  const played = [...ledger.matches.values()].filter(({ place }) => place?.id === id);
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
