import { alternate, choose, place, UNDO } from '../../shared/games/gomoku/positions.ts';
import { twoPlayers } from '../../support/duel.ts';
import { startDuel } from '../../support/player.ts';
import { startSite } from '../../support/site.ts';
import { describeOnBothStores } from '../../support/suites.ts';

const INITIAL_MS = 600_000;
const INCREMENT_MS = 60_000;
const CLOCK = { initialMs: INITIAL_MS, incrementMs: INCREMENT_MS };
const BLACK_WINS = alternate(
  [0, 1, 2, 3, 4].map((x) => [x, 0]),
  [0, 1, 2, 3].map((x) => [x, 1]),
);

/** To the nearest minute, so that the real time a test takes does not show. */
const minutesLeft = (view, seat) => Math.round(view.seats[seat].clockMs / 60_000);

async function openMatch(kind, request = {}) {
  const site = await startSite(kind);
  const players = await twoPlayers(site);
  const id = await startDuel(players[0], players[1], { game: 'gomoku', ...request });
  const { opener } = players[0].view(id).state;

  /** Gives the new view, once both players have it. */
  async function act(seat, action) {
    const ack = await players[seat].act(id, action);
    expect(ack).toMatchObject({ ok: true });
    await players[1 - seat].sees(id, (view) => view.turn === ack.match.turn);
    return ack.match;
  }

  async function play(points) {
    for (const [x, y] of points)
      await act(
        players[0].view(id).seats.findIndex((seat) => seat.toAct),
        place(x, y),
      );
    return players[0].view(id);
  }

  return { site, players, id, opener, other: 1 - opener, act, play };
}

describeOnBothStores('Gomoku', (kind) => {
  test('a rated match survives a restart, is won by five, and the other player opens the rematch', async () => {
    const { site, players, id, opener, other, play } = await openMatch(kind);
    await play(BLACK_WINS.slice(0, -1));
    await site.restart();
    const [ada, ming] = await Promise.all(players.map((player) => player.again()));
    const fan = await site.connect();
    for (const viewer of [ada, ming, fan]) await viewer.ask('match:watch', { id });
    await [ada, ming][opener].act(id, place(4, 0));

    const end = await fan.sees(id, (view) => view.result);
    expect(end.state).toMatchObject({
      moves: BLACK_WINS,
      black: opener,
      line: [0, 1, 2, 3, 4].map((x) => [x, 0]),
    });
    expect(end.result).toMatchObject({ winner: opener, reason: 'five' });
    expect(Math.round(end.result.ratings[opener].after)).toBe(1662);
    expect(await [ada, ming][opener].act(id, UNDO)).toMatchObject({ error: { code: 'match_over' } });

    await ada.ask('match:rematch', { id });
    const { rematch } = await ming.ask('match:rematch', { id });
    const next = await ada.ask('match:watch', { id: rematch.next });
    expect(next.state).toMatchObject({ moves: [], black: other });
    expect(next.seats[other].toAct).toBe(true);
  });
});

describe('Gomoku', () => {
  test('an undo takes back the increment, and returns only the opponent’s time', async () => {
    const { site, players, id, opener, other, act, play } = await openMatch('sqlite', { clock: CLOCK });
    await play(BLACK_WINS.slice(0, 2));
    await site.skip(180_000);
    expect(minutesLeft(await act(opener, place(5, 5)), opener)).toBe(10 - 3 + 1);

    await site.skip(120_000);
    const undone = await act(opener, UNDO);
    expect(undone).toMatchObject({ turn: 4, state: { moves: BLACK_WINS.slice(0, 2) } });
    expect([minutesLeft(undone, opener), minutesLeft(undone, other)]).toEqual([10 - 3, 10]);

    // An answer to the stone that was taken back must not land after the one that replaces it.
    expect(minutesLeft(await act(opener, place(6, 6)), opener)).toBe(10 - 3 + 1);
    expect(await players[other].act(id, place(7, 7), { turn: 3 })).toMatchObject({
      error: { code: 'wrong_turn' },
    });
    expect(await players[opener].act(id, UNDO)).toMatchObject({
      error: { code: 'illegal_move', reason: 'undo_again' },
    });
  });

  test('a refused point costs nothing', async () => {
    const { players, id, opener, play } = await openMatch('sqlite');
    const { version } = await play(BLACK_WINS.slice(0, 2));
    const codes = [];
    for (const action of [place(0, 0), place(18, 0), place(-1, 0), place(2.5, 0)]) {
      codes.push((await players[opener].act(id, action)).error.code);
    }
    expect(codes).toEqual(['illegal_move', 'illegal_move', 'illegal_move', 'bad_request']);
    expect(await players[opener].ask('match:watch', { id })).toMatchObject({ version, turn: 2 });
  });

  test('in Swap2 the clocks start once both sides have acted', async () => {
    const { opener, other, act, play } = await openMatch('sqlite', { preset: 'tournament', clock: CLOCK });
    const three = await play(BLACK_WINS.slice(0, 3));
    expect(three).toMatchObject({ openingMs: expect.any(Number), state: { black: null } });
    expect(three.seats.map((seat) => seat.clockMs)).toEqual([INITIAL_MS, INITIAL_MS]);

    expect((await act(other, place(7, 7))).openingMs).toBeNull();
    await act(other, place(8, 8));
    const chosen = await act(opener, choose('white'));
    expect(chosen).toMatchObject({ turn: 6, state: { black: other } });
    expect(chosen.seats[opener].toAct).toBe(true);
  });

  test('against a bot, an undo takes its reply and both increments, and the bot answers again', async () => {
    const site = await startSite();
    const ada = await site.connect();
    const { id } = await ada.ask('match:create', {
      game: 'gomoku',
      opponent: 'bot',
      level: 'hard',
      clock: CLOCK,
    });
    const onMove = () => ada.sees(id, (view) => view.seats[0].toAct);
    async function exchange(x, y) {
      expect(await ada.act(id, place(x, y))).toMatchObject({ ok: true });
      return onMove();
    }
    await onMove();
    await exchange(0, 0);
    const before = await exchange(17, 0);
    const after = await exchange(0, 17);
    expect(minutesLeft(after, 0)).toBe(minutesLeft(before, 0) + 1);

    const { match: undone } = await ada.act(id, UNDO);
    expect(undone.state.moves).toEqual(before.state.moves);
    expect([0, 1].map((seat) => minutesLeft(undone, seat))).toEqual(
      [0, 1].map((seat) => minutesLeft(before, seat)),
    );
    expect(await ada.act(id, UNDO)).toMatchObject({ error: { code: 'illegal_move' } });
    expect((await exchange(17, 17)).state.moves).toHaveLength(after.state.moves.length);
  });

  test('a finished match downloads as PSQ and SGF, and one in play does not', async () => {
    const { site, players, id, opener, other, play } = await openMatch('sqlite', {
      options: { size: 15, rule: 'renju' },
    });
    const download = (format) => fetch(new URL(`api/matches/${id}/record.${format}`, site.url));
    const { seats } = await play(BLACK_WINS.slice(0, 3));
    expect(await (await download('psq')).json()).toMatchObject({ error: { code: 'too_early' } });
    await players[opener].ask('match:resign', { id });

    const [black, white] = [opener, other].map((seat) => seats[seat].player.name);
    const psq = await download('psq');
    expect(psq.headers.get('content-disposition')).toContain(`gomoku-${id}.psq`);
    expect(await psq.text()).toBe(
      `Piskvorky 15x15, 11:11, 0\r\n1,1,0\r\n1,2,0\r\n2,1,0\r\n${black}\r\n${white}\r\n-1\r\n2,Renju\r\n`,
    );
    expect(await (await download('sgf')).text()).toBe(
      `(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[${black}]PW[${white}]RE[W+R]\n;B[aa];W[ab];B[ba])\n`,
    );
  });

  test('a player chooses who opens against a bot, and never against a person', async () => {
    const ada = await (await startSite()).connect();
    for (const opener of [0, 1, 1, 0]) {
      const { id, state } = await ada.ask('match:create', { game: 'gomoku', opponent: 'bot', opener });
      expect(state).toMatchObject({ opener, black: opener });
      await ada.ask('match:resign', { id });
    }
    expect(await ada.send('match:create', { game: 'gomoku', opener: 0 })).toMatchObject({
      error: { code: 'bad_request' },
    });
  });

  test('there is no solo play', async () => {
    const ada = await (await startSite()).connect();
    expect(await ada.send('match:create', { game: 'gomoku', opponent: 'none' })).toMatchObject({
      error: { code: 'bad_request' },
    });
  });
});
