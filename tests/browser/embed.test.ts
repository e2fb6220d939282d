import { once } from 'node:events';
import { createServer } from 'node:http';
import { closeSite, connectAdmin } from '../support/admin.ts';
import { PHONE, startBrowser } from '../support/browser.ts';
import { onCleanup } from '../support/cleanup.ts';
import { guess, openDuel, playRound, SECRETS, twoPlayers } from '../support/duel.ts';
import { writeGame } from '../support/outside-games.ts';
import { asPlayer, checkScreen, press, savedToken, shows } from '../support/pages.ts';
import { startDuel } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

const HIDDEN = 'This match is private, or is no longer here.';

/** A page on another port, which is another origin. It is the same site, so a frame in it has the player's storage. */
async function blogWith(html: string) {
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanup(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

const frameOf = (site, id: string) =>
  `<iframe src="${site.url}embed/m/${id}" width="400" height="520"></iframe>`;

describeWith(['chromium'], 'a match in another page', () => {
  test('is a spectator’s even in its player’s browser, and no other page can be framed', async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const page = await (await startBrowser(site, /frame-ancestors/))('about', PHONE);
    await eventually(() => savedToken(page));
    await page.evaluate((token) => localStorage.setItem('duelhall:/:token', token), ada.welcome.token);
    await page.goto(new URL(`m/${id}`, page.url()).href);
    await press(page, 'Embed');
    await checkScreen(page, 'embed-dialog');
    const code = await page.getByRole('dialog').getByRole('textbox').inputValue();
    const src = /src="(.+?)"/.exec(code)[1];
    expect(new URL(src).pathname).toBe(`/embed/m/${id}`);

    const traffic = [];
    page.on('websocket', (socket) => {
      for (const event of ['framesent', 'framereceived'])
        socket.on(event, ({ payload }) => traffic.push(payload));
    });
    await page.goto((await blogWith(code)).replace('127.0.0.1', new URL(src).hostname));
    const frame = await eventually(() => page.frames().find((each) => each.url() === src));
    await shows(frame, 'Both to move');
    expect(await savedToken(frame)).toBe(ada.welcome.token);
    await playRound(id, [ada, ming], ['8467', '0123'].map(guess));
    await eventually(async () => (await frame.locator('main').textContent()).includes('8467'));
    expect(await frame.locator('button, input, header').count()).toBe(0);
    expect(traffic.join()).toContain('8467');
    for (const secret of [`"${SECRETS[0]}"`, ada.welcome.token]) expect(traffic.join()).not.toContain(secret);

    const [tab] = await Promise.all([
      page.context().waitForEvent('page'),
      frame.getByRole('link', { name: 'duelhall' }).click(),
    ]);
    await tab.waitForURL(`**/m/${id}`);
    await tab.close();
    await ming.ask('match:resign', { id });
    await shows(frame, '小明 resigned, so Ada wins');

    await frame.evaluate(() => void setTimeout(() => location.assign(document.baseURI)));
    await eventually(() => page.frames().some((each) => each.url().startsWith('chrome-error:')));
    for (const path of ['', `m/${id}`, 'embed', `embed/m/${id}/replay`, 'embed/m/%zz']) {
      const { headers } = await fetch(site.url + path);
      expect([path, headers.get('X-Frame-Options')]).toEqual([path, 'SAMEORIGIN']);
      expect(headers.get('Content-Security-Policy')).toContain("frame-ancestors 'self'");
    }
  });

  test('shows any game live, leaves no trace, and goes blank when a stranger may no longer see it', async () => {
    const site = await startSite('sqlite', { GAMES: writeGame() });
    const [ada, ming] = await twoPlayers(site);
    const admin = await connectAdmin(site);
    const cup = await organise(site, 2);
    await cup.ask('start');
    const ids = [
      (await cup.seated())[0].match,
      await startDuel(ada, ming, { game: 'nim' }),
      await startDuel(ada, ming, { game: 'snake' }),
    ];
    const census = async () => [
      (await admin.send('admin:players', {})).players.length,
      site.app.connections.playerIds(),
    ];
    const before = await census();
    const visit = await startBrowser(site);
    const asked = [];
    // On loopback, where a page could have a service worker
    const page = await visit(
      await blogWith(ids.map((id) => frameOf(site, id)).join('')),
      {},
      async (context) => context.on('request', (request) => asked.push(request.url())),
    );
    const [lesson, nim, snake] = ids.map((id) => page.frames().find((each) => each.url().endsWith(id)));
    await shows(lesson, 'P1');
    await shows(nim, '5 left');
    await (ada.view(ids[1]).seats[0].toAct ? ada : ming).act(ids[1], 2);
    await shows(nim, '3 left');
    await shows(snake, 'Both getting ready');
    await Promise.all([ada, ming].map((player) => player.act(ids[2], { type: 'ready' })));
    await shows(snake, /crashed|Draw/);

    expect(await census()).toEqual(before);
    expect(asked.filter((url) => /\/api\/|sw\.js/.test(url))).toEqual([]);
    expect(await page.context().cookies()).toEqual([]);
    const kept = async () => [
      localStorage.length + sessionStorage.length,
      await caches.keys(),
      await navigator.serviceWorker.getRegistrations(),
    ];
    expect(await nim.evaluate(kept)).toEqual([0, [], []]);

    await cup.ask('delete');
    await shows(lesson, HIDDEN);
    await shows(nim, '3 left');
    await closeSite(admin);
    await shows(nim, HIDDEN);
    expect(await nim.locator('body').innerText()).toBe(HIDDEN);
  });

  test('is offered for no class’s match, and fits a small frame in the language that is asked for', async () => {
    const site = await startSite();
    const cup = await organise(site, 0, { roster: ['Ada', 'Ben'] });
    for (const name of ['Ada', 'Ben']) await cup.enter(name);
    await cup.ask('start');
    const [{ match }] = await cup.seated();
    const visit = await startBrowser(site);
    const page = await visit('about', {}, asPlayer(cup.organiser.welcome.token));
    await Promise.all([
      page.waitForResponse((response) => response.request().method() === 'HEAD'),
      page.goto(new URL(`m/${match}`, page.url()).href),
    ]);
    await checkScreen(page, 'embed-not-offered');
    expect(await page.getByRole('button', { name: 'Embed' }).count()).toBe(0);
    await page.goto(new URL(`/embed/m/${match}?code=${cup.code}`, page.url()).href);
    await shows(page, HIDDEN);

    const id = await startDuel(...(await twoPlayers(site)), { game: 'gomoku' });
    const small = await visit(`embed/m/${id}?lang=zh-TW&theme=dark`, {
      viewport: { width: 280, height: 360 },
    });
    await small.locator('.gomoku-board').waitFor();
    await checkScreen(small, 'embed-small');
    const { lang, dataset, scrollHeight } = await small.evaluate(() => {
      const { lang, dataset, scrollHeight } = document.documentElement;
      return { lang, dataset: { ...dataset }, scrollHeight };
    });
    expect([lang, dataset.theme, scrollHeight]).toEqual(['zh-Hant', 'dark', 360]);
  });
});
