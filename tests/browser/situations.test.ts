import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { guess, hostWins, openDuel, twoPlayers } from '../support/duel.ts';
import { asPlayer, checkScreen, follow, press, savedToken, sendCode, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function start(settings = {}) {
  const site = await startSite('sqlite', settings);
  return { site, visit: await startBrowser(site) };
}

const shownName = (page) => eventually(() => page.locator('.me bdi').textContent());

describeWith(['chromium'], 'in the browser', () => {
  test('on plain http, the host copies the link, and joins it as another player in a second tab', async () => {
    const { site, visit } = await start();
    const host = await visit('invite/bulls');
    expect(await host.evaluate('isSecureContext')).toBe(false);
    await press(host, 'Create invitation');
    await press(host, 'Copy link');
    await shows(host, 'Copied');

    const tab = await host.context().newPage();
    await tab.goto(browserUrl(site));
    await tab.getByLabel('Invitation or tournament code').focus();
    await tab.keyboard.press('Control+V');
    await press(tab, 'Open');
    await shows(tab, 'This is your own invitation');
    await press(tab, 'Join as another player in this tab');
    await press(tab, 'Join');
    await sendCode(tab, 'Your secret', '0123');
    await sendCode(host, 'Your secret', '4567');
    const names = [await shownName(host), await shownName(tab)];
    await Promise.all([host.reload(), tab.reload()]);
    expect([await shownName(host), await shownName(tab)]).toEqual(names);
    for (const page of [host, tab]) await page.getByRole('textbox', { name: 'Your guess' }).waitFor();
  });

  test('whoever taps Join second is offered to watch; a code may be typed in full width', async () => {
    const { site, visit } = await start();
    const [ada, ming] = await twoPlayers(site);
    const { invite } = await ada.ask('match:create', { game: 'bulls' });
    const page = await visit('', PHONE);
    const fullWidth = invite
      .toUpperCase()
      .replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    await page
      .getByLabel('Invitation or tournament code')
      .fill(` ${fullWidth.slice(0, 4)}－${fullWidth.slice(4)}`);
    await press(page, 'Open');
    await shows(page, 'Ada invites you');
    await ming.ask('match:join', { invite });
    await press(page, 'Join');
    await follow(page, 'Watch');
    await shows(page, '1 watching');
  });

  test('quick match counts who waits, can be cancelled, offers a bot after 10 s, and pairs', async () => {
    const { site, visit } = await start();
    const page = await visit('', PHONE, (context) => context.clock.install());
    await press(page, 'Quick match');
    await shows(page, '1 waiting');
    expect(await page.getByRole('button', { name: 'Play a bot instead' }).count()).toBe(0);
    await eventually(async () => (await site.api('queue')).queues.length === 1);
    await page.clock.fastForward(10_000);
    await shows(page, 'Play a bot instead');
    await checkScreen(page, 'queue');
    await press(page, 'Cancel');
    await eventually(async () => (await site.api('queue')).queues.length === 0);

    await (await site.connect({ name: 'Ada' })).ask('queue:join', { game: 'bulls' });
    await press(page, /Quick match/);
    await page.getByRole('link', { name: 'Ada' }).waitFor();
    await page.getByRole('textbox', { name: 'Your secret' }).waitFor();
  });

  test('a restart shows "reconnecting" and keeps a half-typed guess; a wrong date does not touch the clocks', async () => {
    const { site, visit } = await start();
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const page = await visit(`m/${id}`, PHONE, async (context) => {
      await asPlayer(ada.welcome.token)(context);
      await context.clock.setFixedTime(Date.now() + 3_600_000);
    });
    expect(await page.getByRole('timer').first().textContent()).toMatch(/^(8:00|7:\d\d)$/);
    await page.getByRole('textbox', { name: 'Your guess' }).fill('01');
    await site.stop();
    await page.getByText('Reconnecting').waitFor();
    await checkScreen(page, 'reconnecting');
    await page.keyboard.type('23\n');
    await site.restart();
    await shows(page, 'Your opponent is away');
    expect((await (await ada.again()).ask('match:watch', { id })).state.guesses[0]).toMatchObject([
      { guess: '0123' },
    ]);
  });

  test('my move in a hidden tab changes the title and plays a sound; low time stands out', async () => {
    const { site, visit } = await start();
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const page = await visit(`m/${id}`, {}, asPlayer(ada.welcome.token));
    await sendCode(page, 'Your guess', '0123');
    await shows(page, 'Waiting for 小明');
    await page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        document.body.dataset.heard = 'yes';
        start.call(this, when);
      };
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await ming.act(id, guess('0123'));
    await eventually(async () => (await page.title()).startsWith('● Your move'));
    await page.locator('body[data-heard]').waitFor();

    expect(await page.locator('.clock.low').count()).toBe(0);
    await site.skip(470_000);
    await page.reload();
    await page.locator('.clock.low').first().waitFor();
    await page.getByText('Your time is running out.').waitFor({ state: 'attached' });
  });

  test('names stay text, namesakes are told apart, and a composing Enter sends no form', async () => {
    const { site, visit } = await start();
    const players = await Promise.all(['<b>x</b>', '<b>x</b>'].map((name) => site.connect({ name })));
    await hostWins(players[0], players[1]);
    const page = await visit('leaderboard/bulls');
    for (const { id } of players)
      await page.getByRole('link', { name: `<b>x</b> #${id.slice(0, 4)}` }).waitFor();

    await page.goto(browserUrl(site, 'me'));
    const suggested = await shownName(page);
    await page.getByLabel('Your name').fill('');
    const input = await page.context().newCDPSession(page);
    await page.evaluate(() => addEventListener('submit', () => (document.body.dataset.sent = 'yes')));
    await input.send('Input.imeSetComposition', { text: 'xiao', selectionStart: 4, selectionEnd: 4 });
    await input.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 229,
    });
    expect([await page.getAttribute('body', 'data-sent'), await shownName(page)]).toEqual([null, suggested]);
    for (const name of ['小明', 'José', '👨‍👩‍👧', '=1+1']) {
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
      await eventually(async () => (await shownName(page)) === name);
    }
  });

  test('a player moves to another device by a link that works once; switching player warns first', async () => {
    const { site, visit } = await start();
    const ada = await site.connect({ name: 'Ada' });
    const laptop = await visit('me', {}, asPlayer(ada.welcome.token));
    await press(laptop, 'Show a one-time link');
    const link = await laptop.getByRole('textbox', { name: 'Link' }).inputValue();
    const phone = await visit(link, PHONE);
    await press(phone, 'Continue as that player');
    await shows(phone, 'Quick match');
    await phone.reload();
    expect(await shownName(phone)).toBe('Ada');
    await phone.goto(link);
    await press(phone, 'Continue as that player');
    await shows(phone, 'This link has expired or has been used');

    await press(laptop, 'Switch player');
    await checkScreen(laptop, 'switch-player');
    await press(laptop, 'Go back');
    expect(await savedToken(laptop)).toBe(ada.welcome.token);
    await press(laptop, 'Switch player');
    await laptop.getByRole('dialog').getByRole('button', { name: 'Switch player' }).click();
    await eventually(async () => ![null, ada.welcome.token].includes(await savedToken(laptop)));
    expect(await shownName(laptop)).not.toBe('Ada');

    await phone.goto(browserUrl(site, 'me'));
    await press(phone, 'Delete my player');
    await phone.getByRole('dialog').getByRole('button', { name: 'Delete my player' }).click();
    await eventually(async () => (await site.api(`players/${ada.id}`)).player.deleted);
  });

  test.each([
    ['The server no longer knows your old player', asPlayer('forgotten')],
    [
      'This browser saves nothing',
      (context) =>
        context.addInitScript(() => {
          for (const name of ['localStorage', 'sessionStorage']) {
            Object.defineProperty(window, name, {
              get() {
                throw new DOMException('Denied', 'SecurityError');
              },
            });
          }
        }),
    ],
  ])('"%s" is explained, and a bot is still one tap away', async (explanation, prepare) => {
    const { visit } = await start();
    const page = await visit('', PHONE, prepare);
    await shows(page, explanation);
    await press(page, /^Play now/);
    await sendCode(page, 'Your secret', '0123');
    await page.getByRole('textbox', { name: 'Your guess' }).waitFor();
  });

  test('the language follows the browser, and a choice outlasts a reload', async () => {
    const { visit } = await start();
    const page = await visit('', { ...PHONE, locale: 'zh-TW' });
    await shows(page, '快速配對');
    expect(await shownName(page)).toMatch(/的/);
    await checkScreen(page, 'zh-Hant-home');
    await page.getByRole('combobox', { name: /Language/ }).selectOption('zh-Hans');
    await page.reload();
    await shows(page, '快速匹配');
    expect(await page.getAttribute('html', 'lang')).toBe('zh-Hans');
  });

  test('scripts are compressed and cached for good, and a tab reloads itself when a deploy took the rest', async () => {
    const { site, visit } = await start();
    const scripts = [];
    const page = await visit('', {}, (context) =>
      context.on(
        'request',
        (request) => request.url().endsWith('.js') && scripts.push(new URL(request.url()).pathname),
      ),
    );
    await shows(page, '1 online');
    const { headers } = await fetch(new URL(scripts[0], site.url), { headers: { 'accept-encoding': 'br' } });
    expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
      'br',
      'public, max-age=31536000, immutable',
    ]);

    // The script is gone until the page reloads, however often the browser asks for it.
    let hasReloaded = false;
    page.on('request', (request) => (hasReloaded ||= request.isNavigationRequest()));
    await page.route('**/assets/match-*.js', (route) =>
      hasReloaded ? route.fallback() : route.fulfill({ status: 404 }),
    );
    await Promise.all([page.waitForEvent('load'), press(page, /^Play now/)]);
    await page.getByRole('textbox', { name: 'Your secret' }).waitFor();
  });
});
