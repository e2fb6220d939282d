import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { guess, hostWins, secret, twoPlayers } from '../support/duel.ts';
import { placeStone } from '../support/hall.ts';
import { asPlayer, checkScreen, follow, press, sendCode, shows } from '../support/pages.ts';
import { startDuel } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const DAY_MS = 86_400_000;
const toast = (page, text) => page.locator('.toast', { hasText: text });
const answer = (page, text, button) => toast(page, text).getByRole('button', { name: button }).click();
const matchOn = async (page) => (await eventually(() => /\/m\/(\w+)$/.exec(page.url())))[1];

describeWith(['chromium'], 'in the hall', () => {
  test('an open match is taken from the home page, its host is told on another page, and they agree a draw', async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    const visit = await startBrowser(site);
    const host = await visit('invite/bulls', {}, asPlayer(ada.welcome.token));
    const guest = await visit('', PHONE, asPlayer(ming.welcome.token));
    await host.getByLabel('Let anyone join from the home page').check();
    await press(host, 'Create invitation');
    const id = await matchOn(host);
    await shows(host, 'Anyone can join');
    await host.goto(browserUrl(site, 'help/bulls'));

    await guest.getByRole('button', { name: /^Play Ada/ }).waitFor();
    await checkScreen(guest, 'open-match');
    await press(guest, /^Play Ada/);
    await answer(host, '小明 has joined', 'Go to match');
    expect([await matchOn(host), await matchOn(guest)]).toEqual([id, id]);
    for (const player of [ada, ming]) await player.act(id, secret('0123'), { turn: 0 });

    const stranger = await site.connect({ name: 'Maximilian Featherstone' });
    await guest.getByRole('textbox', { name: 'Your guess' }).waitFor();
    const challenge = await stranger.ask('match:create', { game: 'gomoku', challenge: ming.id });
    const notice = await toast(guest, 'challenges you').boundingBox();
    expect(notice.y + notice.height).toBeLessThanOrEqual(
      (await guest.getByRole('timer').first().boundingBox()).y,
    );
    await stranger.ask('match:abort', { id: challenge.id });

    await press(host, 'Good luck');
    await guest.locator('.bubble', { hasText: 'Good luck' }).waitFor();
    await press(guest, 'Mute reactions');
    await guest.locator('.bubble').waitFor({ state: 'detached' });

    await press(host, 'Offer a draw');
    await toast(guest, 'Ada offers a draw').waitFor();
    await checkScreen(guest, 'draw-offer');
    await answer(guest, 'Ada offers a draw', 'Decline');
    await host.getByRole('button', { name: 'Offer a draw' }).waitFor();
    await press(guest, 'Offer a draw');
    await answer(host, '小明 offers a draw', 'Accept');
    for (const page of [host, guest]) await shows(page, 'Both players agreed');

    await press(host, 'Rematch');
    await shows(guest, 'wants a rematch');
    await press(host, /^Withdraw offer/);
    await guest.locator('main').getByText('wants a rematch').waitFor({ state: 'detached' });
    await press(host, 'Rematch');
    for (const page of [host, guest]) await follow(page, 'Home');
    await answer(guest, 'Ada wants a rematch', 'Accept');
    await answer(host, 'Your rematch with 小明 has begun', 'Go to match');
    expect(await matchOn(host)).toBe(await matchOn(guest));
  });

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
