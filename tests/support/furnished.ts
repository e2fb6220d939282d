import { fileURLToPath } from 'node:url';
import { guess, hostWins, openDuel, twoPlayers } from './duel.ts';
import { startDuel } from './player.ts';
import { runCli } from './processes.ts';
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
  await (site.ban?.(cheat.id) ?? runCli(['ban', cheat.id], site.storeEnv));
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
