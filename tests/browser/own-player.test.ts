import { connectAdmin } from '../support/admin.ts';
import { browserUrl, startBrowser } from '../support/browser.ts';
import { DAILY } from '../support/daily.ts';
import { guess, hostWins, openDuel, twoPlayers } from '../support/duel.ts';
import { agree, asPlayer, becomes, press, sendCode, shownName, shows } from '../support/pages.ts';
import { getJson } from '../support/player.ts';
import { startRelay } from '../support/relay.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function start(path: string, prepare = async (context) => context) {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const relay = await startRelay(site.app.port);
  const near = { url: `http://127.0.0.1:${relay.port}/` };
  const visit = await startBrowser(near);
  const page = await visit(path, {}, (context) =>
    prepare(context).then(() => asPlayer(ada.welcome.token)(context)),
  );
  await becomes(page, 'Ada');
  return { site, ada, ming, relay, page, go: (to: string) => page.goto(browserUrl(near, to)) };
}

describeWith(['chromium'], 'a player is told the truth:', () => {
  test('after a ban, not that the server is away', async () => {
    const { site, ada, page } = await start('solo/bulls');
    await (await connectAdmin(site)).ask('admin:ban', { id: ada.id });
    await page.getByText('The host has banned this player').waitFor();
    await page.locator('main .button.primary').first().click();
    await page.getByText('This player has been removed from the server.').waitFor();
    expect(await page.getByText('cannot be reached').count()).toBe(0);
  });

  test('of another device as it comes, and of a switch that cannot be undone', async () => {
    const { site, ada, page } = await start('me');
    const warning = async () => {
      await press(page, 'Switch player');
      const text = await page.getByRole('dialog').textContent();
      await press(page, 'Go back');
      return text;
    };
    await shows(page, 'This device');
    expect(await warning()).toContain('lost for good');
    const other = await site.connect({ transfer: (await ada.send('player:transfer')).code });
    await shows(page, 'Last here');
    expect(await warning()).not.toContain('lost for good');
    await other.send('player:sign-out');
    await page.getByText('Last here').waitFor({ state: 'detached' });
  });

  test('of a switch whose answer was lost, which is seen through', async () => {
    const { ada, relay, page } = await start('me');
    await page.evaluate(() => {
      new MutationObserver(() => (window.sawError ||= !!document.querySelector('.error'))).observe(
        document.body,
        {
          subtree: true,
          childList: true,
        },
      );
    });
    // The page's own script comes through the relay too.
    await page.getByRole('button', { name: 'Switch player' }).waitFor();
    relay.swallows = /./;
    await agree(page, 'Switch player');
    await eventually(() => !ada.socket.connected);
    relay.swallows = undefined;
    relay.cut();
    await eventually(
      async () => !['Ada', '…'].includes(await shownName(page)) && !page.url().endsWith('/me'),
    );
    expect(await page.evaluate(() => window.sawError)).toBe(false);
  });

  test('of an unfinished daily, and what giving it up costs', async () => {
    const { ada, page, go } = await start('');
    const { id } = await ada.ask('match:create', DAILY);
    await page.locator(`a[href="m/${id}"]`, { hasText: 'Daily puzzle' }).first().waitFor();
    await go(`m/${id}`);
    await press(page, 'Give up');
    await page.getByRole('dialog').getByText('breaks your streak').waitFor();
  });

  test('of a leaderboard, on a page past its end, and of the site’s name when it is installed', async () => {
    const { site, ada, ming, page, go } = await start('');
    await hostWins(ada, ming);
    await go('leaderboard/bulls?page=7');
    await page.getByRole('row', { name: /小明/ }).waitFor();
    expect(page.url()).not.toContain('page=');

    await (await connectAdmin(site)).ask('admin:site', { name: '七年級 "7B"', notice: '' });
    const manifest = async () => (await getJson(site.url, 'manifest.webmanifest')).body;
    await eventually(async () => (await manifest()).name === '七年級 "7B"');
    expect(await manifest()).toMatchObject({ short_name: '七年級 "7B"', start_url: './' });
  });

  test('of who is watching, which a home page is not', async () => {
    const { site, ming, page } = await start('');
    const id = await openDuel(ming, await site.connect(), { listed: true });
    const board = page.locator('.live-board', { hasText: '小明' });
    await board.waitFor();
    await (await site.connect()).ask('match:watch', { id });
    expect((await ming.sees(id, ({ spectators }) => spectators > 0)).spectators).toBe(1);
    await board.click();
    await ming.sees(id, ({ spectators }) => spectators === 2);
    await page.goBack();
    await ming.sees(id, ({ spectators }) => spectators === 1);
  });

  test('in a browser without Array.prototype.at', async () => {
    const { ada, ming, page, go } = await start('', (context) =>
      context.addInitScript('delete Array.prototype.at'),
    );
    const id = await openDuel(ada, ming);
    await go(`m/${id}`);
    await ming.act(id, guess('0123'));
    await sendCode(page, 'Your guess', '2763');
    await page.getByRole('listitem').filter({ hasText: '2763' }).first().waitFor();
  });
});
