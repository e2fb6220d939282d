import { DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { guess, openDuel, playRound, twoPlayers } from '../support/duel.ts';
import { asPlayer, checkScreen, press, sendCode, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';
import { PROJECTOR, withClock } from './classroom.ts';

const phone = (height) => ({ ...PHONE, viewport: { width: 360, height } });
/** After these, Ada's clues leave only 2736, and Ming's 5071 and 5091. */
const ROUNDS = [
  ['0123', '0123'],
  ['4567', '1045'],
  ['7286', '5061'],
  ['2837', '5081'],
];

/** Whether all of it is on the screen, with nothing over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const [x, inset] = [(left + right) / 2, 3];
    return (
      left >= 0 &&
      right <= innerWidth &&
      [top + inset, bottom - inset].every((y) =>
        element.parentElement.contains(document.elementFromPoint(x, y)),
      )
    );
  });

/** The text of each that is cut short, or that reaches outside the screen or the nearest `frame`. */
const cutOff = (page, selector, frame) =>
  page.locator(selector).evaluateAll(
    (elements, frame) =>
      elements
        .filter((element) => {
          const [box, room] = [element, element.closest(frame)].map((each) => each.getBoundingClientRect());
          const isOutside = box.bottom > Math.min(innerHeight, room.bottom) + 1 || box.right > room.right + 1;
          return isOutside || element.scrollWidth > element.clientWidth + 1;
        })
        .map((element) => element.textContent),
    frame,
  );

describeWith(['chromium'], 'the screens of a duel', () => {
  test('a guest types into their own board, which leads; feels the danger; and is told how close it was', async () => {
    const site = await startSite();
    const players = await twoPlayers(site);
    const id = await openDuel(...players);
    const page = await (await startBrowser(site))(`m/${id}`, DESKTOP, asPlayer(players[1].welcome.token));
    const [own, theirs] = [0, 1].map((side) => page.locator('.bulls-history').nth(side));
    await theirs.getByText('Thinking…').waitFor();
    for (const round of ROUNDS) await playRound(id, players, round.map(guess));
    await theirs.getByText('One guess away!').waitFor();
    expect(await own.getByRole('listitem').nth(4).getByRole('textbox', { name: 'Your guess' }).count()).toBe(
      1,
    );
    expect(await own.textContent()).not.toMatch(/Closing in|One guess/);
    expect(await page.locator('.seat bdi').allTextContents()).toEqual(['小明', 'Ada']);
    expect(await page.getByRole('region', { name: 'Moves' }).count()).toBe(0);
    await checkScreen(page, 'duel-danger');

    await players[0].act(id, guess('2736'));
    await theirs.getByText('Guess made').waitFor({ state: 'attached' });
    await sendCode(page, 'Your guess', '5071');
    await shows(page, 'You were one guess behind.');
    await shows(page, 'in round 4, 2837 left 1 possible secret against 2.');
    const result = await page.locator('.result').boundingBox();
    expect(Math.round(result.x + result.width / 2)).toBe(DESKTOP.viewport.width / 2);
    await checkScreen(page, 'duel-lost');
  });

  test('on a short phone the clocks, the names, a reaction and the row to type into stay in sight', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const players = await Promise.all(['好奇的小熊猫 48', 'Ada'].map((name) => site.connect({ name })));
    const id = await openDuel(...players);
    const page = await (await startBrowser(site))(`m/${id}`, phone(560), asPlayer(players[0].welcome.token));
    await shows(page, '0 used');
    for (const digit of '3456789') await playRound(id, players, [guess(`012${digit}`), guess(`012${digit}`)]);
    await shows(page, '7 used');
    await eventually(() => isInSight(page.locator('.typing .bulls-entry')));
    await players[1].ask('match:react', { id, reaction: 'good_luck' });
    const bubble = await page.locator('.bubble').boundingBox();
    expect([bubble.y > 0, bubble.x + bubble.width <= 360]).toEqual([true, true]);
    expect(await page.evaluate('scrollY')).toBeGreaterThan(48);
    for (const clock of await page.locator('.clock').all()) expect(await isInSight(clock)).toBe(true);
    expect(await cutOff(page, '.seat bdi', '.seat')).toEqual([]);

    const stranger = await site.connect({ name: 'A rather long name, this' });
    await stranger.ask('match:create', { game: 'gomoku', challenge: players[0].id });
    await page.locator('.toast').waitFor();
    for (const clock of await page.locator('.clock').all()) await eventually(() => isInSight(clock));
  });

  test('a spectator’s step buttons stay where they are', async () => {
    const site = await startSite();
    const players = await twoPlayers(site);
    const id = await openDuel(...players);
    for (const round of ROUNDS) await playRound(id, players, round.map(guess));
    const page = await (await startBrowser(site))(`m/${id}`, phone(640));
    await page.locator('.side-0', { hasText: 'Ahead' }).waitFor();
    await page.locator('.bulls-history.side-1').getByText('Closing in').waitFor();
    const top = () => page.locator('.step-buttons').evaluate((buttons) => buttons.offsetTop);
    const live = await top();
    for (const step of ['Previous step', 'First step']) {
      await press(page, step);
      await shows(page, 'Back to live');
      expect(await top()).toBe(live);
    }
  });
});

describeWith(['chromium'], 'the first screen of the home page', () => {
  test.each(['en-US', 'zh-CN'])(
    'has the site’s name, what waits, Play and the code field, in %s',
    async (locale) => {
      const site = await startSite();
      const [ada, ming] = await twoPlayers(site);
      const page = await (
        await startBrowser(site)
      )('', { ...phone(640), locale }, asPlayer(ada.welcome.token));
      const [play, code] = [page.locator('.hero .primary'), page.locator('#invite')];
      expect(await isInSight(page.locator('.bulls-teaser'))).toBe(true);
      expect(await cutOff(page, '.brand > span', '.brand')).toEqual([]);
      const before = await play.boundingBox();

      const id = await openDuel(ada, ming, { clock: { daysPerMove: 3 } });
      await page.goto(page.url());
      const waits = page.locator('.waits a');
      expect(await waits.getAttribute('href')).toBe(`m/${id}`);
      for (const part of [waits, play, code]) expect(await isInSight(part)).toBe(true);
      expect(await play.boundingBox()).toEqual(before);
    },
  );

  test('has the presets and the bots one tap deeper, and remembers them', async () => {
    const site = await startSite();
    const page = await (await startBrowser(site))('', phone(640));
    await press(page, /^Options/);
    for (const name of ['Colours', 'Hard']) await page.getByRole('radio', { name, exact: true }).check();
    await checkScreen(page, 'home-options');
    await page.reload();
    await shows(page, 'Colours · Hard bot');
    await press(page, /^Play now/);
    await page.locator('.seat', { hasText: 'Hard bot' }).waitFor();
    await page.getByRole('button', { name: '0 red circle' }).waitFor();
  });
});

describeWith(['chromium'], 'the projector at 720p', () => {
  test('shows forty names whole, who is ahead in each match, and only the leaders’ ranks', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const cup = await organise(site, 0);
    const families = ['Montgomery-Whitaker', 'O’Sullivan', '欧阳娜娜', 'Li', 'Al-Hassan'];
    for (let count = 0; count < 40; count++) await cup.enter(`${families[count % 5]} ${count}`);
    const hd = { viewport: { width: 1280, height: 720 } };
    const page = await (
      await startBrowser(site)
    )(`t/${cup.id}/screen`, hd, asPlayer(cup.organiser.welcome.token));
    await page.locator('.name-cloud > li').nth(39).waitFor();
    expect(await cutOff(page, '.name-cloud > li', '.name-cloud')).toEqual([]);
    await checkScreen(page, 'projector-40-lobby');

    await cup.ask('start');
    const [open, ...others] = await cup.seated();
    const players = await cup.open(open);
    for (const round of ROUNDS) await playRound(open.match, players, round.map(guess));
    for (const pairing of others.slice(0, 8)) await cup.play(pairing, 0);
    await eventually(async () => (await page.locator('.screen-pairing > .won').count()) === 8);
    await page.locator('.ahead', { hasText: players[0].name }).waitFor();
    expect(await page.locator('.screen-pairing bdi').count()).toBe(40);
    expect(await cutOff(page, '.screen-pairing bdi', 'p')).toEqual([]);
    expect(await page.locator('.screen-standings li').count()).toBe(5);
    expect(await page.locator('.screen-body').textContent()).not.toMatch(/2837|5081/);
    await checkScreen(page, 'projector-40-round');
  });

  test('turns the pages of a round that is too large for one, and comes back to the first', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const cup = await organise(site, 46, { showUpMs: 600_000 });
    await cup.ask('start');
    const names = (await cup.seated()).flatMap((pairing) => pairing.names);
    const page = await (await startBrowser(site))(`t/${cup.id}/screen#${cup.code}`, PROJECTOR, withClock);
    const shown = () => page.locator('.screen-pairing bdi').allTextContents();
    // Time is moved on in steps, so that no page is skipped, whenever its timer was set.
    const turnsTo = (wanted: string[]) =>
      eventually(async () => {
        if (String(await shown()) === String(wanted)) return true;
        await page.clock.fastForward(2000);
      });
    await turnsTo(names.slice(0, 42));
    await turnsTo(names.slice(42));
    await turnsTo(names.slice(0, 42));
  });
});
