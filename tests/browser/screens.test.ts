import { DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { asPlayer, checkScreen, checkWidth } from '../support/pages.ts';
import { describeWith } from '../support/suites.ts';
import { busySite } from './busy-site.ts';

const VISITORS = {
  'en-desktop': { ...DESKTOP, locale: 'en-US', colorScheme: 'light' },
  'zh-Hans-phone': { ...PHONE, viewport: { width: 320, height: 640 }, locale: 'zh-CN', colorScheme: 'dark' },
};

/** On a phone, with text at 200%. */
async function overflowsWhenEnlarged(page) {
  await page.setViewportSize(PHONE.viewport);
  const width = await page.evaluate(async () => {
    document.documentElement.style.fontSize = '200%';
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const tables = [...document.querySelectorAll('.ranking')];
    return Math.max(
      document.documentElement.scrollWidth,
      ...tables.map((table) => table.getBoundingClientRect().right),
    );
  });
  await page.setViewportSize(DESKTOP.viewport);
  return width > PHONE.viewport.width;
}

describeWith(['chromium'], 'every page', () => {
  test.each(Object.keys(VISITORS))(
    'is accessible, and loads nothing from elsewhere, for %s',
    async (visitor) => {
      const { site, token, paths } = await busySite();
      const visit = await startBrowser(site);
      const origins = new Set();
      const page = await visit('', VISITORS[visitor], (context) => {
        context.on('request', (request) => origins.add(new URL(request.url()).origin));
        return asPlayer(token)(context);
      });
      const home = page.url();
      const tooWide = [];
      for (const [index, [name, path]] of Object.entries(paths).entries()) {
        await page.goto(home + path);
        await page.locator('h1').waitFor({ state: 'attached' });
        await page.locator('.me bdi', { hasText: 'Ada' }).waitFor({ state: 'attached' });
        // axe is slow, so the visitors take the pages in turns.
        const check = Object.keys(VISITORS)[index % 2] === visitor ? checkScreen : checkWidth;
        await check(page, `${visitor}-${name}`);
        if (visitor === 'en-desktop' && (await overflowsWhenEnlarged(page))) tooWide.push(name);
      }
      expect(tooWide).toEqual([]);
      expect(await page.getAttribute('html', 'lang')).toBe(visitor.replace(/-\w+$/, ''));
      expect([...origins]).toEqual([new URL(home).origin]);
    },
  );
});
