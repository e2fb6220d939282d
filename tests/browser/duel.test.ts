import { PHONE, startBrowser } from '../support/browser.ts';
import { checkScreen, follow, press, sendCode, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeOnBothStores } from '../support/suites.ts';

describeOnBothStores(
  'a ranked duel in three browsers',
  (kind) => {
    test('goes from the home page to a result, a changed leaderboard and a rematch', async () => {
      const site = await startSite(kind);
      const visit = await startBrowser(site);
      const check = kind === 'sqlite' ? checkScreen : async () => {};
      const ada = await visit();
      await follow(ada, 'Live matches');
      await shows(ada, 'No public match');
      await follow(ada, 'duelhall');
      await press(ada, 'Invite a friend');
      await ada.getByLabel('Your name').fill('Ada');
      expect(await ada.getByLabel('Rated').isChecked()).toBe(false);
      await ada.getByLabel('Rated').check();
      await ada.getByLabel('Show on the home page').check();
      await press(ada, 'Create invitation');
      const link = await ada.getByRole('textbox', { name: 'Link' }).inputValue();
      await check(ada, 'duel-invitation');

      const ming = await visit(link, PHONE);
      await shows(ming, 'Ada invites you');
      await ming.getByLabel('Your name').fill('小明');
      await check(ming, 'duel-join');
      expect((await site.api('matches/live')).matches).toEqual([]);
      await press(ming, 'Join');
      await sendCode(ada, 'Your secret', '5091');
      await sendCode(ming, 'Your secret', '0736');

      const fan = await visit('', { colorScheme: 'dark' });
      await fan.locator('.live-board', { hasText: /Ada.*小明/ }).click();
      await shows(ada, '1 watching');
      await sendCode(ada, 'Your guess', '1234');
      await sendCode(ming, 'Your guess', '5678');
      await fan.locator('.seat.to-act').nth(1).waitFor();
      await shows(fan, 'Secrets still possible');

      await shows(ming, 'Your move');
      await ming.getByRole('textbox', { name: 'Your guess' }).fill('09');
      await ming.reload();
      expect(await ming.getByRole('textbox', { name: 'Your guess' }).inputValue()).toBe('09');
      await check(ming, 'duel-phone');
      await check(ada, 'duel-desktop');
      await check(fan, 'duel-spectator');
      await sendCode(ming, 'Your guess', '0912');
      await sendCode(ada, 'Your guess', '0736');

      await shows(ada, 'You win by cracking the secret!');
      await shows(ada, '+162');
      await ming.locator('.seat', { hasText: '1338' }).getByRole('img', { name: '−162' }).waitFor();
      await shows(fan, 'Ada wins by cracking the secret');
      await press(ada, 'Rematch');
      await shows(ming, 'Your opponent wants a rematch.');
      await check(ming, 'duel-result-phone');
      await check(fan, 'duel-result-spectator');
      const first = fan.url();
      await press(ming, 'Rematch');
      await Promise.all([ada, ming, fan].map((page) => page.waitForURL((url) => url.href !== first)));
      expect([ming.url(), fan.url()]).toEqual([ada.url(), ada.url()]);
      await ada.getByRole('textbox', { name: 'Your secret' }).waitFor();
      expect(await ada.locator('.seat .tag.strong').allTextContents()).toEqual(['1', '0']);

      await follow(fan, 'duelhall');
      await fan.getByRole('main').getByRole('link', { name: 'Leaderboard' }).click();
      await fan.getByRole('row', { name: '1 Ada 1662? 1 0 0' }).waitFor();
      await fan.getByRole('row', { name: '2 小明 1338? 0 1 0' }).waitFor();
    });
  },
  ['chromium'],
);
