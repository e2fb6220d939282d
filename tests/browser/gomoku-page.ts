import { startBrowser } from '../support/browser.ts';
import { startSite } from '../support/site.ts';
import { eventually } from '../support/waiting.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const hears = (page, words) =>
  page.locator('[aria-live]').getByText(words).first().waitFor({ state: 'attached' });
export const showsStones = (page, count) =>
  eventually(async () => (await page.locator('.gomoku-stone').count()) === count);
export const winningStones = (page) => page.locator('.gomoku-win circle').count();

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Where a point is on the screen, read from the grid as it is drawn. */
export async function spotOf(page, size, x, y) {
  await page.getByRole('application').scrollIntoViewIfNeeded();
  const grid = await page
    .locator('.gomoku-border')
    .evaluate((border) => border.getBoundingClientRect().toJSON());
  return [grid.x + (x * grid.width) / (size - 1), grid.y + (y * grid.height) / (size - 1)];
}

/** `scope` is a page, or the part of one that holds the board. */
export const click = async (scope, size, x, y) =>
  (scope.page?.() ?? scope).mouse.click(...(await spotOf(scope, size, x, y)));
export const tap = async (page, size, x, y) => page.touchscreen.tap(...(await spotOf(page, size, x, y)));

/** A browser joins the match of a host who plays over a socket. */
export async function joinOnline(request, device) {
  const site = await startSite();
  const visit = await startBrowser(site);
  const host = await site.connect({ name: 'Ada' });
  const { id, invite } = await host.ask('match:create', { game: 'gomoku', ...request });
  const page = await visit(`join/${invite}`, device);
  await button(page, 'Join').click();
  await page.getByRole('application').waitFor();
  const { state } = await host.sees(id, (view) => view.state);

  async function hostActs(action, turn) {
    await host.sees(id, (view) => view.seats[0].toAct && view.turn === (turn ?? view.turn));
    const { match } = await host.act(id, action);
    await showsStones(page, match.state.moves.length);
  }
  return { site, page, host, id, hostOpens: state.opener === 0, hostActs };
}
