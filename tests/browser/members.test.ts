import { PLAYER_ROWS } from '../../server/features/players/name-index.ts';
import { adminCode, closeSite, connectAdmin } from '../support/admin.ts';
import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { hostWins } from '../support/duel.ts';
import { openClass } from '../support/groups.ts';
import { agree, asPlayer, becomes, checkScreen, follow, press, shownName, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';

const DOOR = 'This site is for its members';

async function comeIn(page, typed: string) {
  await page.getByLabel('Invitation, recovery key or class code').fill(typed);
  await press(page, 'Come in');
}

describeWith(['chromium'], 'a members’ site', () => {
  test('a host closes it, invites and expels, and each visitor is told what to do', async () => {
    const site = await startSite();
    const visit = await startBrowser(site);
    const [admin, ada] = [await connectAdmin(site), await site.connect({ name: 'Ada' })];
    const match = await hostWins(ada, admin);
    const { key } = await ada.send('player:recovery');
    const player = await visit(`player/${ada.id}`, PHONE, asPlayer(ada.welcome.token));
    await becomes(player, 'Ada');

    const host = await visit('admin?tab=members', PHONE, asPlayer(admin.welcome.token));
    await host.getByRole('radio', { name: 'Keep only the admins' }).check();
    await checkScreen(host, 'console-members-open');
    await agree(host, 'Make it members only');
    await shows(player, 'Your player is not a member');
    await host.getByLabel('How many people').selectOption('5');
    await press(host, 'Make an invitation link');
    const link = await host.getByRole('textbox', { name: 'Link' }).inputValue();
    await checkScreen(host, 'console-invitation');
    await press(host, 'Close');

    // The page that was asked for opens, with what it reads from the server.
    await comeIn(player, `Join us: ${link}.`);
    await player.locator(`main a[href^="m/${match}"]`).first().waitFor();
    await becomes(player, 'Ada');

    const stranger = await visit(`m/${match}`, PHONE);
    await shows(stranger, DOOR);
    await comeIn(stranger, 'aaaa-bbbb-cccc-dddd');
    await shows(stranger, 'That is not an invitation to this site');
    await checkScreen(stranger, 'members-door');
    expect(await site.app.store.countRows(PLAYER_ROWS.newest)).toBe(2);
    await comeIn(stranger, key);
    await becomes(stranger, 'Ada');

    const guest = await visit(link, PHONE);
    await guest.waitForURL(browserUrl(site));
    const secondTab = await guest.context().newPage();
    await secondTab.goto(link);
    await becomes(secondTab, await shownName(guest));
    await host.reload();
    await shows(host, 'Uses left: 3 of 5');
    await checkScreen(host, 'console-members');
    await agree(host, 'Withdraw');
    await host.getByRole('button', { name: 'Show link' }).waitFor({ state: 'detached' });

    await follow(host, 'Players');
    await host.getByRole('link', { name: 'Ada', exact: true }).click();
    await agree(host, 'Expel');
    await shows(host, 'Not a member');
    await shows(player, DOOR);
    await player.goto(link);
    await shows(player, 'This invitation has expired');

    await player.goto(browserUrl(site, `admin#${await adminCode(site)}`));
    await shows(player, 'Backups are off');
  });

  test('a pupil comes in by the class’s code and a PIN', async () => {
    const site = await startSite();
    const admin = await connectAdmin(site);
    await closeSite(admin);
    const year = await openClass(site, ['Cleo'], admin);
    const page = await (await startBrowser(site))('', PHONE);
    await comeIn(page, year.code.toUpperCase());
    await press(page, /Cleo/);
    await page.getByRole('button', { name: 'Not me' }).waitFor();
    for (const digit of year.authOf('Cleo').pin) await press(page, digit);
    await page.waitForURL(browserUrl(site, `g/${year.id}`));
    await shows(page, 'Year 7B');
  });
});
