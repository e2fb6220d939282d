import { readFileSync } from 'node:fs';
import { readAudit } from '../../server/features/admin/audit.ts';
import { createLog } from '../../server/core/base/log.ts';
import { Warnings } from '../../server/core/base/warnings.ts';
import { adminCode } from '../support/admin.ts';
import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { hostWins, twoPlayers } from '../support/duel.ts';
import { asPlayer, checkScreen, follow, press, savedToken, shows } from '../support/pages.ts';
import { serve, startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function start(surroundings = {}) {
  const site = await startSite('sqlite', {}, surroundings);
  return { site, visit: await startBrowser(site) };
}

const shownName = (page) => eventually(() => page.locator('.header .me bdi').textContent());
const becomes = (page, name: string) => eventually(async () => (await shownName(page)) === name);
const leaves = (page, name: string) => eventually(async () => (await shownName(page)) !== name);
const heading = (page, name: string | RegExp) => page.getByRole('heading', { name }).first().waitFor();

async function agree(page, name: string) {
  await press(page, name);
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

async function newTab(page, site, path = '') {
  const tab = await page.context().newPage();
  await tab.goto(browserUrl(site, path));
  return tab;
}

async function moveLink(page) {
  const field = page.getByRole('textbox', { name: 'Link' });
  const before = (await field.count()) > 0 ? await field.inputValue() : '';
  await press(page, 'Show a one-time link');
  return eventually(async () => (await field.inputValue()) !== before && field.inputValue());
}

const cookieOf = async (page) => (await page.context().cookies())[0]?.value;

describeWith(['chromium'], 'identity', () => {
  test('a player who has something to lose is offered a key, and comes back by it on a new phone', async () => {
    const { site, visit } = await start();
    const [ada, ming] = await twoPlayers(site);
    const id = await hostWins(ada, ming);
    const old = await visit(`m/${id}`, PHONE, asPlayer(ada.welcome.token));
    await press(old, 'Make a recovery key');
    const key = await old.locator('.recovery-key').textContent();
    await checkScreen(old, 'recovery-key');
    const [download] = await Promise.all([old.waitForEvent('download'), press(old, 'Download')]);
    expect(readFileSync(await download.path(), 'utf8')).toContain(`\r\n${key}\r\n`);
    await old.emulateMedia({ media: 'print' });
    expect([
      await old.locator('.recovery-key').isVisible(),
      await old.locator('.header').isVisible(),
    ]).toEqual([true, false]);
    await old.emulateMedia({ media: 'screen' });

    const phone = await visit('', PHONE);
    await follow(phone, 'I already have a player');
    await phone.getByLabel('Recovery key').fill(key.slice(1));
    await press(phone, 'Continue as that player');
    await shows(phone, 'A character is wrong or missing');
    await checkScreen(phone, 'recover');
    await phone.getByLabel('Recovery key').fill(key.toLowerCase().replaceAll('-', '\u3000'));
    await press(phone, 'Continue as that player');
    await becomes(phone, 'Ada');

    await phone.goto(browserUrl(site, 'me'));
    await phone.getByLabel('Your name').fill('Ada L');
    await press(phone, 'Save');
    await becomes(old, 'Ada L');
    await shows(phone, 'Last here');
    await checkScreen(phone, 'my-devices');
    await agree(phone, 'Sign out the others');
    await shows(old, 'This device was signed out');
    await leaves(old, 'Ada L');
    await shows(phone, 'Make a recovery key');
  });

  test('a host finds, renames and bans a reported name from a phone', async () => {
    const warnings = new Warnings(createLog('silent'));
    const { site, visit } = await start({ warnings });
    const rudeName = '<b>Rude</b> Words';
    const [rude, ada] = [await site.connect({ name: rudeName }), await site.connect({ name: 'Ada' })];
    const id = await hostWins(ada, rude);
    const player = await visit(`m/${id}`, PHONE, asPlayer(ada.welcome.token));
    await press(player, 'Report');
    await heading(player, `Report ${rudeName}`);
    await checkScreen(player, 'report');
    await press(player, 'Send report');
    await press(player, 'Close');

    const host = await visit('admin', PHONE);
    await shows(host, 'This page is for the site’s admins');
    warnings.raise('redis_not_durable', 'Turn appendonly on.');
    await host.goto(browserUrl(site, `admin#${await adminCode(site)}`));
    await shows(host, 'Redis may lose data');
    await shows(host, 'A restart of Redis can lose moves');
    await shows(host, 'Make a recovery key');
    expect(host.url()).not.toContain('#');
    await checkScreen(host, 'console-overview');
    await follow(host, '1 player is reported');
    await shows(host, 'Offensive name × 1');
    await host.getByRole('searchbox').fill('<B>ｒｕ');
    await host.waitForURL(/q=/);
    await checkScreen(host, 'console-players');
    await host.getByRole('link', { name: rudeName }).click();
    await shows(host, 'See the match');
    await checkScreen(host, 'console-player');
    await host.getByLabel('New name').fill('Polite');
    await press(host, 'Rename');
    await heading(host, 'Polite');
    await shows(player, 'Polite');
    await press(host, 'Delete');
    await host.goBack();
    await host.getByRole('dialog').waitFor({ state: 'detached' });
    await host.goForward();
    await agree(host, 'Ban');
    await heading(host, /Banned/);
    await shows(player, 'Banned player');
    expect(await player.locator('main').innerHTML()).not.toMatch(/Polite|Rude/);
    expect(await (await fetch(`${site.url}m/${id}`)).text()).not.toMatch(/Polite|Rude/);

    await follow(host, 'Site');
    await host.getByLabel('Site’s name').fill('The Long Name of the Tuesday Games Club');
    await host.getByLabel('Notice on every page').fill('<i>Finals</i> at 7');
    await press(host, 'Save');
    await shows(player, '<i>Finals</i> at 7');
    await eventually(async () => (await player.title()).endsWith('Tuesday Games Club'));
    await press(host, 'Hide');
    await agree(host, 'Clear this board');
    await shows(host, 'The board is cleared');
    await checkScreen(host, 'console-site');
    await follow(host, 'Audit');
    await shows(host, `${rudeName} → Polite`);
    await checkScreen(host, 'console-audit');
    await player.goto(browserUrl(site, 'leaderboard/bulls'));
    await follow(player, 'Past seasons');
    await player.getByRole('row', { name: /Ada/ }).waitFor();
    await shows(player, '<i>Finals</i> at 7');
    await checkScreen(player, 'seasons');

    await host.goto(browserUrl(site, `admin?tab=players&id=${ada.id}`));
    await host.getByRole('button', { name: 'Make a recovery link' }).dblclick({ delay: 60 });
    const newPhone = await visit(await host.getByRole('textbox', { name: 'Link' }).inputValue(), PHONE);
    await press(newPhone, 'Continue as that player');
    await becomes(newPhone, 'Ada');
    await shows(player, 'by a recovery link from an admin');
    const audit = await readAudit(site.app.store, false, { offset: 0, limit: 50 });
    expect(audit.filter(({ action }) => ['recover', 'delete'].includes(action))).toHaveLength(1);
  });

  test('a player is back after the server was started on an empty store', async () => {
    const { site, visit } = await start();
    const ada = await site.connect({ name: 'Ada' });
    const page = await visit('about', {}, asPlayer(ada.welcome.token));
    await becomes(page, 'Ada');
    await site.stop();
    const empty = await serve({ ...site.env, DATA_DIR: scratchFolder() });
    await shows(page, 'The server no longer knows your old player');
    await leaves(page, 'Ada');
    await page.reload();
    await shownName(page);
    await empty.stop();
    await site.restart();
    await becomes(page, 'Ada');
    expect(await savedToken(page)).toBe(ada.welcome.token);
  });

  test('every tab follows a rename, a switch, a move link and a deletion, and none overwrites another’s token', async () => {
    const { site, visit } = await start();
    const [ada, ming] = await twoPlayers(site);
    const first = await visit('me', {}, asPlayer(ada.welcome.token));
    const second = await newTab(first, site, 'me');
    await first.getByLabel('Your name').fill('Ada L');
    await press(first, 'Save');
    await becomes(second, 'Ada L');

    const links = [await moveLink(first), await moveLink(first)];
    await press(second, 'Delete my player');
    await agree(first, 'Switch player');
    await leaves(first, 'Ada L');
    await eventually(async () => (await shownName(second)) === (await shownName(first)));
    for (const link of links)
      await expect(site.connect({ transfer: link.split('#')[1] })).rejects.toMatchObject({
        data: { code: 'unknown_token' },
      });
    // The question was about Ada, who has left this browser.
    const guest = await site.connect({ token: await savedToken(first) });
    await second.getByRole('dialog').getByRole('button', { name: 'Delete my player' }).click();
    await second.getByRole('dialog').waitFor({ state: 'detached' });
    for (const { id } of [ada, guest])
      expect((await site.api(`players/${id}`)).player.deleted).toBeUndefined();

    await first.goto(browserUrl(site, `move#${(await ming.send('player:transfer')).code}`));
    await press(first, 'Continue as that player');
    await becomes(second, '小明');

    // This tab hears nothing of the others, as if it slept, and learns of the deletion from the server alone.
    const stale = await first.context().newPage();
    await stale.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    await stale.goto(browserUrl(site, 'about'));
    await becomes(stale, '小明');
    await agree(second, 'Delete my player');
    await Promise.all([second, stale].map((tab) => leaves(tab, '小明')));
    await eventually(async () => (await shownName(stale)) === (await shownName(second)));
    const name = await shownName(second);
    await second.reload();
    expect(await shownName(second)).toBe(name);
  });

  test('a cookie brings the player back when Safari has erased the storage, and follows the browser’s player alone', async () => {
    const { site, visit } = await start();
    const page = await visit('me', PHONE);
    const [name, token] = [await shownName(page), await savedToken(page)];
    await eventually(async () => (await cookieOf(page)) === token);
    expect(await page.evaluate('document.cookie')).toBe('');

    const { invite } = await (await site.connect({ token })).ask('match:create', { game: 'bulls' });
    const ownTab = await newTab(page, site, `join/${invite}`);
    await ownTab.getByRole('button', { name: /this tab/i }).click();
    await eventually(() => ownTab.evaluate(() => sessionStorage.getItem('duelhall:/:token')));
    await ownTab.reload();
    await shownName(ownTab);

    await page.evaluate('localStorage.clear()');
    await page.reload();
    expect([await shownName(page), await savedToken(page)]).toEqual([name, token]);

    await page.getByRole('radio', { name: '繁體中文' }).check();
    await agree(page, '切換玩家');
    await leaves(page, name);
    expect(await shownName(page)).toMatch(/^\p{Script=Han}+\d+$/u);
    await eventually(async () => (await cookieOf(page)) === (await savedToken(page)));
    expect(await cookieOf(page)).not.toBe(token);
  });
});
