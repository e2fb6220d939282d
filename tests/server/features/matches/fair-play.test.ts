import { connect } from '../../../../client/sdk/index.ts';
import { onCleanup } from '../../../support/cleanup.ts';
import { guess, hostWins, openDuel, placeStone, secret, SECRETS } from '../../../support/duel.ts';
import { codeOf, startDuel } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite, twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { watchTopic } from '../../../support/topics.ts';
import { eventually } from '../../../support/waiting.ts';

const ABORTED = { winner: null, reason: 'aborted' };
const READY = { type: 'ready' };
const resultOf = async (player, id) => (await player.sees(id, (view) => view.result)).result;

/** Waits until the server has stored that the seat is, or is no longer, absent. No view shows that. */
const storesAbsent = (site, id, seat, isAbsent) =>
  eventually(
    async () => JSON.parse((await site.app.store.readMatch(id)).snapshot).match.absent[seat] === isAbsent,
  );

describeOnBothStores('fair play', (kind) => {
  test('an abort that comes after the opening is refused, and changes nothing', async () => {
    const { site, ada, ming } = await twoOnSite(kind);
    const early = await startDuel(ada, ming);
    await ada.act(early, secret(SECRETS[0]));
    for (const player of [ming, ming, ada])
      expect((await player.ask('match:abort', { id: early })).result).toEqual(ABORTED);

    const id = await openDuel(ada, ming);
    expect(await codeOf(ada.send('match:abort', { id }))).toBe('illegal_move');
    expect(await codeOf((await site.connect()).send('match:abort', { id }))).toBe('not_seated');
    expect(await ada.ask('match:watch', { id })).toMatchObject({
      status: 'playing',
      version: ming.view(id).version,
    });
  });

  test('a claim or timeout against one who left in the opening aborts, unless they have been back', async () => {
    const { site, ada, ming, skip } = await twoOnSite(kind);
    ming.close();
    async function leaveInOpening() {
      const guest = await ming.again();
      const id = await startDuel(ada, guest);
      await guest.act(id, secret(SECRETS[1]));
      guest.close();
      await ada.sees(id, (view) => !view.seats[1].online);
      await ada.act(id, secret(SECRETS[0]));
      await ada.act(id, guess('0123'));
      return id;
    }

    const claimed = await leaveInOpening();
    await skip(46_000);
    expect((await ada.ask('match:claim', { id: claimed })).result).toEqual(ABORTED);
    const timedOut = await leaveInOpening();
    await storesAbsent(site, timedOut, 1, true);
    await skip(9 * 60_000);
    expect(await resultOf(ada, timedOut)).toEqual(ABORTED);
    expect((await site.api('leaderboards/bulls')).total).toBe(0);

    const id = await leaveInOpening();
    await storesAbsent(site, id, 1, true);
    const back = await ming.again();
    await storesAbsent(site, id, 1, false);
    await ada.sees(id, (view) => view.seats[1].online);
    back.close();
    await ada.sees(id, (view) => !view.seats[1].online);
    await skip(46_000);
    expect((await ada.ask('match:claim', { id })).result).toMatchObject({ winner: 0, reason: 'abandoned' });
  });

  test('a Snake crash aborts for one who was ready and then left, or only left the page', async () => {
    const { site, ada, ming } = await twoOnSite(kind);
    const guests = await Promise.all([ming, site.connect(), site.connect()]);
    const ids = [];
    for (const guest of guests) {
      ids.push(await startDuel(ada, guest, { game: 'snake' }));
      await guest.act(ids.at(-1), READY);
    }
    guests[0].close();
    await ada.sees(ids[0], (view) => !view.seats[1].online);
    await guests[1].ask('match:unwatch', { id: ids[1] });
    await storesAbsent(site, ids[1], 1, true);
    for (const id of ids) {
      await ada.act(id, READY);
      // A step aside, so that the guest reaches their wall first.
      await ada.act(id, { type: 'steer', heading: 'down' });
      await ada.act(id, { type: 'steer', heading: 'right' });
    }
    const results = await Promise.all(ids.map((id) => resultOf(ada, id)));
    expect(results).toMatchObject([ABORTED, ABORTED, { winner: 0, reason: 'crash' }]);
  });

  test("a person's ticket is dropped when a duel of theirs starts, but not by solo play, and a bot's stays", async () => {
    const { site, ada, ming } = await twoOnSite(kind);
    const bot = await site.connect({ bot: true });
    const isQueued = async (player) => (await player.again()).welcome.queued !== null;
    for (const player of [ming, bot]) await player.ask('queue:join', { game: 'gomoku' });
    await ming.ask('match:create', { game: 'bulls', opponent: 'none' });
    expect(await isQueued(ming)).toBe(true);
    await startDuel(ada, ming);
    await startDuel(ada, bot);
    expect([await isQueued(ming), await isQueued(bot)]).toEqual([false, true]);
    expect(await eventually(() => ming.events('queue:left')[0])).toEqual({ reason: 'duel' });
    expect(await codeOf(ming.send('queue:join', { game: 'gomoku', resume: true }))).toBe('not_found');
  });

  test('a rematch offer is withdrawn, and lapses on queueing, on another duel, and after 45 s away', async () => {
    const { site, ada, ming, skip } = await twoOnSite(kind, { RATE_LIMIT: 'off' });
    const inbox = await watchTopic(ming, 'inbox');
    const id = await hostWins(ada, ming);
    const endings = [
      () => ada.ask('match:rematch', { id, withdraw: true }),
      () => ada.ask('queue:join', { game: 'snake' }),
      async () => startDuel(ada, await site.connect()),
      async () => {
        await skip(60_000);
        expect((await ming.ask('match:watch', { id })).rematch.asked[0]).toBe(true);
        ada.close();
        await ming.sees(id, (view) => !view.seats[0].online);
        await skip(46_000);
      },
    ];
    for (const end of endings) {
      await ada.ask('match:rematch', { id });
      await inbox(({ rematches }) => rematches.length === 1);
      await ming.sees(id, (view) => view.rematch.asked[0]);
      await end();
      await ming.sees(id, (view) => !view.rematch.asked[0]);
      await inbox(({ rematches }) => rematches.length === 0);
    }
  });

  test('accepting an offer just after it lapsed starts nothing, and one that stands reaches its maker', async () => {
    const { site, ada, ming } = await twoOnSite(kind);
    const id = await hostWins(ada, ming);
    await ada.ask('match:rematch', { id });
    await ada.ask('match:create', { game: 'bulls', opponent: 'bot' });
    expect((await ming.ask('match:rematch', { id })).rematch).toEqual({ asked: [false, true], next: null });

    const inbox = await watchTopic(await ming.again(), 'inbox');
    const { next } = (await ada.ask('match:rematch', { id })).rematch;
    expect((await inbox(({ matches }) => matches.length > 0)).matches).toMatchObject([
      { id: next, origin: 'rematch' },
    ]);
    expect((await ming.ask('match:rematch', { id, withdraw: true })).rematch.next).toBe(next);

    const bot = await site.connect({ bot: true });
    const botsMatch = await hostWins(bot, ming);
    await bot.ask('match:rematch', { id: botsMatch });
    await bot.ask('queue:join', { game: 'bulls' });
    await startDuel(bot, ada);
    expect((await ming.ask('match:rematch', { id: botsMatch })).rematch.next).not.toBeNull();
  });

  test('an undo gives the opponent their time back, and says whose it was', async () => {
    const { ada, ming, skip } = await twoOnSite(kind);
    const players = [ada, ming];
    const id = await startDuel(ada, ming, { game: 'gomoku' });
    for (const x of [1, 2, 3]) await placeStone(id, players, x, 1);
    const mover = await placeStone(id, players, 4, 1);
    const waiter = players[1 - mover];
    const { seats, turn } = waiter.view(id);
    await skip(100_000);
    await players[mover].act(id, { type: 'undo' });
    const after = await waiter.sees(id, (view) => view.turn > turn);
    expect(after.takenBackBy).toBe(mover);
    expect(after.seats[1 - mover].clockMs).toBeGreaterThanOrEqual(seats[1 - mover].clockMs);
    await placeStone(id, players, 5, 1);
    expect(waiter.view(id).takenBackBy).toBeUndefined();
  });

  test('from the third abort in ten minutes, a person waits longer and longer to be paired', async () => {
    const { site, ada, ming, skip } = await twoOnSite(kind);
    const queuedOf = async (player) => (await player.send('inbox:watch')).inbox.queued;
    const waits = [];
    for (let count = 0; count < 5; count++) {
      await ada.ask('queue:join', { game: 'gomoku' });
      const { heldMs = 0 } = await queuedOf(ada);
      waits.push(Math.ceil(heldMs / 15_000) * 15);
      await ming.ask('queue:join', { game: 'gomoku' });
      if (heldMs > 0) {
        expect(await queuedOf(ming)).toEqual({ game: 'gomoku', preset: 'classic' });
        expect((await site.api('queue')).queues).toMatchObject([{ waiting: 1 }]);
        await skip(heldMs);
      }
      const { id } = await eventually(() => ada.events('queue:matched')[count]);
      await ada.ask('match:abort', { id });
    }
    expect(waits).toEqual([0, 0, 0, 15, 30]);
    await skip(11 * 60_000);
    await ada.ask('queue:join', { game: 'gomoku' });
    expect((await queuedOf(ada)).heldMs).toBeUndefined();
  });
});

test('cancelling quick match in one client stops another for good, even one that was offline', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const client = await connect({ url: site.url, token: ada.welcome.token });
  onCleanup(() => client.close());
  const events = [];
  for (const name of ['left', 'unqueued', 'inbox', 'welcome'])
    client.on(name, (event) => events.push([name, event]));
  const heard = (name) => events.filter(([each]) => each === name).map(([, event]) => event);
  await client.request('inbox:watch', {});

  await client.request('queue:join', { game: 'bulls' });
  await ada.ask('queue:leave');
  expect(await eventually(() => heard('left')[0])).toEqual({ reason: 'cancelled' });

  await client.request('queue:join', { game: 'bulls' });
  client.socket.disconnect();
  await ada.ask('queue:leave');
  client.socket.connect();
  expect((await eventually(() => heard('unqueued')[0])).reason).toBe('lapsed');
  expect((await site.api('queue')).queues).toEqual([]);
  // The inbox is followed again on the new connection.
  await ada.ask('player:rename', { name: 'Ada' });
  await eventually(() => heard('inbox').at(-1).player.name === 'Ada');
});

test('of more rematch offers than are kept, a person’s oldest lapses, and a bot’s stands', async () => {
  const { site, ada, ming } = await twoOnSite('sqlite', { RATE_LIMIT: 'off' });
  const bot = await site.connect({ bot: true });
  async function offerOnMany(maker) {
    const ids = await Promise.all(Array.from({ length: 21 }, () => startDuel(maker, ming)));
    for (const id of ids) await maker.ask('match:abort', { id });
    for (const id of ids) await maker.ask('match:rematch', { id });
    await maker.ask('queue:join', { game: 'snake' });
    return (await ming.ask('match:rematch', { id: ids[0] })).rematch.next;
  }
  expect([await offerOnMany(ada), await offerOnMany(bot)]).toEqual([null, expect.any(String)]);
});

test('a player may undo a hundred times in a match', async () => {
  const { ada, ming } = await twoOnSite('sqlite', { RATE_LIMIT: 'off' });
  const id = await startDuel(ada, ming, { game: 'gomoku' });
  await placeStone(id, [ada, ming], 0, 0);
  await placeStone(id, [ada, ming], 0, 14);
  const [first, second] = ada.view(id).seats[0].toAct ? [ada, ming] : [ming, ada];
  let { turn } = ada.view(id);
  const act = (player, action) => player.act(id, action, { turn: turn++ });
  // An undo needs two stones since the last, so each round leaves stones that make no line.
  const points = Array.from({ length: 15 * 15 }, (_, n) => ({ x: n % 15, y: Math.floor(n / 15) })).filter(
    ({ x, y }) => x > 0 || y % 14 !== 0,
  );
  const colours = [0, 1].map((colour) => points.filter(({ x, y }) => Math.floor(x / 2 + y) % 2 === colour));
  for (let undos = 0; undos <= 100; undos++) {
    await act(first, { type: 'place', ...colours[0][undos] });
    expect((await act(first, { type: 'undo' })).error?.reason).toBe(undos < 100 ? undefined : 'undo_limit');
    if (undos === 100) break;
    await act(first, { type: 'place', ...colours[0][undos] });
    await act(second, { type: 'place', ...colours[1][undos] });
  }
});

test('through a restart, the stopwatch and the score of a solo game are one time', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const { id } = await ada.ask('match:create', { game: 'bulls', opponent: 'none' });
  await site.skip(20_000);
  await site.restart();
  const back = await ada.again();
  const running = (await back.ask('match:watch', { id })).elapsedMs;
  const { elapsedMs, result } = await back.ask('match:resign', { id });
  expect(elapsedMs).toBe(result.ms);
  expect(result.ms - running).toBeGreaterThanOrEqual(0);
  expect(result.ms - running).toBeLessThan(9000);
});

test('giving up solo Snake before it starts sets no record', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const { id } = await ada.ask('match:create', { game: 'snake', opponent: 'none' });
  expect((await ada.ask('match:resign', { id })).result).toMatchObject({
    points: 0,
    board: null,
    personalBest: false,
  });
  expect((await site.api('records/snake/classic')).total).toBe(0);
});

test('solo Snake pauses when its pulses stop, and only then', async () => {
  const waits = new Set();
  const setTimer = (run, ms) => {
    const wait = { run, ms };
    waits.add(wait);
    return () => waits.delete(wait);
  };
  const site = await startSite('sqlite', {}, { setTimer });
  const [ada, ming] = await Promise.all([site.connect(), site.connect()]);
  const solo = { game: 'snake', opponent: 'none', options: { wrap: true } };
  const [pulsed, plain] = [
    (await ada.ask('match:create', solo)).id,
    (await ada.ask('match:create', solo)).id,
  ];
  for (const id of [pulsed, plain]) await ada.act(id, READY);
  await ada.ask('match:pulse', { id: pulsed });
  await ada.sees(pulsed, (view) => view.state.tick > 0);
  await ada.ask('match:pulse', { id: pulsed });
  expect(ada.view(pulsed).state.phase).toBe('running');

  const [silence, ...others] = waits;
  expect(others).toEqual([]);
  expect(silence.ms).toBeLessThan(1000);
  silence.run();
  await ada.sees(pulsed, (view) => view.state.phase === 'paused');
  await ada.sees(plain, (view) => view.state.tick > 0);
  expect(ada.view(plain).state.phase).toBe('running');

  expect(await codeOf(ming.send('match:pulse', { id: pulsed }))).toBe('not_seated');
  const duel = await startDuel(ada, ming, { game: 'snake' });
  expect(await codeOf(ming.send('match:pulse', { id: duel }))).toBe('bad_request');
});
