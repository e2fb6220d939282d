import { fileURLToPath } from 'node:url';
import { accessibilityProblems, DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';
import { button, click, press, showsStones } from './gomoku-page.ts';

const open = async (path, device = DESKTOP) => (await startBrowser(await startSite()))(path, device);
const study = (moves, device) => open(`analysis/gomoku?rule=freestyle&moves=${moves}`, device);
const holds = (page, moves) => eventually(() => new URL(page.url()).searchParams.get('moves') === moves);

describeWith(['chromium'], 'Gomoku’s analysis board', () => {
  test('an arrow key keeps a new main line', async () => {
    const page = await study('h8i9(g7)&at=3');
    await button(page, 'Make main line').click();
    await press(page, 'ArrowLeft');
    await eventually(() => page.url().endsWith('&at=1'));
    expect(page.url()).toContain('moves=h8g7(i9)&');
  });

  test('a double click deletes once, and Undo brings it back', async () => {
    const page = await study('h8i9(g7)j10&at=2');
    await button(page, 'Delete from here').dblclick();
    await holds(page, 'h8g7');
    await button(page, 'Undo').click();
    await holds(page, 'h8i9(g7)j10');
    expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
  });

  test('a reload keeps a stone that was only just placed', async () => {
    const page = await study('h8');
    await showsStones(page, 1);
    await page.evaluate('window.setTimeout = () => 0');
    await click(page, 15, 0, 0);
    await page.reload();
    await showsStones(page, 2);
  });

  test('a change of size keeps the stones’ names, or says which would not fit', async () => {
    const page = await study('h8i12');
    await page.getByLabel('Board size').selectOption({ label: '19' });
    await eventually(() => page.url().endsWith('size=19&rule=freestyle&moves=h8i12&at=2'));
    await page.getByLabel('Board size').selectOption({ label: '9' });
    await page.getByText('Move 2: I12 is off the board.').waitFor();
    await button(page, 'Undo').click();
    await eventually(() => page.url().endsWith('size=15&rule=freestyle&moves=h8i12&at=2'));
  });

  test('a file is read in its own character set, a losing foul is named, and an import can be undone', async () => {
    const page = await study('a1');
    const choose = (name) =>
      page
        .getByLabel('PSQ or SGF file')
        .setInputFiles(fileURLToPath(new URL(`../fixtures/gomoku-records/${name}`, import.meta.url)));
    await choose('shift-jis.sgf');
    await showsStones(page, 6);
    await choose('lost-by-foul.sgf');
    await page.getByText('Black then lost by a forbidden move, J8.').waitFor();
    await button(page, 'Undo').dblclick();
    await holds(page, 'a1');
  });
});

describeWith(['chromium'], 'Gomoku on one device', () => {
  test('Swap2 says whose step it is', async () => {
    const page = await open('local/gomoku');
    const says = (words) => page.locator('.gomoku-swap2').getByText(words).waitFor();
    await page.getByLabel('Opening').selectOption({ label: 'Swap2' });
    await says('Player 1 places three stones');
    for (const x of [0, 2, 4]) await click(page, 18, x, 0);
    await says('Player 2 takes a colour');
    for (const x of [6, 8]) await click(page, 18, x, 0);
    await says('Player 1 is choosing a colour');
  });

  test('a double tap on Play again does not land on Undo', async () => {
    const page = await open('local/gomoku');
    for (let stone = 0; stone < 9; stone++) await click(page, 18, stone >> 1, stone % 2);
    const { x, y, width, height } = await button(page, 'Play again').boundingBox();
    await page.mouse.dblclick(x + width - 20, y + height / 2);
    await showsStones(page, 0);
    expect(await page.locator('.gomoku-bar p').allTextContents()).toEqual(['Player 2 (Black) to move']);
  });
});

describeWith(['chromium'], 'A phone held sideways', () => {
  const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
  const cutOff = (parts) =>
    parts.evaluateAll((elements) =>
      elements.flatMap((element) => {
        const { top, left, right, bottom } = element.getBoundingClientRect();
        const frame = element.closest('dialog')?.getBoundingClientRect() ?? {
          bottom: innerHeight,
          right: innerWidth,
        };
        return top < 0 || left < 0 || right > frame.right || bottom > frame.bottom
          ? [element.outerHTML.slice(0, 80)]
          : [];
      }),
    );

  test('shows the whole of a Gomoku lesson', async () => {
    const page = await study('h8a1i8a3j8a5', SIDEWAYS);
    await button(page, 'Review this line').tap();
    await button(page, 'Try again from here').last().tap();
    const dialog = page.getByRole('dialog');
    const parts = dialog.locator('h2, .gomoku-board, button');
    await dialog.getByRole('application').waitFor();
    expect(await cutOff(parts)).toEqual([]);
    expect(await accessibilityProblems(page)).toEqual([]);
    await button(dialog, 'Show the win').tap();
    await button(dialog, 'Next').waitFor();
    expect(await cutOff(parts)).toEqual([]);
  });

  test('shows Snake’s replay with its controls', async () => {
    const site = await startSite();
    const ada = await site.connect({ name: 'Ada' });
    const { id } = await ada.ask('match:create', { game: 'snake', opponent: 'none' });
    await ada.ask('match:resign', { id });
    const page = await (await startBrowser(site))(`m/${id}`, SIDEWAYS);
    await page.getByRole('link', { name: /^Replay/ }).tap();
    await page.getByRole('slider').waitFor();
    expect(await cutOff(page.locator('.snake-field, .snake-gauges, .stepper'))).toEqual([]);
  });
});
