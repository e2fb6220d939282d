import {
  expectReplayToShow,
  READY,
  startEndlessDuel,
  statesSeen,
  steer,
} from '../../shared/games/snake/online.ts';
import { twoPlayers } from '../../support/duel.ts';
import { test, testAlone, testOnBothStores } from '../../support/side-by-side.ts';
import { startSite } from '../../support/site.ts';
import { eventually } from '../../support/waiting.ts';

const PAUSE = { type: 'pause' };

testOnBothStores(
  'a flood of steers changes nothing for the others, and the replay shows what they saw',
  async (kind) => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const fan = await site.connect();
    const id = await startEndlessDuel(ada, ming);
    await fan.ask('match:watch', { id });
    await ming.sees(id, ({ state }) => state.tick > 0);

    // Seat 0 is heading down, so the rules ignore each of these that gets past the rate limit.
    const acks = await Promise.all(
      Array.from({ length: 400 }, (_, n) => ada.act(id, steer(n % 2 ? 'up' : 'down'))),
    );
    expect(new Set(acks.map((ack) => ack.error?.code ?? 'ok'))).toEqual(new Set(['ok', 'rate_limited']));

    expect((await ming.act(id, steer('right'))).ok).toBe(true);
    const [end] = await Promise.all([fan, ada, ming].map((player) => player.sees(id, (view) => view.result)));
    expect(end.result).toMatchObject({ winner: 0, reason: 'crash' });
    // The spectator got one view for each tick, and no steer raised a version in between.
    const running = fan.events('match:update').filter(({ state, result }) => state.tick > 0 && !result);
    expect(new Set(running.map(({ version, state }) => version - state.tick)).size).toBe(1);
    expect(new Set(running.map(({ state }) => state.tick)).size).toBe(running.length);
    await expectReplayToShow(site.url, id, statesSeen(id, ada, ming, fan));
  },
);

test('a steer is quiet: only its own seat hears of it, and nobody of the seed', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const fan = await site.connect();
  const id = await startEndlessDuel(ada, ming);
  const before = await fan.ask('match:watch', { id });
  await ming.sees(id, (view) => view.spectators === 1);
  const heard = [ming, fan].map((player) => player.frames.length);

  const { match } = await ada.act(id, steer('left'));
  expect(match.version).toBe(before.version);
  expect(match.state.snakes.map((snake) => snake.waiting)).toEqual([['down', 'left'], undefined]);
  await ada.ask('match:resign', { id });
  for (const [index, player] of [ming, fan].entries()) {
    await player.sees(id, (view) => view.result);
    expect(player.frames.slice(heard[index]).map(({ payload }) => payload.status)).toEqual(['over']);
    expect(player.view(id).state.snakes[0]).not.toHaveProperty('waiting');
  }
  const { seed } = await site.api(`matches/${id}/replay`);
  expect(seed).toEqual(expect.any(String));
  expect(JSON.stringify([ada.frames, ming.frames, fan.frames])).not.toContain(seed);
});

test('a duel takes no pause and no claim, and goes on when a player drops', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const { id, invite } = await ada.ask('match:create', { game: 'snake', options: { speed: 9 } });
  await ming.ask('match:join', { invite });
  await Promise.all([ada.act(id, READY), ming.act(id, READY)]);
  expect((await ada.act(id, PAUSE)).error.code).toBe('illegal_move');
  ming.close();
  expect((await ada.sees(id, (view) => !view.seats[1].online)).claimInMs).toBeNull();
  expect((await ada.sees(id, (view) => view.result)).result).toEqual({ winner: null, reason: 'crash' });
  expect(statesSeen(id, ada).map(({ phase }) => phase)).not.toContain('paused');
});

test('a built-in bot gets ready, and steers clear of the wall that its opponent hits', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const { id } = await ada.ask('match:create', {
    game: 'snake',
    opponent: 'bot',
    level: 'hard',
    options: { speed: 4 },
  });
  await ada.act(id, READY);
  expect((await ada.sees(id, (view) => view.result)).result).toEqual({ winner: 1, reason: 'crash' });
});

testAlone.each([
  [2, 'classic'],
  [3, null],
])('a solo game with %i pauses and a dropped connection goes on the board %s', async (pauses, board) => {
  const site = await startSite();
  const ada = await site.connect();
  const { id } = await ada.ask('match:create', { game: 'snake', opponent: 'none', options: { stage: 3 } });
  // Only a game with points makes a record, and eating them in real time would race the pauses.
  const { revision, snapshot } = await site.app.store.readMatch(id);
  const body = snapshot.replace('"score":0', '"score":10');
  await site.app.store.commit({
    matches: [{ id, expected: revision, entries: [], snapshot: { body, dueAt: 0 } }],
  });
  for (let count = 1; count <= pauses; count++) {
    await ada.act(id, READY);
    expect((await ada.act(id, PAUSE)).match.state).toMatchObject({ phase: 'paused', pauses: count });
  }
  expect((await ada.act(id, READY)).match.state.phase).toBe('countdown');
  ada.close();
  await eventually(async () => (await site.api(`matches/${id}`)).match.state.phase === 'paused');

  const { result } = await (await ada.again()).ask('match:resign', { id });
  expect(result).toMatchObject({ winner: null, reason: 'resigned', points: 10, board });
  expect((await site.api('records/snake/classic')).total).toBe(board ? 1 : 0);
});
