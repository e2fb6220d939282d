import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { secret, twoPlayers } from '../support/duel.ts';
import { answer, asPlayer, checkScreen, follow, matchOn, press, shows, toast } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';

describeWith(['chromium'], 'the lobby', () => {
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
});
