import { offerFirstAdmin } from '../../server/features/admin/roles.ts';
import { adminCode } from '../support/admin.ts';
import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { becomes, checkScreen, follow, press, shownName, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';

const LAN = 'http://192.168.1.20:3000/';
const FIREWALL = 'If this computer asks whether Node.js may accept connections';

describeWith(['chromium'], 'the computer that serves the site', () => {
  test('its admin sees the pupils’ address and what to do about the firewall, and gets back in from a new browser', async () => {
    const site = await startSite('sqlite', { PUBLIC_URL: LAN });
    const visit = await startBrowser(site);
    const teacher = await visit(`${site.url}admin#${await adminCode(site)}`);
    await shows(teacher, LAN);
    await shows(teacher, FIREWALL);
    await teacher.getByText('Other devices cannot open it?').click();
    await checkScreen(teacher, 'console-own-computer');
    await follow(teacher, 'Show on the projector');
    await teacher.locator('.address').getByText(FIREWALL).waitFor();

    const forgetful = await visit(`${site.url}address?from=download`, PHONE);
    await shows(forgetful, 'double-click “sign-in-again”');
    await shows(forgetful, FIREWALL);
    await checkScreen(forgetful, 'address-own-computer');
    const code = await offerFirstAdmin(site.app.store, { id: null, at: Date.now() });
    await forgetful.goto(`${site.url}move?then=address#${code}`);
    await press(forgetful, 'Continue as that player');
    await shows(forgetful, LAN);
    await becomes(forgetful, await shownName(teacher));

    await teacher.goto(browserUrl(site, 'address'));
    await shows(teacher, LAN);
    expect(await teacher.getByText(FIREWALL).count()).toBe(0);
  });

  test('with no address for other devices, it says so', async () => {
    const site = await startSite();
    const teacher = await (await startBrowser(site))(`${site.url}admin#${await adminCode(site)}`);
    await shows(teacher, 'No address was found that other devices can open.');
    expect(await teacher.locator('.qr').count()).toBe(0);
  });
});
