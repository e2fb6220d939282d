import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { guess, openDuel, secret, SECRETS, twoPlayers } from '../support/duel.ts';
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
import { startRelay } from '../support/relay.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

const SLOW = { clock: { daysPerMove: 3 } };

async function start(settings = {}) {
  const site = await startSite('sqlite', settings);
  const [ada, ming] = await twoPlayers(site);
  const visit = await startBrowser(site);
  const open = (player, path = '') => visit(path, PHONE, asPlayer(player.welcome.token));
  return { site, ada, ming, visit, open };
}

describeWith(['chromium'], 'news', () => {
  test('a clock that starts while its player is elsewhere shows on every page, and first at home', async () => {
    const { site, ada, ming, open } = await start();
    const id = await startDuel(ada, ming);
    await ming.act(id, secret(SECRETS[1]));
    await openDuel(ada, ming, SLOW);
    const page = await open(ming, 'leaderboard/bulls');
    const clocks = page.getByRole('navigation', { name: 'Running clocks' });
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect(await clocks.count()).toBe(0);

    await ada.act(id, secret(SECRETS[0]));
    await clocks.getByText('Your move against Ada').waitFor();
    const shown = await clocks.getByRole('timer').textContent();
    expect(shown).toMatch(/^\d+:\d\d$/);
    await eventually(async () => (await clocks.getByRole('timer').textContent()) !== shown);
    await page.goto(browserUrl(site));
    const rows = page.locator('.card', { hasText: 'My matches' }).getByRole('link');
    expect(await rows.first().getAttribute('href')).toBe(`m/${id}`);
    expect(await rows.getByRole('timer').allTextContents()).toEqual([expect.stringMatching(/:/), '3d']);
    await clocks.waitFor();
    await checkScreen(page, 'running-clock');
    await page.goto(browserUrl(site, `t/${(await organise(site, 0, {}, ming)).id}/screen`));
    const bar = await clocks.boundingBox();
    expect((await page.locator('.screen h1').boundingBox()).y).toBeGreaterThanOrEqual(bar.y + bar.height);
    await clocks.getByRole('link').click();
    expect(await matchOn(page)).toBe(id);
    await clocks.waitFor({ state: 'detached' });
  });

  test('a host who comes back is told that the invitation was taken', async () => {
    const { ada, ming, open } = await start();
    const id = await startDuel(ada, ming);
    const page = await open(ada, 'about');
    await answer(page, '小明 has joined your match', 'Go to match');
    expect(await matchOn(page)).toBe(id);
  });

  test('results wait through a reload, and go from every tab once opened or dismissed', async () => {
    const { ada, ming, open } = await start();
    const declined = await ming.ask('match:create', { game: 'bulls', challenge: ada.id });
    const id = await openDuel(ada, ming, SLOW);
    for (const each of [declined.id, id]) await ming.ask('match:unwatch', { id: each });
    await ada.ask('match:decline', declined);
    await ada.ask('match:resign', { id });
    const [home, other] = [await open(ming), await open(ming, 'about')];
    await toast(other, 'You beat Ada').waitFor();
    await other.reload();
    await shows(home, 'While you were away');
    await shows(home, 'Declined');
    await toast(home, 'You beat Ada').waitFor();
    await checkScreen(home, 'unseen-results');
    await answer(other, 'You beat Ada', 'See result');
    await shows(other, 'Ada resigned, so you win!');
    await answer(home, 'Ada declined the challenge.', 'Dismiss');
    await home.getByText('While you were away').waitFor({ state: 'detached' });
    await toast(other, 'Ada declined').waitFor({ state: 'detached' });
  });

  test('a claim that will abort says so, and the result says why', async () => {
    const { site, ada, ming, open } = await start();
    const id = await startDuel(ada, ming);
    await ada.act(id, secret(SECRETS[0]));
    ada.close();
    await ming.sees(id, (view) => !view.seats[0].online);
    await ming.act(id, secret(SECRETS[1]));
    await ming.act(id, guess('0123'));
    await site.skip(45_000);
    const page = await open(ming, `m/${id}`);
    await page.getByRole('button', { name: 'Abort, no winner' }).waitFor();
    await checkScreen(page, 'claim-aborts');
    await press(page, 'Abort, no winner');
    await shows(page, 'Ada left before the match began.');
  });

  test('a no-show in quick match is named, and another opponent is one tap away', async () => {
    const { site, ada, ming, open } = await start();
    const request = { game: 'bulls' };
    for (const player of [ada, ming]) await player.ask('queue:join', request);
    const { id } = await eventually(() => ming.events('queue:matched')[0]);
    await ming.act(id, secret(SECRETS[1]));
    await site.skip(60_000);
    const page = await open(ming, `m/${id}`);
    await shows(page, 'Ada did not start in time.');
    expect(await page.getByRole('button', { name: 'Rematch' }).count()).toBe(0);
    await checkScreen(page, 'no-show');
    await press(page, 'Find another opponent');
    await shows(page, 'Looking for an opponent…');
    await (await site.connect({ name: 'Jo' })).ask('queue:join', request);
    expect(await matchOn(page)).not.toBe(id);
  });

  test('a guest who opens the invitation in a second browser is asked whether that is them', async () => {
    const { ada, ming, visit } = await start();
    const { invite } = await ada.ask('match:create', { game: 'bulls' });
    await ming.ask('match:join', { invite });
    const page = await visit(`join/${invite}`, PHONE);
    await shows(page, 'If you joined as 小明');
    await checkScreen(page, 'is-this-you');
    await follow(page, /^Is this you\?/);
    await shows(page, 'Bring your player to this device');
  });

  test('a guess that is sent without a network shows as being sent, and cannot be changed', async () => {
    const { site, ada, ming } = await start();
    const id = await openDuel(ada, ming);
    const relay = await startRelay(site.app.port);
    const visit = await startBrowser({ url: `http://127.0.0.1:${relay.port}/` });
    const page = await visit(`m/${id}`, PHONE, asPlayer(ada.welcome.token));
    const field = page.getByRole('textbox', { name: 'Your guess' });
    await field.waitFor();
    relay.target = 0;
    relay.cut();
    await sendCode(page, 'Your guess', '0123');
    await shows(page, 'It is on its way');
    await press(page, 'Delete a digit');
    await field.press('Backspace');
    expect(await field.inputValue()).toBe('0123');
    await checkScreen(page, 'guess-being-sent');
    relay.target = site.app.port;
    await ming.sees(id, (view) => !view.seats[0].toAct);
    await page.getByText('It is on its way').waitFor({ state: 'detached' });
    expect(await field.isEditable()).toBe(true);
  });

  test('a draw offer reaches another page, and its maker is told that it was declined', async () => {
    const { ada, ming, open } = await start();
    const id = await openDuel(ada, ming, SLOW);
    const [maker, other] = [await open(ada, `m/${id}`), await open(ming, 'about')];
    await press(maker, 'Offer a draw');
    await answer(other, 'Ada offers a draw', 'Go to match');
    await answer(other, 'Ada offers a draw', 'Decline');
    await toast(maker, '小明 declined the draw').waitFor();
  });

  test('both players are told that a rematch will be unrated', async () => {
    const { ada, ming, open } = await start({ LIMITS: 'off' });
    let id;
    for (let count = 0; count < 10; count++) {
      id = await openDuel(ada, ming);
      await ada.ask('match:resign', { id });
    }
    const [maker, other] = [await open(ada, `m/${id}`), await open(ming, 'about')];
    await shows(maker, 'A rematch will be unrated.');
    await press(maker, 'Rematch');
    await toast(other, 'Ada wants a rematch').getByText('Unrated').waitFor();
  });
});
