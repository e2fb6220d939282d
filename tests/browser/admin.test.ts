import { readAudit } from '../../server/features/admin/audit.ts';
import { createLog } from '../../server/core/base/log.ts';
import { Warnings } from '../../server/core/base/warnings.ts';
import { adminCode } from '../support/admin.ts';
import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { hostWins } from '../support/duel.ts';
import { agree, asPlayer, becomes, checkScreen, follow, press, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function start(surroundings = {}) {
  const site = await startSite('sqlite', {}, surroundings);
  return { site, visit: await startBrowser(site) };
}

const heading = (page, name: string | RegExp) => page.getByRole('heading', { name }).first().waitFor();

describeWith(['chromium'], 'the console', () => {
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
});
