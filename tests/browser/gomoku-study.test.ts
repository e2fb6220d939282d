import { readFileSync } from 'node:fs';
import { choose, place } from '../shared/games/gomoku/positions.ts';
import { accessibilityProblems, DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';
import { button, click, joinOnline, press, showsStones, spotOf, tap } from './gomoku-page.ts';

async function download(page, control) {
  const [saved] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const name = saved.suggestedFilename();
  return { name, mimeType: 'text/plain', buffer: readFileSync(await saved.path()) };
}

const variations = async (page) =>
  (
    await page.getByRole('region', { name: 'Moves and variations' }).getByRole('button').allTextContents()
  ).join(', ');

describeWith(['chromium'], 'Gomoku for those who know it', () => {
  test('a Renju game refuses a double three, is reviewed, and goes out and in as files', async () => {
    const { page, host, id, hostOpens, hostActs } = await joinOnline({ preset: 'renju' }, DESKTOP);
    const board = page.getByRole('application');
    async function pageActs(x, y) {
      const { turn } = host.view(id);
      await click(page, 15, x, y);
      await showsStones(page, (await host.sees(id, (view) => view.turn > turn)).state.moves.length);
    }
    const hostPlaces = (x, y) => hostActs(place(x, y));

    // Whoever opens, the browser ends up with black, and with two pairs that meet at H8.
    const box = await board.boundingBox();
    for (const point of [
      [8, 7],
      [0, 0],
      [9, 7],
    ])
      await (hostOpens ? hostPlaces : pageActs)(...point);
    if (hostOpens) await button(page, 'Take black').dblclick();
    else await hostActs(choose('white'));
    await page.locator('.gomoku-swap2').getByText('has black').waitFor();
    expect(await board.boundingBox()).toEqual(box);
    await hostPlaces(14, 0);
    await pageActs(7, 8);
    await hostPlaces(10, 13);
    await pageActs(7, 9);
    await hostPlaces(11, 13);

    expect(host.view(id)).toMatchObject({ turn: 9, state: { forbidden: [[7, 7]] } });
    expect(await page.locator('.gomoku-forbidden').count()).toBe(1);
    await page.mouse.move(...(await spotOf(page, 15, 7, 7)));
    await board.getByText('Forbidden: two open threes').waitFor();
    await click(page, 15, 7, 7);
    await page.locator('.gomoku-problem').getByText('two open threes').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);

    // Both make an open three. Black's comes first, but black plays elsewhere.
    await pageActs(10, 7);
    await hostPlaces(12, 13);
    await pageActs(2, 11);
    await hostPlaces(9, 13);
    await host.ask('match:resign', { id });
    await page.getByRole('link', { name: /^Replay/ }).click();
    await page
      .getByRole('region', { name: 'Moves' })
      .getByText(/Takes (black|white)/)
      .waitFor();
    expect(await page.locator('.seat').allTextContents()).toEqual([
      expect.stringMatching(/Ada.*White/),
      expect.stringContaining('Black'),
    ]);

    const missed = page
      .getByRole('listitem')
      .filter({ hasText: 'Move 11: Black had a forced win, and played C4' });
    await button(missed, 'Try again from here').click();
    const dialog = page.getByRole('dialog');
    await click(dialog, 15, 0, 7);
    await dialog.getByText('A8 loses by force').waitFor();
    await click(dialog, 15, 11, 7);
    await dialog.getByText('L8 wins by force').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
    await button(dialog, 'Show the win').click();
    await button(dialog, 'Next').dblclick();
    await eventually(async () => (await dialog.locator('.gomoku-win circle').count()) === 5);
    await button(dialog, 'Close').click();
    await page.locator('.gomoku-graph').click({ position: { x: 1, y: 20 } });
    await showsStones(page, 0);
    expect(await accessibilityProblems(page)).toEqual([]);

    const files = [];
    for (const format of ['SGF', 'PSQ'])
      files.push(await download(page, page.getByRole('link', { name: `Save as ${format}` })));
    await page.getByRole('link', { name: 'Open on the analysis board' }).click();
    const played = await eventually(() => variations(page));
    expect(played).toMatch(/^1 I8, 2 A15, .* 12 J2$/);
    for (const file of files) {
      await page.goto(new URL('/analysis/gomoku', page.url()).href);
      await page.getByLabel('PSQ or SGF file').setInputFiles(file);
      await showsStones(page, 12);
      expect(await variations(page)).toBe(played);
      expect(page.url()).toContain('rule=renju');
    }
  });

  test('on a phone, the analysis board keeps variations in its address, and names what it cannot read', async () => {
    const visit = await startBrowser(await startSite());
    const page = await visit('analysis/gomoku?rule=renju', PHONE);
    async function importTyped(text) {
      await page.getByLabel('Or type or paste a game').fill(text);
      await button(page, 'Import').tap();
    }
    await importTyped('i8 a1 J8 a3 h7 a5 h6 o1');
    await showsStones(page, 8);
    await importTyped('h8 z9');
    await page.getByText('Move 2: Z9 is off the board.').waitFor();
    await tap(page, 15, 7, 7);
    await page.getByRole('application').getByText('Forbidden: two open threes').waitFor();

    await button(page, 'Previous step').tap();
    for (let taps = 0; taps < 2; taps++) await tap(page, 15, 14, 0);
    await eventually(() => page.url().endsWith('h6o1(o15)&at=9'));
    await page.reload();
    await showsStones(page, 8);
    await button(page, 'Make main line').tap();
    await eventually(async () => (await variations(page)).endsWith('8 O15, 8 O1'));
    const { buffer } = await download(page, button(page, 'Save as SGF'));
    expect(String(buffer)).toContain('(;W[oa])\n(;W[oo])');

    await importTyped('h8 a1 i8 a3 j8 a5');
    await page.getByLabel('Ask the bot').check();
    await button(page, 'Add the win as a line').tap();
    await button(page, 'Review this line').tap();
    await page.getByRole('heading', { name: 'Review' }).waitFor();
    await button(page, 'Show the win').first().waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
    await page.getByRole('application').focus();
    await press(page, 'ArrowLeft');
    await showsStones(page, 7);
    await page.goBack();
    await eventually(async () => (await variations(page)).endsWith('8 O15, 8 O1'));
  });
});
