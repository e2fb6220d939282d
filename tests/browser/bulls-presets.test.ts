import { advise } from '../../shared/games/bulls/coach.ts';
import { fits } from '../../shared/games/bulls/score.ts';
import { DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { guess, playRound, secret, twoPlayers } from '../support/duel.ts';
import { asPlayer, checkScreen, follow, press, sendCode, shows } from '../support/pages.ts';
import { startDuel } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';

const RULE = 'The secret dodges your guesses but never lies';
const field = (page, name = 'Your guess') => page.getByRole('textbox', { name });
const key = (page, digit) =>
  page.getByRole('group', { name: 'Keypad' }).getByRole('button', { name: new RegExp(`^${digit}`) });
const pegsIn = (locator) => locator.getByRole('img').evaluateAll((pegs) => pegs.map((peg) => peg.ariaLabel));

const HANDS = {
  touch: {
    device: PHONE,
    async enter(page, code, send) {
      for (const digit of code) await key(page, digit).tap();
      await page.getByRole('button', { name: send, exact: true }).tap();
    },
  },
  keyboard: {
    device: DESKTOP,
    async enter(page, code) {
      await page.keyboard.type(code);
      await page.keyboard.press('Enter');
    },
  },
};

/** Ada is in the browser, against Ming. */
async function duelAt(preset, device) {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const id = await startDuel(ada, ming, { game: 'bulls', preset });
  const page = await (await startBrowser(site))(`m/${id}`, device, asPlayer(ada.welcome.token));
  return { id, ming, page };
}

/** Ada plays well to the end, and Ming makes guesses that cannot win. */
async function playOut({ id, ming, page }, hand, misses, name) {
  let view = ming.view(id);
  while (!view.result) {
    const { turn, options, state } = view;
    await shows(page, `${turn - 1} used`);
    if (turn === 3) await checkScreen(page, `${name}-play`);
    await ming.act(id, guess(misses[turn - 1]));
    await page.getByRole('button', { name: 'Guess', exact: true, disabled: false }).waitFor();
    await hand.enter(page, advise(options, state.guesses[0]).guess, 'Guess');
    await ming.sees(id, (next) => next.turn > turn || next.result);
    view = ming.view(id);
  }
  await page.getByRole('button', { name: 'Copy result' }).waitFor();
  await checkScreen(page, `${name}-result`);
  return view;
}

describeWith(['chromium'], '1A2B’s presets in a browser', () => {
  test.each(Object.keys(HANDS))('a duel of Colours is won by %s', async (by) => {
    const hand = HANDS[by];
    const duel = await duelAt('colours', hand.device);
    const { id, ming, page } = duel;
    await field(page, 'Your secret').waitFor();
    expect(await pegsIn(page.getByRole('group', { name: 'Keypad' }))).toEqual([
      '0 red circle',
      '1 blue square',
      '2 green triangle',
      '3 yellow star',
      '4 purple diamond',
      '5 orange heart',
    ]);
    await checkScreen(page, `colours-${by}-secret`);
    await ming.act(id, secret('3304'));
    await hand.enter(page, '5512', 'Set secret');
    await ming.sees(id, ({ turn }) => turn === 1);

    const misses = ['0011', '2233', '4455', '0123', '2345', '5501', '5502'];
    const { result, state } = await playOut(duel, hand, misses, `colours-${by}`);
    expect([result.winner, state.secrets]).toEqual([0, ['5512', '3304']]);
    expect(await pegsIn(page.getByRole('definition').last())).toEqual([
      '3 yellow star',
      '3 yellow star',
      '0 red circle',
      '4 purple diamond',
    ]);

    await follow(page, 'Replay and analysis');
    const slip = page.getByRole('region', { name: 'Analysis' }).getByText('Contradicts clue 1').first();
    await slip.waitFor();
    expect(await pegsIn(slip)).toEqual(['0 red circle', '0 red circle', '1 blue square', '1 blue square']);
    await checkScreen(page, `colours-${by}-replay`);
  });

  test.each(Object.keys(HANDS))('a slippery duel is won by %s, with no secret to set', async (by) => {
    const duel = await duelAt('slippery', HANDS[by].device);
    await shows(duel.page, RULE);
    await checkScreen(duel.page, `slippery-${by}-start`);
    expect(await duel.page.getByLabel('Hide my secret').count()).toBe(0);

    const misses = Array.from('3456789', (digit) => `012${digit}`).concat('0132', '0213', '1023');
    const { result, state } = await playOut(duel, HANDS[by], misses, `slippery-${by}`);
    expect(result).toMatchObject({ winner: 0, reason: 'solved' });
    const shown = await duel.page.getByRole('definition').allTextContents();
    expect(state.guesses.map((clues, seat) => clues.every((clue) => fits(shown[seat], clue)))).toEqual([
      true,
      true,
    ]);
  });

  test('notes, a wrong key and the coach all speak in pegs', async () => {
    const site = await startSite();
    const ada = await site.connect();
    const { id } = await ada.ask('match:create', {
      game: 'bulls',
      preset: 'colours',
      opponent: 'bot',
      level: 'easy',
      coach: true,
    });
    const page = await (await startBrowser(site))(`m/${id}`, PHONE, asPlayer(ada.welcome.token));
    await sendCode(page, 'Your secret', '0126');
    await shows(page, 'Use only the keys 0 to 5.');
    await sendCode(page, 'Your secret', '0125');
    await press(page, 'Hint');
    await press(page, 'Suggest a guess');
    expect(await pegsIn(page.getByRole('region', { name: 'Coach' }))).toHaveLength(4);
    await press(page, 'Notes');
    await key(page, 2).tap();
    await page.getByRole('button', { name: '2 green triangle, ruled out' }).waitFor();
    await checkScreen(page, 'colours-coach');
  });

  test.each([
    ['colours', 16],
    ['slippery', 0],
  ])('the class report of a %s tournament shows a slip, with %i pegs', async (preset, pegs) => {
    const site = await startSite();
    const cup = await organise(site, 2, { preset, rounds: 1 });
    await cup.ask('start');
    const [{ entrants, match }] = await cup.seated();
    const players = entrants.map(cup.playerOf);
    for (const player of players) await player.ask('match:watch', { id: match });
    if (preset === 'colours') await playRound(match, players, [secret('4455'), secret('5544')]);
    // Whatever 0123 scored, short of all four, the same symbols in another order cannot be the secret.
    for (const codes of [
      ['0123', '0123'],
      ['3210', '4501'],
    ])
      await playRound(match, players, codes.map(guess));
    await players[0].ask('match:resign', { id: match });
    await cup.reaches(({ status }) => status === 'over');

    const page = await (
      await startBrowser(site)
    )(`t/${cup.id}`, PHONE, asPlayer(cup.organiser.welcome.token));
    await page.getByRole('radio', { name: 'Class report' }).check();
    const slip = page.getByText(/Guessed 3210, but 0123 had scored/);
    await slip.waitFor();
    expect(await pegsIn(slip)).toHaveLength(pegs);
    await checkScreen(page, `${preset}-report`);
  });

  test('a slippery duel on one device keeps its scores through a reload', async () => {
    const page = await (await startBrowser(await startSite()))('local/bulls', PHONE);
    await page.getByLabel('Preset').selectOption({ label: 'Slippery' });
    await press(page, 'Start');
    await shows(page, RULE);
    await sendCode(page, 'Your guess', '0123');
    const row = page.getByRole('listitem').filter({ hasText: '0123' });
    const scored = await row.textContent();
    await press(page, 'Pass to Player 2');
    await sendCode(page, 'Your guess', '4567');
    await page.reload();
    expect(await row.textContent()).toBe(scored);
  });
});
