import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { openClass } from '../support/groups.ts';
import { asPlayer, press, shows } from '../support/pages.ts';
import { cutOff, PSEUDO_LOCALE, speakPseudo, untranslated } from '../support/pseudo-language.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { mainScreens, turnTo } from './main-screens.ts';

const CHINESE = { ...PHONE, locale: 'zh-CN' };
const PSEUDO = { ...PHONE, locale: PSEUDO_LOCALE };
/** The same in every language */
const VERBATIM = ['duelhall', 'SQLite', 'English', 'Español', 'h8 i9 j10'];

describeWith(['chromium'], 'a language', () => {
  test('that was saved is loaded alone, and most of it only with the second page', async () => {
    const site = await startSite();
    const loaded = [];
    const visit = await startBrowser(site);
    const page = await visit('', PHONE, async (context) => {
      await context.addInitScript(
        "if (location.host) localStorage.setItem('duelhall:/:language', 'zh-Hant')",
      );
      context.on('request', (request) => loaded.push(...(/zh-Han[st]/.exec(request.url()) ?? [])));
    });
    await shows(page, '快速配對');
    await page.waitForLoadState('networkidle');
    expect(loaded).toEqual(['zh-Hant']);
    await page.locator('header .me').click();
    await shows(page, '語言與外觀');
    expect(loaded).toEqual(['zh-Hant', 'zh-Hant']);
  });

  test('changes in place, on a page that was loaded on demand', async () => {
    const page = await (await startBrowser(await startSite()))('me', CHINESE);
    await shows(page, '语言与外观');
    await page.locator('header select').selectOption({ label: '繁體中文' });
    await shows(page, '語言與外觀');
    await page.locator('header select').selectOption({ label: 'English' });
    await shows(page, 'Language and look');
  });

  test('is on a class’s cards and CSV, and a Japanese keyboard types its code and PIN', async () => {
    const site = await startSite();
    const school = await openClass(site, ['さくら']);
    const visit = await startBrowser(site);
    const cards = await visit(
      `g/${school.id}/cards`,
      { locale: 'es-MX' },
      asPlayer(school.leader.welcome.token),
    );
    await shows(cards, 'Imprimir 1 tarjeta');
    await shows(cards, 'Tu PIN');
    const headers = { Authorization: `Bearer ${school.leader.welcome.token}` };
    const csv = await fetch(`${site.url}api/groups/${school.id}/progress.csv?lang=ja`, { headers });
    expect(await csv.text()).toMatch(/^日付,/);

    const fullWidth = (text) =>
      text.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
    const page = await visit('', { ...PHONE, locale: 'ja-JP' });
    await page.getByLabel('コード').fill(fullWidth(school.code));
    expect(await page.getAttribute('html', 'lang')).toBe('ja');
    await press(page, '開く');
    await press(page, 'さくら');
    await shows(page, '暗証番号を入力');
    const [first, second, ...rest] = school.authOf('さくら').pin;
    const keys = [
      { key: 'Process', code: `Digit${first}` },
      { key: 'Process', code: `Numpad${second}` },
      ...rest.map((digit) => ({ key: fullWidth(digit) })),
    ];
    for (const key of keys) await page.dispatchEvent('body', 'keydown', key);
    await shows(page, '今はやることがありません');
  });

  test('that cannot be loaded leaves the page in English', async () => {
    const site = await startSite();
    const visit = await startBrowser(site);
    const page = await visit('', CHINESE, async (context) => {
      await context.route(/zh-Hans/, (route) => route.abort());
      await context.route(browserUrl(site, 'healthz'), (route) => route.abort());
    });
    await shows(page, '1 online');
    expect(await page.getAttribute('html', 'lang')).toBe('en');
  });
});

describeWith(['chromium'], 'a lengthened pseudo-language', () => {
  test('is on every main screen of a phone, whole', async () => {
    const { site, names, visitors } = await mainScreens();
    const visit = await startBrowser(site);
    const faults = [];
    for (const { token, paths } of visitors) {
      const page = await visit('nowhere', PSEUDO, async (context) => {
        await asPlayer(token)(context);
        await speakPseudo(context);
      });
      await page.locator('.me bdi').waitFor({ state: 'attached' });
      for (const [name, path] of Object.entries(paths)) {
        await turnTo(page, path);
        await page.evaluate(() => document.querySelectorAll('details').forEach((each) => (each.open = true)));
        const found = [...(await untranslated(page, [...names, ...VERBATIM])), ...(await cutOff(page))];
        faults.push(...new Set(found.map((fault) => `${name}: ${fault}`)));
      }
    }
    expect(faults).toEqual([]);
  });

  test('shows up a message that is left in English, and one that does not fit', async () => {
    const visit = await startBrowser(await startSite());
    const endless = 'lóng'.repeat(30);
    const page = await visit('', PSEUDO, (context) =>
      speakPseudo(context, { 'Invite a friend': undefined, 'Quick match': endless }),
    );
    await shows(page, endless);
    await page.getByText(endless).evaluate((label) => (label.style.whiteSpace = 'nowrap'));
    expect(await untranslated(page, ['duelhall'])).toEqual([expect.stringContaining('Invite a friend')]);
    expect(await cutOff(page)).toContainEqual(expect.stringContaining(endless));
  });
});
