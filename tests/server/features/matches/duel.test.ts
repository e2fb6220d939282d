import { guess, hostWins, openDuel, playRound, secret, SECRETS, twoPlayers } from '../../../support/duel.ts';
import { startDuel } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

describeOnBothStores('a duel', (kind) => {
  test('goes from an invitation to a rated result and a rematch, with a spectator', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const fan = await site.connect();
    const waiting = await ada.ask('match:create', { game: 'bulls', listed: true });
    expect(waiting).toMatchObject({
      status: 'waiting',
      preset: 'standard',
      you: 0,
      state: null,
      rated: true,
    });
    const { id, invite } = waiting;
    expect(await fan.ask('match:watch', { id })).not.toHaveProperty('invite');

    const joined = await ming.ask('match:join', { invite });
    expect(joined).toMatchObject({ status: 'playing', you: 1, turn: 0, spectators: 1 });
    expect(joined.seats.map((seat) => [seat.player.name, seat.online, seat.clockMs])).toEqual([
      ['Ada', true, 480_000],
      ['小明', true, 480_000],
    ]);
    await ada.sees(id, (view) => view.status === 'playing');
    await playRound(id, [ada, ming], SECRETS.map(secret));
    expect((await site.api('matches/live')).matches).toMatchObject([
      { id, game: 'bulls', spectators: 1, result: null },
    ]);

    expect((await ada.act(id, guess('2763'))).match.state).toMatchObject({
      secrets: ['5091', null],
      guesses: [[{ guess: '2763', a: 2, b: 2 }], []],
    });
    expect((await fan.sees(id, (view) => view.turn === 1 && !view.seats[0].toAct)).state.guesses).toEqual([
      [],
      [],
    ]);
    await ming.act(id, guess('0123'));
    await ada.sees(id, (view) => view.turn === 2);
    await playRound(id, [ada, ming], [guess('2736'), guess('4567')]);

    const end = await fan.sees(id, (view) => view.result);
    expect(end).toMatchObject({
      series: [1, 0],
      state: { secrets: SECRETS },
      result: { winner: 0, reason: 'solved' },
    });
    expect(end.result.ratings.map(({ after }) => after.toFixed(2))).toEqual(['1662.31', '1337.69']);
    const board = await site.api('leaderboards/bulls');
    expect(board).toMatchObject({
      total: 2,
      entries: [
        { rank: 1, wins: 1, provisional: true },
        { rank: 2, losses: 1 },
      ],
    });
    expect((await site.api(`players/${ming.id}`)).ratings.bulls).toEqual(board.entries[1]);
    expect((await site.api('matches/live')).matches).toEqual([]);
    expect((await site.api('matches/recent')).matches).toMatchObject([{ id }]);
    expect((await site.api(`players/${ada.id}/matches`)).matches).toMatchObject([{ id }]);
    expect((await site.api(`matches/${id}/replay`)).log).toHaveLength(6);

    expect((await ada.ask('match:rematch', { id })).rematch).toEqual({ asked: [true, false], next: null });
    const { next } = (await ming.ask('match:rematch', { id })).rematch;
    await fan.sees(id, (view) => view.rematch.next === next);
    expect((await ming.ask('match:rematch', { id })).rematch.next).toBe(next);
    expect(await ada.ask('match:watch', { id: next })).toMatchObject({
      you: 0,
      turn: 0,
      series: [1, 0],
      rated: true,
    });
  });

  test('goes on after a restart, and an action sent again applies nothing', async () => {
    const site = await startSite(kind);
    const [first, ming] = await twoPlayers(site);
    const id = await openDuel(first, ming);
    await first.act(id, guess('0123'), { actionId: 'once' });
    await site.restart();

    const ada = await first.again();
    expect(ada.welcome).toMatchObject({ player: first.welcome.player, matches: [id] });
    const { match } = await ada.act(id, guess('4567'), { actionId: 'once', turn: 1 });
    expect(match.state.guesses[0]).toEqual([{ guess: '0123', a: 0, b: 2 }]);
    expect(match).toMatchObject({
      status: 'playing',
      seats: [{ toAct: false }, { toAct: true, online: false }],
    });
  });

  test('gives an absent player ten seconds more after a restart, on the clock and before a claim', async () => {
    const site = await startSite(kind);
    const [first, ming] = await twoPlayers(site);
    const id = await openDuel(first, ming);
    await first.act(id, guess('0123'));
    const startedAt = performance.now();
    const before = await first.ask('match:watch', { id });
    await site.restart();
    await site.skip(6000);

    const after = await (await first.again()).ask('match:watch', { id });
    // Whatever this machine took is counted in, with a second for the heartbeat.
    const graceLeftMs = 10_000 - 6000 - (performance.now() - startedAt) - 1000;
    expect(after.status).toBe('playing');
    expect(after.claimInMs).toBeGreaterThan(45_000 + graceLeftMs);
    expect(after.seats[1].clockMs).toBeGreaterThan(before.seats[1].clockMs + Math.min(graceLeftMs, -1000));
  });

  test('is lost on time without anybody asking', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    await ada.act(id, guess('0123'));
    await site.skip(480_000);
    const end = await ada.sees(id, (view) => view.result);
    expect(end.result).toMatchObject({ winner: 0, reason: 'timeout' });
    expect(end.seats[1].clockMs).toBe(0);
  });

  test('can be claimed 45 s after the loser closes their last tab, and not before', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const secondTab = await ming.again();
    await secondTab.ask('match:watch', { id });
    await ada.act(id, guess('0123'));
    await Promise.all([ming, secondTab].map((tab) => tab.sees(id, (view) => !view.seats[0].toAct)));
    ming.close();
    await site.skip(50_000);
    expect(await ada.ask('match:watch', { id })).toMatchObject({
      claimInMs: null,
      seats: [{}, { online: true }],
    });

    secondTab.close();
    expect((await ada.sees(id, (view) => !view.seats[1].online)).claimInMs).toBeGreaterThan(30_000);
    await site.skip(30_000);
    expect((await ada.send('match:claim', { id })).error.code).toBe('too_early');
    await site.skip(15_000);
    expect((await ada.ask('match:claim', { id })).result).toMatchObject({ winner: 0, reason: 'abandoned' });
    expect((await ada.send('match:claim', { id })).ok).toBe(true);
    expect((await ada.send('match:resign', { id })).error.code).toBe('match_over');
  });

  test('that ends in its opening is aborted, unrated, and reveals nothing', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const id = await startDuel(ada, ming);
    await ada.act(id, secret('5091'));
    expect((await ming.ask('match:resign', { id })).result).toEqual({ winner: null, reason: 'aborted' });
    expect((await ming.send('match:resign', { id })).ok).toBe(true);
    const answers = await Promise.all(
      ['', '/replay', '/analysis'].map((path) => site.api(`matches/${id}${path}`)),
    );
    expect(answers[1].log).toEqual([]);
    expect(JSON.stringify([answers, ming.frames, site.logs])).not.toContain('"5091"');
    expect((await site.api('leaderboards/bulls')).total).toBe(0);
  });

  test('is rated for a pair ten times a day', async () => {
    const site = await startSite(kind, { RATE_LIMIT: 'off' });
    const [ada, ming] = await twoPlayers(site);
    const rated = [];
    for (let count = 0; count < 11; count++) rated.push(ada.view(await hostWins(ada, ming)).rated);
    expect(rated).toEqual([...Array(10).fill(true), false]);
    await site.skip(24 * 3_600_000);
    expect(ming.view(await hostWins(ming, ada)).rated).toBe(true);
    expect((await site.api(`players/${ada.id}`)).ratings.bulls).toMatchObject({ wins: 10, losses: 1 });
  });

  test('shows a new name to everybody who follows it', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const id = await startDuel(ada, ming);
    await ming.ask('player:rename', { name: ' 大明 ' });
    await eventually(() => ada.view(id).seats[1].player.name === '大明');
    expect((await site.api(`players/${ming.id}`)).player).toEqual({ id: ming.id, name: '大明', bot: false });
  });
});
