import { setTimeout as delay } from 'node:timers/promises';
import { expectReplayToShow, startEndlessDuel, statesSeen, steer } from '../shared/games/snake/online.ts';
import { connectPlayer } from '../support/player.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { test, testWith } from '../support/side-by-side.ts';
import { eventually } from '../support/waiting.ts';

/** Long enough for a snake to cross the field, had the ticks been caught up. */
const FREEZE_MS = 1500;

const lastTick = (id, ...players) => Math.max(...statesSeen(id, ...players).map(({ tick }) => tick));
const runsPast = (player, id, tick) =>
  player.sees(id, ({ state }) => state.phase === 'running' && state.tick > tick);
const dropped = (player) => eventually(() => !player.socket.connected);

async function comeBack(player, id, url) {
  const again = await player.again(url);
  await again.ask('match:watch', { id });
  return again;
}

/** Seat 0 turns into the wall. Until then both snakes must have lived, through one unbroken history. */
async function finish(url, id, host, connections) {
  await host.act(id, steer('left'));
  const { result, state } = await host.sees(id, (view) => view.result);
  expect(result).toMatchObject({ winner: 1, reason: 'crash' });
  expect(state.snakes[0]).toMatchObject({ heading: 'left', crash: 'wall' });
  await expectReplayToShow(url, id, statesSeen(id, ...connections));
}

test('on SQLite, a duel resumes from its last stored tick after a freeze, and after a kill', async () => {
  const server = await spawnServer((await newStore('sqlite')).env);
  const [ada, ming] = await Promise.all([connectPlayer(server.url), connectPlayer(server.url)]);
  const id = await startEndlessDuel(ada, ming);
  await runsPast(ada, id, 2);

  server.freeze();
  await delay(FREEZE_MS);
  const frozenAt = lastTick(id, ada, ming);
  server.thaw();
  const { state: thawed } = await ada.sees(id, ({ state }) => state.phase === 'countdown');
  // A tick may have been under way, unseen, at the very moment of the fault.
  expect([frozenAt, frozenAt + 1]).toContain(thawed.tick);
  await runsPast(ada, id, thawed.tick);

  await server.kill();
  await Promise.all([dropped(ada), dropped(ming)]);
  const killedAt = lastTick(id, ada, ming);
  await server.start();
  const adaAgain = await comeBack(ada, id, server.url);
  const { state: halted } = await adaAgain.sees(id, ({ state }) => state.phase === 'paused');
  expect([killedAt, killedAt + 1]).toContain(halted.tick);
  const mingAgain = await comeBack(ming, id, server.url);
  const { state: resumed } = await adaAgain.sees(id, ({ state }) => state.phase === 'countdown');
  expect(resumed.tick).toBe(halted.tick);
  await finish(server.url, id, adaAgain, [ada, ming, adaAgain, mingAgain]);
});

/** Two running duels, each with its host on the failing server. That server ticks the first, and the other the second. */
async function twoDuels() {
  const { env } = await newStore('redis');
  const [failing, sound] = await Promise.all([spawnServer(env), spawnServer(env)]);
  const duels = await Promise.all(
    [true, false].map(async (isTickedByFailing) => {
      const [host, guest] = await Promise.all([connectPlayer(failing.url), connectPlayer(sound.url)]);
      const id = await startEndlessDuel(host, guest, isTickedByFailing ? host : guest);
      await runsPast(host, id, 2);
      return { id, host, guest, isTickedByFailing };
    }),
  );
  return { failing, sound, duels };
}

/** The duel stands still until its host is back, and then counts down from the same tick. */
async function resumeOn(sound, { id, host, guest, isTickedByFailing }) {
  const { state: halted } = await guest.sees(id, ({ state }) => state.phase === 'paused');
  expect(halted).toMatchObject({ halted: true, snakes: [{ alive: true }, { alive: true }] });
  // Where only the host's server failed, the ticks until that was known count.
  if (isTickedByFailing) expect([0, 1]).toContain(halted.tick - lastTick(id, host));
  const hostAgain = await comeBack(host, id, sound.url);
  const { state: resumed } = await guest.sees(id, ({ state }) => state.phase === 'countdown');
  expect(resumed.tick).toBe(halted.tick);
  return { id, host: hostAgain, connections: [host, guest, hostAgain] };
}

const resumeAll = (sound, duels) => Promise.all(duels.map((duel) => resumeOn(sound, duel)));
const finishAll = (sound, duels) =>
  Promise.all(duels.map(({ id, host, connections }) => finish(sound.url, id, host, connections)));

testWith(['redis'])(
  'on Redis, killing a server halts the duels that it ticks, and those of its players',
  async () => {
    const { failing, sound, duels } = await twoDuels();
    await failing.kill();
    await finishAll(sound, await resumeAll(sound, duels));
  },
);

testWith(['redis'])('on Redis, a frozen server runs no tick twice when it thaws', async () => {
  const { failing, sound, duels } = await twoDuels();
  failing.freeze();
  const resumed = await resumeAll(sound, duels);
  await Promise.all(resumed.map(({ id, host }) => runsPast(host, id, 0)));
  failing.thaw();
  await eventually(async () => (await fetch(`${failing.url}readyz`)).ok);
  await Promise.all(resumed.map(({ id, host }) => runsPast(host, id, lastTick(id, host) + 3)));
  await finishAll(sound, resumed);
});

testWith(['redis'])(
  'on Redis, a rolling deploy halts a duel before it drops the player’s socket',
  async () => {
    const { failing, sound, duels } = await twoDuels();
    expect(await failing.kill('SIGTERM')).toBe(0);
    for (const { id, host } of duels) {
      await dropped(host);
      expect(host.view(id).state).toMatchObject({ phase: 'paused', halted: true });
    }
    await resumeAll(sound, duels);
  },
);
