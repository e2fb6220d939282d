import { guess, playRound, secret, SECRETS } from './duel.ts';
import { eventually } from './waiting.ts';

/** The ack's tournament. A refusal throws. */
export async function askTournament(player, request: string, payload: object) {
  const ack = await player.send(`tournament:${request}`, payload);
  if (!ack.ok) throw new Error(`${request} was refused: ${JSON.stringify(ack.error)}`);
  return ack.tournament;
}

/** A 1A2B Swiss that waits for its organiser, unless `settings` say otherwise, with `count` entrants P1, P2, … */
export async function organise(site, count: number, settings = {}, by = undefined) {
  const organiser = by ?? (await site.connect({ name: 'Organiser' }));
  const request = { name: 'Cup', format: 'swiss', game: 'bulls', pauseMs: null, ...settings };
  const { id, code } = await askTournament(organiser, 'create', request);

  const cup = {
    id,
    code,
    /** Replace these after a restart. */
    site,
    organiser,
    /** Each has `entrant` and `name` too. */
    players: [],
    async enter(name = `P${cup.players.length + 1}`, auth = {}) {
      const player = await cup.site.connect(auth);
      const { you } = await askTournament(player, 'join', { code, name });
      cup.players.push(Object.assign(player, { entrant: you.entrant, name }));
      return player;
    },
    playerOf: (entrant) => cup.players.find((player) => player.entrant === entrant),
    /** As the organiser. */
    ask: (name: string, payload = {}) => askTournament(cup.organiser, name, { id, ...payload }),
    refusal: async (name: string, payload = {}, from = cup.organiser) =>
      (await from.send(`tournament:${name}`, { id, ...payload })).error,
    view: async () => (await cup.site.api(`tournaments/${id}?code=${code}`)).tournament,
    reaches: (fits) => eventually(() => cup.view().then((view) => fits(view) && view)),
    boards: async (round = 1) =>
      (await cup.site.api(`tournaments/${id}/rounds/${round}?code=${code}`)).boards ?? [],
    /** Waits until the round has begun, and each of its boards has a match or a result. */
    seated: (round = 1) =>
      eventually(async () => {
        const boards = await cup.boards(round);
        return boards.length > 0 && boards.every(({ match, kind }) => match || kind) && boards;
      }),
    rowOf: async ({ entrant }) => (await cup.view()).standings.find((row) => row.entrant === entrant),

    /** Both players set their secrets. */
    async open({ entrants, match }) {
      const players = entrants.map(cup.playerOf);
      for (const player of players) await player.ask('match:watch', { id: match });
      if (players[0].view(match).turn === 0) await playRound(match, players, SECRETS.map(secret));
      return players;
    },
    /** Plays a board's match to its end. `winner` is a seat, or `null` for a draw. */
    async play(board, winner: number | null) {
      const codes = [0, 1].map((seat) => (seat === (winner ?? seat) ? SECRETS[1 - seat] : '0123'));
      await playRound(board.match, await cup.open(board), codes.map(guess));
    },
    /** Connects everyone again, to this site or another. */
    async reconnect(to = cup.site) {
      cup.site = to;
      cup.organiser = await cup.organiser.again(to.url);
      for (const [index, player] of cup.players.entries())
        cup.players[index] = Object.assign(await player.again(to.url), {
          entrant: player.entrant,
          name: player.name,
        });
    },
  };
  while (cup.players.length < count) await cup.enter();
  return cup;
}

/** Has a `duelhall/client` make that many tournaments and finish each at once. Gives their ids. */
export async function finishTournaments(client, count: number) {
  const ids = [];
  while (ids.length < count) {
    const { tournament } = await client.request('tournament:create', {
      name: 'Cup',
      format: 'swiss',
      game: 'bulls',
    });
    await client.request('tournament:finish', { id: tournament.id });
    ids.push(tournament.id);
  }
  return ids;
}
