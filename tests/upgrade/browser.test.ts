import { click, showsStones } from '../browser/gomoku-page.ts';
import { browserUrl, startBrowser } from '../support/browser.ts';
import { guess, openDuel, SECRETS } from '../support/duel.ts';
import { asPlayer, becomes, press, savedToken, sendCode, shows } from '../support/pages.ts';
import { connectPlayer } from '../support/player.ts';
import { freePort, newStore } from '../support/processes.ts';
import { RELEASED_FORMATS } from '../support/release-build.js';
import { releaseOf } from '../support/release.ts';
import { serve } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

/** An open tab asks for a file of its own build, and gets a 404. */
const OLD_STYLE_IS_GONE = /Refused to apply style from '[^']*\/assets\//;

/** On a released page, which does not change with today's. */
async function sendOldCode(page, field: string, code: string) {
  await page.getByRole('textbox', { name: field }).fill(code);
  await press(page, field === 'Your secret' ? 'Set secret' : 'Guess');
}

describe.each(RELEASED_FORMATS)('the release of format %i', (format) => {
  const release = releaseOf(format);

  describeWith(['release', 'chromium'], 'its page', () => {
    test('left open across the upgrade plays on, and is the same player after a reload', async () => {
      const env = { ...(await newStore('sqlite')).env, PORT: String(await freePort()) };
      const old = await release.spawn(env);
      const [ada, ming] = await Promise.all([0, 1].map(() => connectPlayer(old.url)));
      const id = await openDuel(ada, ming);
      const page = await (
        await startBrowser(old, OLD_STYLE_IS_GONE)
      )(`m/${id}`, {}, asPlayer(ada.welcome.token));
      await page.getByRole('textbox', { name: 'Your guess' }).waitFor();

      await old.kill('SIGTERM');
      await serve(env);
      const back = await ming.again();
      await back.act(id, guess('0123'), { turn: 1 });
      await sendOldCode(page, 'Your guess', SECRETS[1]);
      expect((await back.sees(id, (view) => view.result)).result.winner).toBe(0);
      await shows(page, /You win/);
      await page.reload();
      await shows(page, /win/i);
      expect(await savedToken(page)).toBe(ada.welcome.token);
    });

    test('has saved a player and games on one device that are all found again', async () => {
      const env = { ...(await newStore('sqlite')).env, PORT: String(await freePort()) };
      const old = await release.spawn(env);
      const page = await (await startBrowser(old))('local/bulls');
      await press(page, 'Start');
      for (const [seat, code] of SECRETS.entries()) {
        await page.getByLabel('Hide my secret').uncheck();
        await sendOldCode(page, 'Your secret', code);
        await press(page, `Pass to Player ${2 - seat}`);
      }
      await sendOldCode(page, 'Your guess', SECRETS[1]);
      await page.goto(browserUrl(old, 'local/gomoku'));
      for (const x of [6, 7, 8]) await click(page, 15, x, 7);
      await showsStones(page, 3);
      await page.goto(browserUrl(old));
      const token = await eventually(() => savedToken(page));
      await page.goto('about:blank');

      await old.kill('SIGTERM');
      const site = await serve(env);
      await page.goto(browserUrl(site, 'local/gomoku'));
      await showsStones(page, 3);
      await page.goto(browserUrl(site, 'local/bulls'));
      await page.getByRole('heading', { name: 'Player 2' }).waitFor();
      await sendCode(page, 'Your guess', '0123');
      await page.getByRole('heading', { name: 'Player 1 wins' }).waitFor();
      await page.goto(browserUrl(site));
      await becomes(page, (await site.connect({ token })).welcome.player.name);
    });

    test('has saved a language and a theme that are still used', async () => {
      const env = { ...(await newStore('sqlite')).env, PORT: String(await freePort()) };
      const old = await release.spawn(env);
      const page = await (await startBrowser(old))('me');
      await page.getByRole('radio', { name: 'Dark' }).check();
      await page.getByRole('radio', { name: '繁體中文' }).check();
      await page.locator('html[lang=zh-Hant][data-theme=dark]').waitFor();
      await page.goto('about:blank');

      await old.kill('SIGTERM');
      await page.goto(browserUrl(await serve(env)));
      await page.locator('html[lang=zh-Hant][data-theme=dark]').waitFor();
    });
  });
});
