import { openDuel } from '../../../support/duel.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';

test('a link to a match previews with its players and state, as text', async () => {
  const { site, ada, ming } = await twoOnSite('sqlite');
  await ada.ask('player:rename', { name: '"><b>Ada' });
  const page = async (id) => (await fetch(`${site.url}m/${id}`)).text();
  const id = await openDuel(ada, ming);
  expect(await page(id)).toMatch(/og:title" content="&#34;&#62;&#60;b&#62;Ada vs 小明 · 1A2B".*Live now/);
  await ada.ask('match:resign', { id });
  expect(await page(id)).toContain('小明 won');
  expect(await page('nothing2')).toContain('og:title" content="duelhall"');
});
