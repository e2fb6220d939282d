import { BUDGETS } from '../../shared/protocol/budgets.ts';
import { DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { onCleanup } from '../support/cleanup.ts';
import { checkWidth, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';

describeWith(['chromium'], 'a class list past a daily budget', () => {
  test('is refused in words that say whose limit it is and when to try again, and stays in its field', async () => {
    const { player } = BUDGETS.places;
    onCleanup(() => void (BUDGETS.places.player = player));
    // For the server alone: the page has the shipped table.
    BUDGETS.places.player = 24;
    const visit = await startBrowser(await startSite());
    const list = Array.from({ length: 27 }, (_, index) => `Pupil ${'ABC'[index % 3]}${index}`).join('\n');
    for (const [options, words] of [
      [PHONE, 'your daily limit for names on class lists (10,000). Try again in 3 hours.'],
      [{ ...DESKTOP, locale: 'zh-CN' }, '你每天的“班级名单人数”上限（10,000）。请在3小时后再试。'],
    ]) {
      const page = await visit('organise', options);
      await page.locator('textarea').fill(list);
      await page.locator('.form-foot button').click();
      await shows(page, words);
      expect(await page.locator('textarea').inputValue()).toBe(list);
      await checkWidth(page, 'over-budget');
    }
  });
});
