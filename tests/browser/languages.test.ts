import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';

const CHINESE = { ...PHONE, locale: 'zh-CN' };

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
