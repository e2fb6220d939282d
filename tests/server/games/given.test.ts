import bulls from '../../../shared/games/bulls/game.ts';
import { gamesOf } from '../../../shared/games/game.ts';
import gomoku from '../../../shared/games/gomoku/game.ts';
import { twoPlayers } from '../../support/duel.ts';
import { startDuel } from '../../support/player.ts';
import { startSite } from '../../support/site.ts';

const games = gamesOf([bulls, { ...gomoku, id: 'omok' }]);

test('a server offers the games that it is given, and no other', async () => {
  const site = await startSite('sqlite', {}, { games });
  const ada = await site.connect();
  expect((await site.api('games')).games.map(({ id }) => id)).toEqual(['bulls', 'omok']);
  expect((await ada.send('match:create', { game: 'snake' })).error).toMatchObject({
    code: 'bad_request',
    message: expect.stringContaining('bulls, omok'),
  });
});

test('a match of a game that is not built in is read back after a restart', async () => {
  const site = await startSite('sqlite', {}, { games });
  const id = await startDuel(...(await twoPlayers(site)), { game: 'omok' });
  await site.restart();
  expect((await site.api(`matches/${id}`)).match).toMatchObject({ game: 'omok', status: 'playing' });
});
