import { accessibilityProblems, DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { place } from '../shared/games/gomoku/positions.ts';
import { playBot } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';
import {
  button,
  click,
  hears,
  joinOnline,
  press,
  showsStones,
  spotOf,
  tap,
  winningStones,
} from './gomoku-page.ts';

describeWith(['chromium'], 'Gomoku in a browser', () => {
  test('online by keyboard: the cursor wraps and is spoken, B undoes, and Esc asks', async () => {
    const { page, host, id, hostOpens, hostActs } = await joinOnline({ options: { size: 9 } }, DESKTOP);
    if (hostOpens) await hostActs(place(8, 8));

    await press(page, 'a', 'a', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await hears(page, 'I5, empty');
    await press(page, 'd', 'Enter');
    await hostActs(place(0, 0));
    await hears(page, `${hostOpens ? 'Black' : 'White'} A9`);
    await press(page, 'Enter');
    await hears(page, 'That point is taken.');

    await press(page, 's', 'Space');
    await hears(page, /Move \d: \w+ A4/);
    await press(page, 'b');
    await hears(page, 'A4 taken back');
    await page.locator('.gomoku-bar').getByText('A4 taken back').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);

    await press(page, 'Escape');
    await page.getByRole('dialog').waitFor();
    await press(page, 'Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });

    await press(page, 'w');
    for (const x of [2, 4, 6]) {
      await press(page, 'ArrowRight', 'Enter');
      await hostActs(place(x, 0));
    }
    await press(page, 'ArrowRight', 'Enter');
    await hears(page, 'Winning line from A5 to E5');
    expect((await host.sees(id, (view) => view.result)).result).toMatchObject({ winner: 1, reason: 'five' });
    expect(await winningStones(page)).toBe(5);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  test('online by touch: one tap aims and the next places, through Swap2 to a win', async () => {
    const { page, host, id, hostOpens, hostActs } = await joinOnline(
      { preset: 'tournament' },
      { ...PHONE, colorScheme: 'dark' },
    );
    async function placeByTouch(x, y) {
      const { moves } = host.view(id).state;
      await tap(page, 15, x, y);
      await tap(page, 15, x, y);
      await host.sees(id, (view) => view.state.moves.length === moves.length + 1);
      await showsStones(page, moves.length + 1);
    }

    // Whoever opens, the browser ends up with black, and stones at 0,7 and 1,7.
    await page.getByText('Swap2, step 1').waitFor();
    const opens = hostOpens ? (x, y) => hostActs(place(x, y)) : placeByTouch;
    for (const [x, y] of [
      [0, 7],
      [14, 14],
      [1, 7],
    ])
      await opens(x, y);
    await page.getByText('Swap2, step 2').waitFor();
    if (!hostOpens) for (const x of [12, 10]) await hostActs(place(x, 14));
    await button(page, 'Take black').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
    await button(page, 'Take black').tap();
    await hostActs(place(14, 0));

    // A finger that misses only aims, and the buttons put it right.
    const { turn } = host.view(id);
    await tap(page, 15, 3, 6);
    await tap(page, 15, 2, 6);
    await button(page, 'Aim down').tap();
    await button(page, 'Place C8').tap();
    await hostActs(place(12, 0), turn + 1);
    await placeByTouch(3, 7);
    await hostActs(place(10, 0));
    await placeByTouch(4, 7);
    expect(host.view(id)).toMatchObject({ result: { winner: 1, reason: 'five' }, state: { black: 1 } });
    expect(await winningStones(page)).toBe(5);
    await button(page, 'Rematch').waitFor();
    const board = await page.getByRole('application').boundingBox();
    expect(board.y + board.height).toBeLessThan(PHONE.viewport.height);
  });

  test('a phone on its side has the clocks, the board and the pad in sight together', async () => {
    const viewport = { width: 740, height: 360 };
    const { page } = await joinOnline({}, { ...PHONE, viewport });
    const parts = [page.locator('.seats'), page.getByRole('application'), page.locator('.gomoku-pad')];
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    const top = Math.min(...boxes.map(({ y }) => y));
    expect(Math.max(...boxes.map(({ y, height }) => y + height)) - top).toBeLessThan(viewport.height);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  test('on one device: a reload keeps the match, and it goes on with no server', async () => {
    const site = await startSite();
    const page = await (
      await startBrowser(site)
    )('local/gomoku', DESKTOP, (context) =>
      context.addInitScript(() => {
        const { start } = OscillatorNode.prototype;
        window.tones = 0;
        OscillatorNode.prototype.start = function (when) {
          window.tones++;
          start.call(this, when);
        };
      }),
    );
    await page.getByLabel('Board size').selectOption({ label: '9' });
    await page.mouse.move(...(await spotOf(page, 9, 0, 0)));
    await page.locator('.gomoku-preview').waitFor();
    for (const x of [0, 1, 2]) for (const y of [0, 1]) await click(page, 9, x, y);
    await eventually(() => page.evaluate('window.tones > 0'));

    // A second tab follows. One that missed the news shows it at its next click, and overwrites nothing.
    const other = await page.context().newPage();
    await other.addInitScript(() => {
      for (const event of ['storage', 'focus'])
        addEventListener(event, (heard) => heard.stopImmediatePropagation());
    });
    await other.goto(page.url());
    await showsStones(other, 6);
    await click(other, 9, 8, 6);
    await showsStones(page, 7);
    await click(page, 9, 6, 6);
    await showsStones(page, 8);
    await click(other, 9, 4, 6);
    await showsStones(other, 8);
    await other.close();

    await page.reload();
    await showsStones(page, 8);
    await site.stop();
    await click(page, 9, 8, 8);
    await showsStones(page, 9);
    await button(page, 'Undo').click();
    await showsStones(page, 8);
    for (const [x, y] of [
      [3, 0],
      [3, 1],
      [4, 0],
    ])
      await click(page, 9, x, y);
    await page.getByText('Player 1 (Black) wins').first().waitFor();
    expect(await winningStones(page)).toBe(5);
    expect(await accessibilityProblems(page)).toEqual([]);

    await button(page, 'Play again').click();
    await page.getByText('Player 2 (Black) to move').waitFor();
    await showsStones(page, 0);
  });

  test('against the bot: undo takes its reply too, it punishes idle play, and the replay ends on its line', async () => {
    const site = await startSite();
    const page = await (await startBrowser(site))('?game=gomoku');
    await playBot(page, 'Medium', 'Bot opens');
    await page.getByRole('application').waitFor();
    const path = `matches/${page.url().split('/').pop()}`;

    /** The match once the bot has answered, as the page shows it. */
    async function settled(afterTurn = -1) {
      const match = await eventually(async () => {
        const { match } = await site.api(path);
        return match.turn > afterTurn && !match.seats[1].toAct && match;
      });
      await showsStones(page, match.state.moves.length);
      return match;
    }
    const EDGE = [0, 3, 6, 9, 12, 15].flatMap((x) => [
      [x, 0],
      [x, 17],
    ]);
    async function playIdly(match) {
      await click(page, 18, ...EDGE.find((point) => !match.state.moves.map(String).includes(String(point))));
      return settled(match.turn);
    }

    const before = await playIdly(await settled());
    const after = await playIdly(before);
    await press(page, 'Backspace');
    let match = await settled(after.turn);
    expect(match.state.moves).toEqual(before.state.moves);
    while (!match.result) match = await playIdly(match);
    expect(match).toMatchObject({ result: { winner: 1, reason: 'five' }, state: { opener: 1 } });

    await page.getByRole('link', { name: /^Replay/ }).click();
    await page.locator('figure .gomoku-board').waitFor();
    await button(page, 'First step').click();
    await showsStones(page, 0);
    await button(page, 'Last step').click();
    await showsStones(page, match.state.moves.length);
    expect(await winningStones(page)).toBe(match.state.line.length);
    expect(await accessibilityProblems(page)).toEqual([]);

    await page.goto(new URL('/help/gomoku', page.url()).href);
    await page.getByRole('heading', { name: 'Swap2' }).waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
  });
});
