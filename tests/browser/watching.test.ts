import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { guess, hostWins, openDuel, playRound, twoPlayers } from '../support/duel.ts';
import { asPlayer, checkScreen, follow, press, shows } from '../support/pages.ts';
import { DIST_URL } from '../support/processes.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const compressedSize = (path: string) =>
  gzipSync(readFileSync(new URL(`web${path === '/' ? '/index.html' : path}`, DIST_URL))).length;
const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

const recording = (paths: string[]) => (context) =>
  context.on('request', (request) => paths.push(new URL(request.url()).pathname));

function expectSmall(paths: string[]) {
  const files = [...new Set(paths)].filter((path) => !/^\/(api|socket\.io)\//.test(path));
  expect(files.filter((path) => path.endsWith('.woff2'))).toHaveLength(1);
  expect(sum(files.filter((path) => path.endsWith('.js')).map(compressedSize))).toBeLessThan(70_000);
  expect(sum(files.map(compressedSize))).toBeLessThan(150_000);
}

describeWith(['chromium'], 'a visitor', () => {
  test('gets a small first page, which never polls, and whose main button starts a game', async () => {
    const site = await startSite();
    const paths = [];
    const page = await (
      await startBrowser(site)
    )('', PHONE, async (context) => {
      await context.clock.install();
      recording(paths)(context);
    });
    await shows(page, '1 online');
    await page.waitForLoadState('networkidle');
    expectSmall(paths);

    paths.length = 0;
    await page.clock.runFor(12_000);
    await page.evaluate(() => fetch('healthz'));
    expect(paths).toEqual(['/healthz']);
    await page.locator('.hero .button.primary').click();
    await page.getByRole('textbox', { name: 'Your secret' }).waitFor();
  });

  test('sees a match start on the home page and the wall, steps back in it, and returns', async () => {
    const site = await startSite();
    const players = await twoPlayers(site);
    await hostWins(...players);
    const [xiaohong, meiling] = await Promise.all(['小红', '美玲'].map((name) => site.connect({ name })));
    await hostWins(xiaohong, meiling);
    await meiling.ask('match:create', { game: 'gomoku', open: true });
    const paths = [];
    const page = await (
      await startBrowser(site)
    )('', {}, async (context) => {
      await asPlayer(xiaohong.welcome.token)(context);
      recording(paths)(context);
    });
    await page.locator('.showcase .bulls-teaser').waitFor();
    const id = await openDuel(...players, { listed: true });
    await page.locator('.hero .live-board', { hasText: /Ada.*1662\?.*小明/ }).waitFor();
    await page.locator('.hero .bulls-mini').waitFor();
    for (const text of ['Recent opponents', 'Make a recovery key', 'Gomoku · Casual'])
      await shows(page, text);
    expectSmall(paths);
    await follow(page, 'Live matches');
    await page.locator('.wall .live-board', { hasText: 'Ada' }).waitFor();
    await checkScreen(page, 'wall');
    await page.locator('.live-board').click();
    await page.locator('.seat', { hasText: '1662?' }).waitFor();

    const game = () => page.locator('.match-game').textContent();
    await playRound(id, players, [guess('0123'), guess('4567')]);
    await eventually(async () => (await game()).includes('4567'));
    await press(page, 'First step');
    // One seat and then both are to act again, which shows that the page has the new round.
    await players[0].act(id, guess('1389'));
    await eventually(async () => (await page.locator('.seat.to-act').count()) === 1);
    await players[1].act(id, guess('2468'));
    await page.locator('.seat.to-act').nth(1).waitFor();
    expect(await game()).not.toMatch(/0123|2468/);
    await checkScreen(page, 'stepped-back');
    await press(page, 'Back to live');
    await eventually(async () => (await game()).includes('2468'));

    await players[1].ask('match:resign', { id });
    await page.goto(browserUrl(site, `m/${id}/replay?step=1`));
    await shows(page, '1 / 4');
    await checkScreen(page, 'replay-at-step');
    await press(page, 'Last step');
    await eventually(async () => (await game()).includes('2468'));
  });
});
