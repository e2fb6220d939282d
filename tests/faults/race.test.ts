import { codeOf, connectPlayer, getJson } from '../support/player.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { organiseRace, RACE_SECRETS, seatOf, tomorrow, tryCodes } from '../support/race.ts';
import { testOnBothStores } from '../support/side-by-side.ts';

testOnBothStores('races keep their matches, progress and secrets through kill -9', async (kind) => {
  const server = await spawnServer((await newStore(kind, 'always')).env);
  const { url } = server;
  const site = {
    url,
    connect: (auth) => connectPlayer(url, auth),
    api: async (path) => (await getJson(url, `api/${path}`)).body,
  };
  const [live, paced] = [await organiseRace(site, 2), await organiseRace(site, 1, { closesAt: tomorrow() })];
  await live.ask('start');
  const [solved, begun] = await Promise.all(live.players.map((player) => seatOf(player)));
  const homework = (await paced.players[0].ask('tournament:play', { id: paced.id })).id;
  await tryCodes(live.players[0], solved, [RACE_SECRETS[0]]);
  await tryCodes(live.players[1], begun, ['5019']);
  await tryCodes(paced.players[0], homework, ['1234']);
  await server.kill();
  await server.start();

  for (const cup of [live, paced]) await cup.reconnect();
  expect(await live.view()).toMatchObject({
    secrets: [],
    progress: [
      { name: 'P1', tries: 1, solved: true },
      { name: 'P2', tries: 1, a: 2, b: 2, solved: false },
    ],
  });
  expect(await codeOf(live.organiser.send('match:watch', { id: solved }))).toBe('not_found');
  await live.players[1].ask('match:watch', { id: begun });
  await tryCodes(live.players[1], begun, [RACE_SECRETS[0]]);
  expect(await live.reaches(({ secrets }) => secrets.length > 0)).toMatchObject({
    boards: 2,
    standings: [{ points: 10 }, { points: 9 }],
  });
  expect(await paced.players[0].ask('tournament:play', { id: paced.id })).toMatchObject({
    id: homework,
    state: { secrets: [null], guesses: [[{ guess: '1234' }]] },
  });
});
