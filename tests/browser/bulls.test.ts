import { PRESETS } from '../../shared/games/bulls/options.ts';
import { nextInTree } from '../shared/games/bulls/play.ts';
import { accessibilityProblems, browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { guess, openDuel, playRound, secret, twoPlayers } from '../support/duel.ts';
import { asPlayer, checkScreen, sendCode, playBot } from '../support/pages.ts';
import { startDuel } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name = 'Your guess') => page.getByRole('textbox', { name });
const history = (page, name = 'Your guesses') => page.getByRole('region', { name });
const playedRows = (page, name?) =>
  history(page, name)
    .getByRole('listitem')
    .filter({ hasText: /\dA\dB/ });

async function tapCode(page, code) {
  for (const digit of code) await button(page, digit).tap();
}

/** Plays by the clues on the page until the match ends, and gives them. */
async function crack(page, options) {
  const clues = [];
  const over = button(page, 'Copy result');
  while (!(await over.isVisible())) {
    const code = nextInTree(options, clues);
    await field(page).fill(code);
    await field(page).press('Enter');
    const [, a, b] = /(\d)A(\d)B/.exec(await playedRows(page).nth(clues.length).textContent());
    clues.push({ guess: code, a: Number(a), b: Number(b) });
    await over.or(page.getByRole('button', { name: 'Guess', exact: true, disabled: false })).waitFor();
  }
  return clues;
}

describeWith(['chromium'], '1A2B in a browser', () => {
  test('a solo win shows its points and goes onto the record board', async () => {
    const site = await startSite();
    const page = await (await startBrowser(site))('solo/bulls', PHONE);
    await button(page, 'Start').tap();
    await page.getByText('10 tries left · 0 used').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);

    await site.skip(300_000);
    const clues = await crack(page, PRESETS.standard);
    const base = [100, 90, 80, 60, 50, 40, 20][clues.length - 1];
    await page
      .getByText(clues.length <= 3 ? 'Very good!' : clues.length <= 6 ? 'Good!' : 'Pass', { exact: true })
      .waitFor();
    expect(await page.getByRole('definition').allTextContents()).toEqual([
      clues.at(-1).guess,
      `${base}`,
      '+ 0',
      '× 2',
      `${2 * base}`,
    ]);
    expect(await accessibilityProblems(page)).toEqual([]);

    const [record] = (await site.api('records/bulls/standard')).entries;
    expect(record).toMatchObject({ points: 2 * base, tries: clues.length });
    await page.goto(browserUrl(site, 'records/bulls'));
    const row = page.getByRole('row').filter({ hasText: record.player.name });
    await row
      .getByRole('cell', { name: `${2 * base}`, exact: true })
      .first()
      .waitFor();
  });

  test('a duel against the hard bot ends with both secrets, a result to share and an analysis', async () => {
    const site = await startSite();
    const page = await (await startBrowser(site))('?game=bulls');
    await playBot(page, 'Hard');
    await button(page, 'Random').click();
    const secret = await field(page, 'Your secret').inputValue();
    await page.getByLabel('Hide my secret').check();
    expect(
      await field(page, 'Your secret').evaluate((input) => getComputedStyle(input).webkitTextSecurity),
    ).toBe('disc');
    expect(await accessibilityProblems(page)).toEqual([]);
    await button(page, 'Set secret').click();
    await field(page).waitFor();
    expect(await history(page, 'Guesses by').textContent()).not.toContain(secret);

    const clues = await crack(page, PRESETS.standard);
    const id = page.url().split('/').pop();
    const { match } = await site.api(`matches/${id}`);
    expect(match.state.secrets[0]).toBe(secret);
    expect(await page.getByRole('definition').allTextContents()).toEqual(match.state.secrets);

    await page.evaluate(() => addEventListener('copy', ({ target }) => (window.copied = target.value)));
    await button(page, 'Copy result').click();
    await button(page, 'Copied').waitFor();
    const [, ...tallies] = (await page.evaluate('copied')).split('\n\n').slice(0, -1);
    expect(tallies.map((tally) => tally.split('\n').length)).toEqual([clues.length + 1, clues.length + 1]);
    expect(tallies.flatMap((tally) => tally.split('\n').slice(1)).join('')).toMatch(/^[🟢🟨⚪]+$/u);

    await page.getByRole('link', { name: 'Replay' }).click();
    const analysis = page.getByRole('region', { name: 'Analysis' });
    await analysis.getByRole('img', { name: 'Secrets still possible' }).waitFor();
    const rows = await analysis.getByRole('listitem').allTextContents();
    expect(rows.map((row) => row.slice(0, 4))).toEqual(match.state.guesses.flat().map((clue) => clue.guess));
    expect(rows[0]).toContain('5,040 →');
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  test('a spectator sees who is ahead, and afterwards which clue a guess contradicted', async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const page = await (await startBrowser(site))(`m/${id}`, { ...PHONE, colorScheme: 'dark' });
    await page.getByText('Even', { exact: true }).waitFor();

    await playRound(id, [ada, ming], [guess('0123'), guess('2346')]);
    await ming.act(id, guess('6432'));
    await history(page, 'Guesses by 小明').getByText('Guess made').waitFor();
    const race = await page.getByRole('region', { name: 'Secrets still possible' }).textContent();
    expect(race).toMatch(/Ada: 1,260小明: 360Ahead$/);
    expect(await playedRows(page, 'Guesses by 小明').allTextContents()).toEqual(['2346 0A0B']);
    expect(await accessibilityProblems(page)).toEqual([]);

    await ada.ask('match:resign', { id });
    await page.getByRole('link', { name: 'Replay' }).tap();
    const slip = await page.getByRole('listitem').filter({ hasText: 'Contradicts' }).textContent();
    expect(slip).toMatch(/^6432.*clue 1: 2346 scored 0A0B, but would have scored 0A4B.*Better: [015789]{4}/);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  test('input methods and pasted text type like the keypad, and a reload loses neither draft nor notes', async () => {
    const site = await startSite();
    const page = await (await startBrowser(site))('solo/bulls');
    await button(page, 'Start').click();
    const input = field(page);
    await input.fill('０1-２，3 45');
    expect(await input.inputValue()).toBe('0123');

    await input.fill('1123');
    await input.press('Enter');
    await page.getByRole('alert').getByText('A digit may not repeat.').waitFor();

    // The field holds a whole code while the input method is still at work, so a stray Enter would send it.
    await input.fill('9876');
    const keys = await page.context().newCDPSession(page);
    await keys.send('Input.imeSetComposition', { text: '５', selectionStart: 1, selectionEnd: 1 });
    await keys.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 229,
    });
    await keys.send('Input.insertText', { text: '５' });
    await input.fill('');
    await keys.send('Input.imeSetComposition', { text: '０４', selectionStart: 2, selectionEnd: 2 });
    expect(await input.inputValue()).toBe('０４');
    await keys.send('Input.insertText', { text: '０４' });
    expect(await input.inputValue()).toBe('04');

    await button(page, 'Notes').click();
    for (const name of ['7', '8', '8, ruled out']) await button(page, name).click();
    expect(await accessibilityProblems(page)).toEqual([]);
    await page.reload();
    await button(page, '7, ruled out').waitFor();
    await button(page, '8, certain').waitFor();
    expect(await input.inputValue()).toBe('04');

    await button(page, 'Notes').click();
    await button(page, 'Place 3').click();
    await page.keyboard.type('255');
    await button(page, 'Notes').click();
    await page.reload();
    // The third place is the next to be typed.
    await button(page, '2, not in place 3').waitFor();
    await button(page, '5, in place 3').waitFor();

    await button(page, 'Notes').focus();
    await page.keyboard.type('59');
    await page.keyboard.press('Backspace');
    await button(page, '6').click();
    await page.keyboard.press('Enter');
    await playedRows(page).first().waitFor();
    expect(await playedRows(page).allTextContents()).toEqual([expect.stringMatching(/^0456 /)]);
    expect(await playedRows(page).locator('[data-note=placed]').allTextContents()).toEqual(['5']);
  });

  test('a first visitor learns A and B from an example, and enlarged text shows every score whole', async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    const id = await startDuel(ada, ming, { game: 'bulls', options: { length: 6 } });
    await playRound(id, [ada, ming], [secret('012345'), secret('678901')]);
    const page = await (await startBrowser(site))(`m/${id}`, PHONE, asPlayer(ada.welcome.token));
    await button(page, 'Try an example').tap();
    const example = page.getByRole('dialog');
    for (const [digit, lesson] of [
      ['5', 'That is an A.'],
      ['7', 'That is a B.'],
      ['9', 'scores nothing. In a match you are told only 1A1B'],
    ]) {
      await button(example, digit).tap();
      await example.getByText(lesson).waitFor();
    }
    await page.keyboard.type('527');
    await example.getByText('Get 3A to win: done').waitFor();
    await checkScreen(page, 'bulls-example');
    await button(page, 'Got it').tap();
    expect(await field(page).inputValue()).toBe('');

    await playRound(id, [ada, ming], [guess('106789'), guess('543210')]);
    await playedRows(page, 'Guesses by').waitFor();
    for (const size of ['100%', '200%']) {
      const clipped = await page.evaluate((fontSize) => {
        document.documentElement.style.fontSize = fontSize;
        return [...document.querySelectorAll('.bulls-rows .scored .bulls-score')].map(
          (mark) =>
            mark.scrollWidth > mark.clientWidth ||
            mark.getBoundingClientRect().left < mark.closest('.card').getBoundingClientRect().left ||
            mark.getBoundingClientRect().right >
              Math.min(360, mark.closest('.card').getBoundingClientRect().right),
        );
      }, size);
      expect({ size, clipped }).toEqual({ size, clipped: [false, false] });
    }
  });

  test('on one device no hand-over shows a secret, and no second tap or second tab loses anything', async () => {
    const site = await startSite();
    const page = await (await startBrowser(site))('local/bulls', PHONE);
    const pass = (tab, to) => button(tab, `Pass to Player ${to}`);
    const shown = (tab) => tab.locator('main').textContent();
    await button(page, 'Start').tap();
    for (const [code, next] of [
      ['5091', 2],
      ['2736', 1],
    ]) {
      await page.getByLabel('Hide my secret').uncheck();
      await sendCode(page, 'Your secret', code);
      await pass(page, next).waitFor();
      expect(await shown(page)).not.toContain(code);
      await pass(page, next).tap();
    }

    /** Sends a guess, and at once presses what comes in its place. */
    async function guessAndPress(tab, code, label) {
      await field(tab).fill(code);
      await tab.evaluate(async (name) => {
        const find = (text) =>
          [...document.querySelectorAll('button')].find((each) => each.textContent === text);
        find('Guess').click();
        while (!find(name)) await Promise.resolve();
        find(name).click();
      }, label);
    }
    await page.getByLabel('Hide my secret').uncheck();
    expect(await shown(page)).toContain('5091');
    await guessAndPress(page, '0123', 'Pass to Player 2');
    expect(await playedRows(page).allTextContents()).toEqual(['0123 0A2B']);
    expect(await shown(page)).not.toContain('5091');

    // This tab is told of no change, like one that the browser had put to sleep.
    const asleep = await page.context().newPage();
    await asleep.addInitScript(() =>
      addEventListener('storage', (event) => event.stopImmediatePropagation()),
    );
    const awake = await page.context().newPage();
    for (const tab of [asleep, awake]) await tab.goto(page.url());
    await field(asleep).waitFor();
    await sendCode(awake, 'Your guess', '4567');
    await playedRows(page, 'Guesses by Player 2').waitFor();
    await sendCode(asleep, 'Your guess', '8901');
    await asleep.getByRole('heading', { name: 'Player 1', level: 2 }).first().waitFor();
    expect(await playedRows(asleep, 'Guesses by Player 2').allTextContents()).toEqual(['4567 0A1B']);

    await sendCode(page, 'Your guess', '2736');
    await pass(page, 2).tap();
    await guessAndPress(page, '1234', 'Play again');
    const headline = page.getByRole('heading', { name: 'Player 1 wins' });
    await headline.and(page.locator(':focus')).waitFor();
    await page.getByRole('button', { name: 'Play again', disabled: false }).waitFor();
    await page.keyboard.press('Enter');
    expect(await page.getByRole('definition').allTextContents()).toEqual(['5091', '2736']);
  });

  test('two people duel on one device, through a reload and with the server gone', async () => {
    const site = await startSite();
    const page = await (
      await startBrowser(site)
    )('local/bulls', { ...PHONE, viewport: { width: 320, height: 568 } });
    await page.getByLabel('Preset').selectOption({ label: 'Beginner' });
    expect(await accessibilityProblems(page)).toEqual([]);
    await button(page, 'Start').tap();

    async function move(code, send, next?) {
      await tapCode(page, code);
      await button(page, send).tap();
      if (next) await button(page, `Pass to Player ${next}`).tap();
    }
    await move('012', 'Set secret', 2);
    await move('345', 'Set secret', 1);
    await move('354', 'Guess');
    expect(await playedRows(page).allTextContents()).toEqual(['354 1A2B']);
    expect(await accessibilityProblems(page)).toEqual([]);

    await page.reload();
    await page.getByRole('heading', { name: 'Player 2' }).waitFor();
    await site.stop();
    expect((await history(page, /guesses/i).allTextContents()).join()).not.toMatch(/\d{3}/);
    await move('678', 'Guess', 1);
    await move('345', 'Guess', 2);
    await move('021', 'Guess');
    await page.getByRole('heading', { name: 'Player 1 wins' }).waitFor();
    expect(await history(page, 'Guesses by Player 2').textContent()).toMatch(/012.*678 0A0B.*021 1A2B/);
    expect(await accessibilityProblems(page)).toEqual([]);
  });
});
