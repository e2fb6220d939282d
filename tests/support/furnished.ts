import { fileURLToPath } from 'node:url';
import { guess, hostWins, openDuel, SECRETS, twoPlayers } from './duel.ts';
import { expectHall } from './furnished-hall.ts';
import { startDuel } from './player.ts';
import { soloWin } from './solo.ts';

export const FIXTURES = fileURLToPath(new URL('../fixtures/format-1', import.meta.url));

/** Fills a site with one of everything that is stored, and gives what is needed to find it again. */
export async function furnish(site) {
  const [ada, ming] = await twoPlayers(site);
  const cheat = await site.connect({ name: 'José 👨‍👩‍👧' });
  const duel = await hostWins(ada, ming, { listed: true });
  await hostWins(cheat, ming);
  const solo = await soloWin(ada);

  const gomoku = await startDuel(ada, ming, { game: 'gomoku' });
  for (const x of [3, 4, 5]) {
    const mover = [ada, ming][ada.view(gomoku).seats.findIndex(({ toAct }) => toAct)];
    const { turn } = (await mover.act(gomoku, { type: 'place', x, y: 3 })).match;
    await Promise.all([ada, ming].map((player) => player.sees(gomoku, (view) => view.turn === turn)));
  }
  const snake = await startDuel(ada, ming, { game: 'snake' });
  await ada.act(snake, { type: 'ready' });
  await ming.act(snake, { type: 'ready' });
  await ming.ask('match:resign', { id: snake });

  const playing = await openDuel(ada, ming, { listed: true });
  await ada.act(playing, guess('0123'), { actionId: 'pending' });
  const { invite } = await ada.ask('match:create', { game: 'bulls' });
  await site.command(['ban', cheat.id]);
  const [tokens, players] = [
    [ada.welcome.token, ming.welcome.token],
    [ada.id, ming.id, cheat.id],
  ];
  return {
    tokens,
    players,
    bannedToken: cheat.welcome.token,
    finished: [duel, solo, snake],
    gomoku,
    playing,
    invite,
  };
}

/** What the release said of them. Today differs from it in one way alone: a banned player's name is not shown. */
export const withoutBannedName = (face, { players: [, , banned] }) =>
  JSON.parse(
    JSON.stringify(face, (_, value) => (value?.id === banned ? { ...value, name: '', banned: true } : value)),
  );

/** What the API says of those things, without what moves by itself. */
export async function publicFace(site, { players, finished, gomoku, playing }) {
  const paths = [
    ...[
      'leaderboards/bulls',
      'leaderboards/snake',
      'records/bulls/standard',
      'matches/live',
      'matches/recent',
    ],
    ...players.flatMap((id) => [`players/${id}`, `players/${id}/matches`]),
    ...finished.map((id) => `matches/${id}/replay`),
    ...[gomoku, playing].map((id) => `matches/${id}`),
  ];
  const answers = Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await site.api(path)])),
  );
  return JSON.parse(
    JSON.stringify(answers, (key, value) =>
      ['online', 'clockMs', 'elapsedMs'].includes(key) ? undefined : value,
    ),
  );
}

/** Everything reads as it did, the old tokens work, and the unfinished matches go on. */
export async function expectFurnished(site, { keys, face, hall = undefined }) {
  // A later release may add fields, and changes none.
  expect(await publicFace(site, keys)).toMatchObject(withoutBannedName(face, keys));
  if (hall) await expectHall(site, keys, hall);
  await expect(site.connect({ token: keys.bannedToken })).rejects.toMatchObject({ data: { code: 'banned' } });
  const [ada, ming] = await Promise.all(keys.tokens.map((token) => site.connect({ token })));
  expect(ming.welcome.matches).toContain(keys.playing);
  const again = await ada.act(keys.playing, guess('4567'), { turn: 1, actionId: 'pending' });
  expect(again.match.state.guesses[0]).toMatchObject([{ guess: '0123' }]);
  expect(again.match.seats[1].clockMs).toBeGreaterThan(450_000);
  expect((await ming.act(keys.playing, guess(SECRETS[0]), { turn: 1 })).match.result).toMatchObject({
    winner: 1,
    reason: 'solved',
  });
  expect((await ming.ask('match:join', { invite: keys.invite })).you).toBe(1);
}
