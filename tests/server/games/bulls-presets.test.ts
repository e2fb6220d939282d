import { loadMatch } from '../../../server/features/matches/match-store.ts';
import bulls from '../../../shared/games/bulls/game.ts';
import { PRESETS } from '../../../shared/games/bulls/options.ts';
import { gamesOf } from '../../../shared/games/game.ts';
import { candidates } from '../../../shared/games/public.ts';
import { guess, playRound, secret, twoPlayers } from '../../support/duel.ts';
import { startDuel } from '../../support/player.ts';
import { startSite } from '../../support/site.ts';

test('a digit that is no colour is refused, as a secret and as a guess', async () => {
  const [ada, ming] = await twoPlayers(await startSite());
  const id = await startDuel(ada, ming, { game: 'bulls', preset: 'colours' });
  const refused = { code: 'invalid_code', reason: 'out_of_range' };
  expect((await ada.act(id, secret('0126'))).error).toMatchObject(refused);
  await playRound(id, [ada, ming], [secret('0055'), secret('5543')]);
  expect((await ada.act(id, guess('9000'))).error).toMatchObject(refused);
});

test.each([
  [{ symbols: 1 }, 'options.symbols'],
  [{ symbols: 3 }, 'as many symbols as its length'],
  [{ slippery: true, length: 5 }, 'at most 10000 codes'],
])('the options %j are refused', async (options, cause) => {
  const ada = await (await startSite()).connect();
  expect((await ada.send('match:create', { game: 'bulls', options })).error).toMatchObject({
    code: 'bad_request',
    message: expect.stringContaining(cause),
  });
});

test('the four options that older programs know still mean ten digits and a fixed secret', async () => {
  const options = { length: 4, tries: 10, repeats: false, leadingZero: true };
  const ada = await (await startSite()).connect();
  expect(await ada.ask('match:create', { game: 'bulls', options })).toMatchObject({
    preset: 'standard',
    options: PRESETS.standard,
  });
  expect(candidates(options, [])).toHaveLength(5040);
});

test.each(['colours', 'slippery'])('a solo win at %s goes onto its own record board', async (preset) => {
  const site = await startSite();
  const ada = await site.connect();
  let view = await ada.ask('match:create', { game: 'bulls', preset, opponent: 'none' });
  const bot = await bulls.loadBot();
  const turn = {
    level: 'hard',
    seat: 0,
    options: view.options,
    matchSeed: '',
    random: () => 0,
    budgetMs: 1,
    now: () => 0,
  };
  while (!view.result) {
    const { guesses } = view.state;
    view = (await ada.act(view.id, bot.choose({ ...turn, view: { secrets: [''], guesses } }))).match;
  }
  expect(view.result).toMatchObject({ reason: 'solved', board: preset });
  expect((await site.api(`records/bulls/${preset}`)).entries).toMatchObject([
    { tries: view.state.guesses[0].length },
  ]);
});

test('a slippery duel is loaded without scoring a guess again, and goes on after a restart', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const id = await startDuel(ada, ming, { game: 'bulls', preset: 'slippery' });
  for (const code of ['0123', '4567', '1890']) await playRound(id, [ada, ming], [guess(code), guess(code)]);
  const { guesses } = ada.view(id).state;
  const unplayable = { ...bulls, rules: { ...bulls.rules, act: undefined } };
  const { match } = await loadMatch({ store: site.app.store, games: gamesOf([unplayable]) }, id);
  expect(match.state.guesses).toEqual(guesses);

  await site.restart();
  const back = await ada.again(site.url);
  expect((await back.act(id, guess('2345'), { turn: 4 })).ok).toBe(true);
  await back.ask('match:resign', { id });
  const replay = await site.api(`matches/${id}/replay`);
  const { state, options } = replay.match;
  expect(state.guesses[0].slice(0, 3)).toEqual(guesses[0]);
  expect(candidates(options, state.guesses[0])).toContain(state.secrets[1]);
  expect(JSON.stringify([replay, ada.view(id), back.view(id)])).not.toContain(match.seed);
});
