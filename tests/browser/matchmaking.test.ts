import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { guess, hostWins, placeStone, twoPlayers } from '../support/duel.ts';
import {
  answer,
  asPlayer,
  checkScreen,
  follow,
  matchOn,
  press,
  sendCode,
  shows,
  toast,
} from '../support/pages.ts';
import { startDuel } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const DAY_MS = 86_400_000;

describeWith(['chromium'], 'matchmaking', () => {
  test('a challenge to slow play is accepted from another page, and played over days', async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    await hostWins(ada, ming);
    const visit = await startBrowser(site);
    const host = await visit('', {}, asPlayer(ada.welcome.token));
    const guest = await visit('leaderboard/gomoku', PHONE, asPlayer(ming.welcome.token));

    await press(host, 'Challenge 小明');
    await shows(host, 'Waiting for 小明 to answer');
    await checkScreen(host, 'challenge-sent');
    await host.goBack();
    await shows(host, 'My matches');
    await answer(guest, 'Ada challenges you', 'Decline');
    await toast(host, '小明 declined').waitFor();

    await host.goto(browserUrl(site, `player/${ming.id}`));
    await follow(host, 'Challenge');
    await host.getByRole('radio', { name: 'Slow play' }).check();
    await checkScreen(host, 'challenge-form');
    await press(host, 'Send challenge');
    await matchOn(host);
    await host.goBack();
    await host.waitForURL(`**/player/${ming.id}`);
    await host.goForward();
    await toast(guest, '3 days a move').waitFor();
    await checkScreen(guest, 'challenge-notice');
    await answer(guest, 'Ada challenges you', 'Accept');
    const id = await matchOn(guest);
    await sendCode(host, 'Your secret', '5091');
    await site.skip(2 * DAY_MS);
    await sendCode(guest, 'Your secret', '2736');
    await sendCode(host, 'Your guess', '0123');
    await ming.ask('match:watch', { id });
    await ming.sees(id, (view) => !view.seats[0].toAct && view.turn === 1);

    await host.goto(browserUrl(site));
    await shows(host, 'Their move');
    expect(await host.title()).toBe('duelhall');
    await site.skip(2 * DAY_MS);
    await ming.act(id, guess('0123'));
    await eventually(async () => (await host.title()) === '(1) duelhall');
    await host.locator('.match-row', { hasText: 'Your move' }).click();
    await host.getByRole('timer').filter({ hasText: '3d' }).first().waitFor();
    await sendCode(host, 'Your guess', '4567');
    await ming.sees(id, (view) => !view.seats[0].toAct && view.turn === 2);
    await site.skip(3 * DAY_MS);
    await shows(host, '小明 ran out of time, so you win!');

    await host.goto(browserUrl(site, `player/${ming.id}`));
    await press(host, 'Block');
    await host.getByRole('dialog').getByRole('button', { name: 'Block' }).click();
    await host.getByRole('button', { name: 'Unblock' }).waitFor();
    await host.goto(browserUrl(site, 'me'));
    await press(host, 'Unblock');
    await eventually(async () => (await ada.send('inbox:watch')).inbox.blocked.length === 0);
  });

  test('two tabs share one search, a duel ends it, and no tab is pulled out of its match', async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    const first = await (await startBrowser(site))('', {}, asPlayer(ada.welcome.token));
    const second = await first.context().newPage();
    await second.goto(browserUrl(site));
    const searching = (page, state) =>
      page.getByRole('heading', { name: 'Looking for an opponent…' }).waitFor({ state });
    await press(first, /^Quick match/);
    await searching(second, 'visible');
    await press(second, 'Cancel');
    await searching(first, 'detached');

    await press(first, /^Quick match/);
    await searching(second, 'visible');
    const id = await startDuel(ming, ada, { game: 'gomoku' });
    await toast(second, 'quick match has stopped looking').waitFor();
    await searching(second, 'detached');
    await second.close();
    await answer(first, 'Your match with 小明 has begun', 'Go to match');

    for (const x of [1, 2]) await placeStone(id, [ming, ada], x, 1);
    if ((await placeStone(id, [ming, ada], 3, 1)) !== 0) await placeStone(id, [ming, ada], 4, 1);
    await ming.act(id, { type: 'undo' });
    await toast(first, '小明 took their move back').waitFor();

    const stranger = await site.connect({ name: 'Jo' });
    for (const player of [ada, stranger]) await player.ask('queue:join', { game: 'bulls' });
    await toast(first, 'Your match with Jo has begun').waitFor();
    expect(await matchOn(first)).toBe(id);
  });
});
