import { eventually } from './waiting.ts';
import { join } from 'node:path';
import { accessibilityProblems, scrollsSideways } from './browser.ts';

export const press = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
export const follow = (page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).click();
export const shows = (page, text: string | RegExp) => page.locator('main').getByText(text).first().waitFor();

export const savedToken = (page) => page.evaluate(() => localStorage.getItem('duelhall:/:token'));

/** Has a new visitor's browser remember a player, under the key that every release reads. */
export const asPlayer = (token: string) => (context) =>
  context.addInitScript((value) => {
    if (location.host && !localStorage.getItem('duelhall:/:token'))
      localStorage.setItem('duelhall:/:token', value);
  }, token);

export async function sendCode(page, field: 'Your secret' | 'Your guess', code: string) {
  await page.getByRole('textbox', { name: field }).fill(code);
  await press(page, field === 'Your secret' ? 'Set secret' : 'Guess');
}

/** Fails if the page scrolls sideways. With SCREENSHOTS set to a folder, it also saves a picture there. */
export async function checkWidth(page, name: string) {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  expect({ [name]: await scrollsSideways(page) }).toEqual({ [name]: false });
}

/** Also fails on any accessibility problem. One test does this for each screen. */
export async function checkScreen(page, name: string) {
  await checkWidth(page, name);
  expect({ [name]: await accessibilityProblems(page) }).toEqual({ [name]: [] });
}

export const toast = (page, text) => page.locator('.toast', { hasText: text });
export const answer = (page, text, button) => toast(page, text).getByRole('button', { name: button }).click();
export const matchOn = async (page) => (await eventually(() => /\/m\/(\w+)$/.exec(page.url())))[1];

export const shownName = (page) => eventually(() => page.locator('.header .me bdi').textContent());
export const becomes = (page, name: string) => eventually(async () => (await shownName(page)) === name);

export async function agree(page, name: string) {
  await press(page, name);
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

/** From the home page: makes these choices, such as a level, and starts a match against it. */
export async function playBot(page, ...choices: string[]) {
  await press(page, /^Options/);
  for (const name of choices)
    await page.getByRole('dialog').getByRole('radio', { name, exact: true }).check();
  await press(page, 'Done');
  await press(page, /^Play now/);
}
