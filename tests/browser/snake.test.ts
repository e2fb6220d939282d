import { accessibilityProblems, DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { twoPlayers } from '../support/duel.ts';
import { asPlayer } from '../support/pages.ts';
import { startDuel } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const signedInAs = (player) => asPlayer(player.welcome.token);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const pictureOf = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
const gaugesOf = (page) => page.locator('.snake-gauges dd').allTextContents();

/** One turn, made at leisure during the countdown, then leads to the food. */
async function soloWithFoodBelowTheHead(player) {
  for (let attempt = 0; attempt < 500; attempt++) {
    const { id, state } = await player.ask('match:create', {
      game: 'snake',
      opponent: 'none',
      options: { speed: 5 },
    });
    const [x, y] = state.food[0].at;
    if (x === 2 && y > 2) return id;
  }
  throw new Error('The food never lay below the head.');
}

async function swipeDown(page) {
  const { x, y } = await page.locator('canvas').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 150, y: y + 60 }],
  });
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchMove',
    touchPoints: [{ x: x + 154, y: y + 160 }],
  });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

describeWith(['chromium'], 'Snake in a browser', () => {
  test('a solo game is played by keyboard onto the record board, and replayed', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const ada = await site.connect({ name: 'Ada' });
    const id = await soloWithFoodBelowTheHead(ada);
    const visit = await startBrowser(site);
    const page = await visit(`m/${id}`, { viewport: { width: 1000, height: 320 } }, signedInAs(ada));
    await button(page, 'Start').waitFor();
    expect(await gaugesOf(page)).toEqual(['0', '1', '5']);

    await page.keyboard.press('Space');
    await page.locator('.snake-countdown').waitFor();
    const scrolled = await page.evaluate('scrollY');
    await page.keyboard.press('ArrowDown');
    await ada.sees(id, ({ state }) => state.snakes[0].waiting[0] === 'down');
    expect(await page.evaluate('scrollY')).toBe(scrolled);

    await page.getByText('Your snake hit the wall.').waitFor();
    const { points } = (await ada.sees(id, (view) => view.result)).result;
    expect(points).toBeGreaterThanOrEqual(10);
    await page.getByText('A new record!').waitFor();
    expect(await page.getByRole('row', { name: /Ada/ }).textContent()).toContain(String(points));
    expect(await accessibilityProblems(page)).toEqual([]);

    await page.getByRole('link', { name: 'Replay' }).click();
    await page.getByRole('slider').fill('0');
    await page.getByText('0 / 13').waitFor();
    expect(await gaugesOf(page)).toEqual(['0', '1', '5']);
    await page.getByRole('slider').fill('13');
    await page.getByText('13 / 13').waitFor();
    expect(await gaugesOf(page)).toEqual([String(points), '1', '5']);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  test('on a phone, options are chosen, the pad steers, and a button or a hidden tab pauses', async () => {
    const site = await startSite();
    const ada = await site.connect({ name: 'Ada' });
    const visit = await startBrowser(site);
    const page = await visit('solo/snake', { ...PHONE, colorScheme: 'dark' }, signedInAs(ada));
    await page.getByLabel('Starting stage').waitFor({ state: 'attached' });
    if (!(await page.getByLabel('Starting stage').isVisible())) await page.locator('summary').tap();
    await page.getByLabel('Starting stage').selectOption('7');
    await page.getByLabel('Join top and bottom').check();
    await button(page, 'Start').tap();
    await page.locator('canvas').waitFor();
    const { id, options } = await ada.ask('match:watch', { id: page.url().split('/').pop() });
    expect(options).toEqual({ stage: 7, speed: 1, wrap: true });
    expect(await accessibilityProblems(page)).toEqual([]);

    await button(page, 'Start').tap();
    await page.locator('.snake-countdown').waitFor();
    const ahead = await pictureOf(page);
    await button(page, 'Up').tap();
    await ada.sees(id, ({ state }) => [state.snakes[0].heading, ...state.snakes[0].waiting].includes('up'));
    await eventually(async () => (await pictureOf(page)) !== ahead);
    await button(page, 'Pause').tap();
    await page.getByText('Top and bottom join: not for the record board.').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);

    await button(page, 'Resume').tap();
    await page.locator('.snake-countdown').waitFor();
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await ada.sees(id, ({ state }) => state.phase === 'paused' && state.pauses === 2);
  });

  test('a solo game pauses whenever its player cannot see it, and Space pauses wherever the focus is', async () => {
    const site = await startSite();
    const ada = await site.connect();
    const { id } = await ada.ask('match:create', { game: 'snake', opponent: 'none' });
    const page = await (await startBrowser(site))(`m/${id}`, DESKTOP, signedInAs(ada));
    let pauses = 0;
    async function expectPauseFrom(leave) {
      await button(page, /^(Start|Resume)$/).click();
      await page.locator('.snake-countdown').waitFor();
      await leave();
      pauses++;
      await ada.sees(id, ({ state }) => state.phase === 'paused' && state.pauses === pauses);
    }
    await expectPauseFrom(() =>
      page
        .getByRole('button', { name: /sound/i })
        .click()
        .then(() => page.keyboard.press('Space')),
    );
    await expectPauseFrom(() => button(page, 'Give up').click());
    await page.keyboard.press('Escape');
    await expectPauseFrom(() => page.getByRole('link', { name: 'How to play' }).click());
    await page.goBack();
    await expectPauseFrom(() => page.goForward());
  });

  test('a duel is played to its end by keyboard and by swipe, with a spectator', async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    const id = await startDuel(ada, ming, { game: 'snake' });
    const visit = await startBrowser(site);
    const host = await visit(`m/${id}`, DESKTOP, signedInAs(ada));
    const guest = await visit(`m/${id}`, { ...PHONE, locale: 'zh-CN' }, signedInAs(ming));
    const fan = await visit(`m/${id}`, DESKTOP);
    await fan.getByText('Waiting for the players to get ready…').waitFor();
    expect(await fan.getByRole('group', { name: 'Steering' }).count()).toBe(0);
    const start = await pictureOf(fan);

    await button(host, 'Ready').click();
    await host.getByText('Waiting for 小明 to get ready…').waitFor();
    expect(await accessibilityProblems(host)).toEqual([]);
    await guest.getByText('条纹蛇是你的').waitFor();
    await button(guest, '准备').tap();
    await Promise.all([
      host
        .locator('.snake-countdown')
        .waitFor()
        .then(() => host.keyboard.press('s')),
      guest
        .locator('.snake-countdown')
        .waitFor()
        .then(() => swipeDown(guest)),
    ]);

    await host.getByRole('heading', { name: '小明 crashed, so you win!' }).waitFor();
    await guest.getByRole('heading', { name: '你撞上了，Ada 赢了' }).waitFor();
    await fan.getByRole('heading', { name: '小明 crashed, so Ada wins' }).waitFor();
    await guest.getByText('你的蛇撞到了墙。').waitFor();
    await fan.getByText('小明’s snake hit the wall.').waitFor();
    const { state } = await ada.sees(id, (view) => view.result);
    expect(state.snakes).toMatchObject([
      { heading: 'down', alive: true },
      { heading: 'down', alive: false },
    ]);
    await eventually(async () => (await pictureOf(fan)) === (await pictureOf(host)));
    expect(await pictureOf(fan)).not.toBe(start);
    expect(await accessibilityProblems(guest)).toEqual([]);

    // The replay gives each snake the colour of its seat, also for the one who joined.
    const joiner = await visit(`m/${id}`, DESKTOP, signedInAs(ming));
    for (const page of [host, joiner]) {
      await page.getByRole('link', { name: 'Replay' }).click();
      await page.getByRole('slider').fill('1');
      await page.locator('.seat', { hasText: 'Ada' }).getByRole('img', { name: 'Dotted snake' }).waitFor();
      await page.locator('.seat', { hasText: '小明' }).getByRole('img', { name: 'Striped snake' }).waitFor();
    }
    await eventually(async () => (await pictureOf(joiner)) === (await pictureOf(host)));
  });

  test('a duel that a restart interrupts says so, and counts down again when both are back', async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    const id = await startDuel(ada, ming, { game: 'snake' });
    const page = await (await startBrowser(site))(`m/${id}`, PHONE, signedInAs(ada));
    await page.locator('.status').getByText('Get ready').waitFor();
    await ming.act(id, { type: 'ready' });
    await button(page, 'Ready').tap();
    await page.locator('.snake-countdown').waitFor();

    await site.restart();
    await page.getByText('Away', { exact: true }).waitFor();
    await page.locator('.snake-overlay').getByText('The server was interrupted.').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
    await (await ming.again()).ask('match:watch', { id });
    await page.locator('.snake-countdown').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
  });
});
