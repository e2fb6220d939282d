import { peekMatch } from '../../../server/features/matches/match-store.ts';
import { candidates } from '../../../shared/games/bulls/candidates.ts';
import { PRESETS } from '../../../shared/games/bulls/options.ts';
import { guess, openDuel, playRound, secret, SECRETS, twoPlayers } from '../../support/duel.ts';
import { startDuel } from '../../support/player.ts';
import { startSite } from '../../support/site.ts';

test('typed codes are cleaned, and a leading zero is kept on the wire and in the store', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const id = await startDuel(ada, ming, { game: 'bulls', options: { repeats: true } });
  await playRound(id, [ada, ming], [secret('0 0-1，2'), secret('1123')]);
  await playRound(id, [ada, ming], [guess('０１１１'), guess('\u200b0012')]);

  await site.restart();
  const { match, log } = await site.api(`matches/${id}/replay`);
  expect(match.state).toEqual({
    secrets: ['0012', '1123'],
    guesses: [[{ guess: '0111', a: 1, b: 1 }], [{ guess: '0012', a: 4, b: 0 }]],
  });
  expect(log.map(({ action }) => action.code).sort()).toEqual(['0012', '0012', '0111', '1123']);
});

test('a refused code names its fault and costs no try', async () => {
  const [ada, ming] = await twoPlayers(await startSite());
  const id = await openDuel(ada, ming, { options: { leadingZero: false } });
  await playRound(id, [ada, ming], [guess('1234'), guess('1234')]);
  const { version } = ada.view(id);

  const errors = [];
  for (const code of [1235, '12a4', '12345', '1123', '0123', '１２３４']) {
    const { error } = await ada.act(id, { type: 'guess', code });
    errors.push(error.code === 'invalid_code' ? error.reason : error.code);
  }
  expect(errors).toEqual([
    'bad_request',
    'not_digits',
    'length',
    'repeats',
    'leading_zero',
    'already_guessed',
  ]);
  expect(await ada.ask('match:watch', { id })).toMatchObject({ version, turn: 2 });
});

test('when both solve in one round, the one who spent less time wins', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const id = await openDuel(ada, ming);
  await ming.act(id, guess(SECRETS[0]));
  await site.skip(60_000);
  expect((await ada.act(id, guess(SECRETS[1]))).match.result).toMatchObject({ winner: 1, reason: 'faster' });
});

const ADVANCED_SOLO = { game: 'bulls', preset: 'advanced', opponent: 'none' };

test.each([
  [7, 300, 60],
  [8, 300, 0],
])('a solo win in %i tries after %i s, by the server’s time, scores %i', async (tries, seconds, points) => {
  const site = await startSite();
  const ada = await site.connect();
  let match = await ada.ask('match:create', ADVANCED_SOLO);
  await site.skip(seconds * 1000);
  const [hidden] = (await peekMatch(site.app, match.id)).state.secrets;
  const wrong = candidates(PRESETS.advanced, []).filter((code) => code !== hidden);
  for (const code of [...wrong.slice(0, tries - 1), hidden]) {
    expect(match.state.secrets).toEqual([null]);
    ({ match } = await ada.act(match.id, guess(code)));
  }
  expect(match.result).toMatchObject({ winner: 0, reason: 'solved', points });
  expect((await site.api('records/bulls/advanced')).entries).toMatchObject(points ? [{ points, tries }] : []);
});

test('giving up a solo game shows the secret and scores nothing', async () => {
  const ada = await (await startSite()).connect();
  const { id } = await ada.ask('match:create', ADVANCED_SOLO);
  expect(await ada.ask('match:resign', { id })).toMatchObject({
    state: { secrets: [expect.stringMatching(/^\d{5}$/)] },
    result: { winner: null, reason: 'resigned', points: 0 },
  });
});

test('the analysis waits for the end, and then covers a pending guess too', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const id = await openDuel(ada, ming);
  await playRound(id, [ada, ming], [guess('0123'), guess('2346')]);
  await ming.act(id, guess('6432'));
  expect((await site.api(`matches/${id}/analysis`)).error.code).toBe('too_early');

  await ada.ask('match:resign', { id });
  expect((await site.api(`matches/${id}/analysis`)).seats).toMatchObject([
    [{ guess: '0123', a: 0, b: 2, before: 5040, after: 1260, best: '0123' }],
    [
      { before: 5040, after: 360, contradicts: null },
      { before: 360, after: 360, contradicts: 0 },
    ],
  ]);
});
