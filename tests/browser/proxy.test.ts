import { browserUrl, startBrowser } from '../support/browser.ts';
import { guess, secret } from '../support/duel.ts';
import { startNginx } from '../support/nginx.ts';
import { press, sendCode, shows } from '../support/pages.ts';
import { connectPlayer } from '../support/player.ts';
import { freePort, newStore, spawnServer } from '../support/processes.ts';
import { describeWith } from '../support/suites.ts';

describeWith(['chromium', 'redis', 'nginx'], 'two servers behind nginx under /games/', () => {
  test('serve pages, links, API and sockets, through a rolling deploy', async () => {
    const port = await freePort();
    const site = { url: `http://127.0.0.1:${port}/games/` };
    const { env } = await newStore('redis');
    const servers = await Promise.all(
      [1, 2].map(() => spawnServer({ ...env, PUBLIC_URL: browserUrl(site), TRUST_PROXY: '1' })),
    );
    await startNginx(
      port,
      servers.map((server) => server.port),
    );

    const page = await (await startBrowser(site))('../games');
    await press(page, 'Invite a friend');
    await page.getByLabel('Rated').check();
    await press(page, 'Create invitation');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(link.slice(0, -8)).toBe(browserUrl(site, 'join/'));
    const polling = await connectPlayer(site.url, {}, { transports: ['polling'] });
    const { id } = await polling.ask('match:join', { invite: link.slice(-8) });
    await polling.act(id, secret('2736'));
    await sendCode(page, 'Your secret', '5091');
    await polling.sees(id, (view) => view.turn === 1);
    await polling.act(id, guess('0123'));

    // One server is always up, so the proxy must answer throughout, however quickly they follow each other.
    const statuses = new Set();
    async function browse() {
      for (let count = 0; count < 8; count++) statuses.add((await fetch(`${site.url}api/site`)).status);
    }
    for (const server of servers) {
      expect(await server.kill('SIGTERM')).toBe(0);
      await browse();
      let isBack = false;
      const starting = server.start().finally(() => (isBack = true));
      while (!isBack) await browse();
      await starting;
    }
    await browse();
    expect([...statuses]).toEqual([200]);
    await sendCode(page, 'Your guess', '2736');
    await shows(page, 'You win by cracking the secret!');
    await page.reload();
    await shows(page, '+162');
    expect(page.url()).toBe(browserUrl(site, `m/${id}`));
  });
});
