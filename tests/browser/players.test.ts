import { readFileSync } from 'node:fs';
import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { hostWins, twoPlayers } from '../support/duel.ts';
import {
  agree,
  asPlayer,
  becomes,
  checkScreen,
  follow,
  press,
  savedToken,
  shownName,
  shows,
} from '../support/pages.ts';
import { serve, startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function start(surroundings = {}) {
  const site = await startSite('sqlite', {}, surroundings);
  return { site, visit: await startBrowser(site) };
}

const leaves = (page, name: string) => eventually(async () => (await shownName(page)) !== name);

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

describeWith(['chromium'], 'players', () => {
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
