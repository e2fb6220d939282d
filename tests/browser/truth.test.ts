import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { guess, hostWins, openDuel, secret, SECRETS, twoPlayers } from '../support/duel.ts';
import { asPlayer, follow, press, sendCode, shows } from '../support/pages.ts';
import { startDuel } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { soloWin } from '../support/solo.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function start() {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
  const [ada, ming] = await twoPlayers(site);
  const visit = await startBrowser(site);
  const visitAsAda = (path: string, options = {}, prepare = async (context) => context) =>
    visit(path, options, async (context) => {
      await asPlayer(ada.welcome.token)(context);
      await prepare(context);
    });
  return { site, ada, ming, visit, visitAsAda };
}

const inDialog = (page, name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true });
const count = (page, text: string | RegExp) => page.locator('main').getByText(text).count();

async function ownSeconds(page) {
  const [minutes, seconds] = (await page.locator('.clock').first().textContent()).split(':');
  return minutes * 60 + Number(seconds);
}

/** What Chrome's translator does: each text that may be translated is swapped for a `<font>`. */
function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => parentElement.translate))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
}

describeWith(['chromium'], 'a screen says only what is so', () => {
  test('an abort that comes too late is no loss, and a question does not outlive its match', async () => {
    const { site, ada, ming, visitAsAda } = await start();
    const id = await startDuel(ada, ming);
    const page = await visitAsAda(`m/${id}`);
    await sendCode(page, 'Your secret', SECRETS[0]);
    await press(page, 'Abort');
    await ming.act(id, secret(SECRETS[1]));
    await inDialog(page, 'Abort').click();
    await page.getByRole('dialog').getByText('too late to abort').waitFor();
    expect((await site.api(`matches/${id}`)).match.status).toBe('playing');

    await ming.ask('match:resign', { id });
    await shows(page, '小明 resigned, so you win!');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await page.locator('.clock').count()).toBe(2);
    await page.locator('.result').getByText('+162').waitFor();

    const next = await startDuel(ada, ming);
    await page.goto(browserUrl(site, `m/${next}`));
    await press(page, 'Abort');
    await inDialog(page, 'Abort').click();
    await shows(page, 'It does not count');
  });

  test('a clock keeps up through a translator, a sleep and a cut network', async () => {
    const { site, ada, ming, visitAsAda } = await start();
    const id = await openDuel(ada, ming);
    const network = { isCut: false, sockets: [] };
    const page = await visitAsAda(`m/${id}`, PHONE, async (context) => {
      await context.clock.install();
      await context.route('**/socket.io/**', (route) => route.abort());
      await context.routeWebSocket(/socket\.io/, (socket) => {
        if (network.isCut) return socket.close();
        network.sockets.push(socket);
        socket.connectToServer();
      });
    });
    await shows(page, 'Your move');
    await page.evaluate(translatePage);
    expect(await page.locator('.status > b').textContent()).toBe('«Your move»');
    expect(await page.locator('.clock font, .name font').count()).toBe(0);
    await ada.act(id, guess('0123'));
    await eventually(async () => (await page.locator('.status > b').textContent()) === 'Waiting for 小明');
    await ming.act(id, guess('0123'));
    await eventually(async () => (await page.locator('.status > b').textContent()) === 'Your move');

    // In a sleep the date moves on and no timer does. Two seconds pass after it, too few for the watch on silence.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    await site.skip(120_000);
    await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 120_000);
    expect(await ownSeconds(page)).toBeGreaterThan(400);
    await page.clock.runFor(2000);
    await eventually(async () => (await page.clock.runFor(20), (await ownSeconds(page)) < 380));
    await page.clock.resume();

    const before = await ownSeconds(page);
    network.isCut = true;
    for (const socket of network.sockets) await socket.close();
    await page.getByText('its clock running').waitFor();
    await page.clock.fastForward(60_000);
    await eventually(async () => (await ownSeconds(page)) <= before - 60);
  });

  test('an invitation gives the terms that will hold, and says when it was cancelled', async () => {
    const { site, ada, ming, visitAsAda } = await start();
    const first = await ming.ask('match:create', { game: 'bulls' });
    const page = await visitAsAda(`join/${first.invite}`);
    await shows(page, /· Rated/);
    expect(await count(page, 'Public')).toBe(0);
    await ming.ask('match:resign', { id: first.id });
    await press(page, 'Join');
    await shows(page, 'This invitation was cancelled');

    for (let played = 0; played < 10; played++) await hostWins(ada, ming);
    const { invite } = await ming.ask('match:create', { game: 'bulls', listed: true });
    await page.goto(browserUrl(site, `join/${invite}`));
    for (const term of ['Unrated', 'Public', 'can claim the win']) await shows(page, term);
  });

  test('an old solo win claims no new record, and custom options say what they cost', async () => {
    const { site, ada, visitAsAda } = await start();
    const ids = [await soloWin(ada), await soloWin(ada)];
    const { points } = await site.api(`players/${ada.id}`);
    const page = await visitAsAda('solo/bulls');
    await page.getByText('Custom options', { exact: true }).click();
    await page.getByLabel('Tries', { exact: true }).selectOption({ label: '7' });
    await shows(page, 'earn no points');
    await page.getByLabel('Tries', { exact: true }).selectOption({ label: '9' });
    await page.getByRole('radio', { name: 'Intermediate', checked: true }).waitFor();
    expect(await count(page, 'earn no points')).toBe(0);
    await press(page, 'Start');
    await page.waitForURL(/\/m\//);
    expect((await site.api(`matches/${page.url().slice(-8)}`)).match.preset).toBe('intermediate');

    let holders = 0;
    for (const id of ids) {
      await page.goto(browserUrl(site, `m/${id}`));
      await shows(page, `Your total: ${points.bulls} points`);
      await shows(page, /holds the record|stays in place 1/);
      holders += await count(page, 'holds the record');
      expect(await count(page, 'A new record')).toBe(0);
    }
    expect(holders).toBe(1);
  });

  test('boards go on past their first page, which Back returns to; a player and a bot show their matches', async () => {
    const { site, ada, ming, visitAsAda } = await start();
    await hostWins(ada, ming);
    await hostWins(ada, ming);
    await hostWins(ming, ada);
    const crowd = await Promise.all(
      Array.from({ length: 50 }, (_, n) => site.connect({ name: `Runner ${n}` })),
    );
    await Promise.all(
      crowd.slice(0, 26).map(async (player, n) => {
        if (n < 25) await hostWins(player, crowd[n + 25]);
      }),
    );
    await Promise.all(crowd.slice(0, 26).map((player) => soloWin(player)));
    const page = await visitAsAda('leaderboard/bulls');
    await page.locator('.podium > li').nth(2).waitFor();
    await press(page, 'Next page');
    await page.getByRole('row', { name: /^52 / }).getByRole('link').click();
    await shows(page, 'Finished matches');
    await page.goBack();
    await page.getByRole('row', { name: /^52 / }).waitFor();
    await page.goto(browserUrl(site, 'records/bulls'));
    await press(page, 'Next page');
    await page.getByRole('row', { name: /^26 / }).waitFor();

    await page.goto(browserUrl(site, `player/${ming.id}`));
    await page.getByRole('row', { name: '1A2B 2 1 0' }).waitFor();
    await shows(page, 'Online');
    await page.locator('.match-row').first().waitFor();
    expect(await page.locator('.match-row > .tag').allTextContents()).toEqual(['Won', 'Lost', 'Lost']);
    expect(await count(page, ming.id)).toBe(0);

    const { id } = await ada.ask('match:create', { game: 'bulls', opponent: 'bot', level: 'easy' });
    await ada.ask('match:resign', { id });
    await page.goto(browserUrl(site, 'player/bot-easy'));
    await page.locator(`.match-row[href="m/${id}"]`).waitFor();
  });

  test('links open as people really send them, and names cannot pass for others or paint over the page', async () => {
    const { site, ada, ming, visit } = await start();
    const tower = await site.connect({ name: `Z${'\u0301\u0308'.repeat(44)}` });
    const { invite } = await tower.ask('match:create', { game: 'bulls' });
    const id = await hostWins(ada, ming);
    const page = await visit(`join/${invite}，等你`, PHONE);
    await shows(page, 'invites you');
    expect((await page.locator('h1').textContent()).match(/\p{M}/gu)).toHaveLength(4);
    const answer = await fetch(new URL(`join/${invite}).`, site.url));
    expect([answer.status, await answer.text()]).toEqual([200, expect.stringContaining('invites you')]);
    await page.goto(browserUrl(site, `m/${id}.`));
    await shows(page, 'Ada wins');
    for (const [typed, heading] of [
      [`Look: ${site.url}m/${id}!`, 'Ada wins'],
      [`${site.url}move#nothing`, 'Continue as that player'],
    ]) {
      await follow(page, 'duelhall');
      await page.getByLabel(/code/i).fill(typed);
      await press(page, 'Open');
      await shows(page, heading);
    }

    const names = ['Ada\u3164', '\u0410da', 'Bill', 'BiII'];
    const twins = await Promise.all(names.map((name) => site.connect({ name })));
    for (const twin of twins) await hostWins(twin, ming);
    await page.goto(browserUrl(site, 'leaderboard/bulls'));
    for (const player of [ada, ...twins])
      await page
        .getByRole('table')
        .getByText(`#${player.id.slice(0, 4)}`)
        .waitFor();
    expect(await page.getByRole('table').locator('.tag').count()).toBe(5);
  });

  test('a link starts where its page did, a refusal is waited out, and a search outlasts a reload', async () => {
    const { site, visit } = await start();
    const asked = [];
    const page = await visit('invite/bulls', {}, async (context) => {
      await context.clock.install();
      await context.route('**/api/site', (route) => route.fulfill({ json: { url: 'http://127.0.0.1/' } }));
    });
    await press(page, 'Create invitation');
    expect((await page.getByRole('textbox', { name: 'Link' }).inputValue()).slice(0, -8)).toBe(
      browserUrl(site, 'join/'),
    );

    await follow(page, 'duelhall');
    await page.route('**/api/matches/recent*', (route) => {
      asked.push(route.request().url());
      const error = { code: 'rate_limited', message: 'Wait.', retryAfterMs: 600_000 };
      return asked.length === 1 ? route.fulfill({ status: 429, json: { error } }) : route.fallback();
    });
    await follow(page, 'Watch');
    await shows(page, 'too many at once');
    await page.clock.runFor(5000);
    await page.evaluate(() => fetch('healthz'));
    expect(asked).toHaveLength(1);
    await page.clock.fastForward(600_000);
    await page.getByText('too many at once').waitFor({ state: 'detached' });
    expect(asked).toHaveLength(2);
    await follow(page, 'duelhall');

    await press(page, 'Quick match');
    await eventually(async () => (await site.api('queue')).queues.length === 1);
    await page.reload();
    await shows(page, 'Looking for an opponent');
    await eventually(async () => (await site.api('queue')).queues.length === 1);
  });
});
