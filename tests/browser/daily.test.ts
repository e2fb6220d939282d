import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { learnSecret, skipDays } from '../support/daily.ts';
import { checkScreen, press, sendCode, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';
import { peekMatch } from '../../server/features/matches/match-store.ts';

const figure = (page, label) =>
  page.locator('.stats > div').filter({ hasText: label }).getByRole('definition').textContent();
const scored = (page, text) => page.getByRole('region', { name: 'Your guesses' }).getByText(text).waitFor();

describeWith(['chromium'], 'the daily puzzle and the coach in a browser', () => {
  test('two days in a row make a streak of two, with a result that gives nothing away', async () => {
    const site = await startSite();
    const other = await site.connect();
    const page = await (await startBrowser(site))('', PHONE);

    const first = await learnSecret(other);
    await press(page, 'Play today’s puzzle');
    await sendCode(page, 'Your guess', first.slice(1) + first[0]);
    await scored(page, '0A4B');
    expect(await page.getByRole('region', { name: 'Coach' }).count()).toBe(0);
    await sendCode(page, 'Your guess', first);
    expect(await figure(page, 'Day streak')).toBe('1');
    await shows(page, /Next puzzle in \d+:\d\d/);
    await shows(page, '1 of 2 cracked it.');
    await shows(page, /The hard bot needed [1-7] tr/);
    const analysis = page.getByRole('region', { name: 'Analysis' });
    expect(await analysis.textContent()).toMatch(/Good luck − 3\.\d.*5,040 → 9.*a chance of 1 in 9/);
    expect(await page.getByRole('link', { name: /Replay/ }).count()).toBe(0);
    await checkScreen(page, 'daily-result');

    await page.evaluate(() => addEventListener('copy', ({ target }) => (window.copied = target.value)));
    await press(page, 'Copy result');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    const [title, marks, link] = (await page.evaluate('copied')).split('\n\n');
    expect(title).toMatch(/^1A2B · Daily puzzle \d{4}-\d\d-\d\d · \d+:\d\d$/);
    expect(marks).toMatch(/ 2\/10\n🟨🟨🟨🟨\n🟢🟢🟢🟢$/u);
    expect(link).toBe(browserUrl(site, 'daily'));

    await page.goto(browserUrl(site));
    await page.getByRole('button', { name: 'See your result' }).waitFor();
    await shows(page, '1-day streak');

    skipDays(site, 1);
    const second = await learnSecret(other);
    await page.goto(link);
    await shows(page, 'Nobody has cracked it yet.');
    await checkScreen(page, 'daily');
    await press(page, 'Play today’s puzzle');
    await sendCode(page, 'Your guess', second);
    expect([await figure(page, 'Day streak'), await figure(page, 'Best streak')]).toEqual(['2', '2']);
    const tries = page.getByRole('table', { name: 'Your tries' }).getByRole('cell');
    await tries.first().waitFor();
    expect((await tries.allTextContents()).join('')).toBe('1100000000');
  });

  test('the coach warns, counts and hints from a worker, and the match earns nothing', async () => {
    const site = await startSite();
    const page = await (await startBrowser(site))('solo/bulls');
    const coach = page.getByRole('region', { name: 'Coach' });
    const workers = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    await page.getByLabel('With a coach').check();
    await press(page, 'Start');
    await coach.getByText('5,040 secrets left').waitFor();
    expect(workers[0]).toContain(browserUrl(site, 'assets/'));

    const id = page.url().split('/').pop();
    const [secret] = (await peekMatch(site.app, id)).state.secrets;
    const absent = [...'0123456789'].filter((digit) => !secret.includes(digit)).slice(0, 4);
    await sendCode(page, 'Your guess', absent.join(''));
    await coach.getByText('360 secrets left').waitFor();
    await page.getByRole('textbox', { name: 'Your guess' }).fill(absent[0] + secret.slice(1));
    await page
      .getByRole('status')
      .getByText(`Contradicts clue 1: ${absent.join('')} scored 0A0B`)
      .waitFor();

    expect(await coach.getByRole('button', { name: 'Suggest a guess' }).count()).toBe(0);
    await press(page, 'Hint');
    await coach.getByText(`Clue 1 rules out ${absent.slice(0, 3).join(', ')} and ${absent[3]}.`).waitFor();
    await press(page, 'Suggest a guess');
    expect(await coach.getByText(/^Try/).textContent()).toMatch(
      new RegExp(`^Try [^${absent.join('')}]{4}\\.`),
    );
    await checkScreen(page, 'coach');

    await sendCode(page, 'Your guess', secret[1] + secret[0] + secret.slice(2));
    await coach.getByText('6 secrets left').waitFor();
    expect(await coach.textContent()).toContain(secret);
    await page.setViewportSize({ width: 360, height: 560 });
    await press(page, 'Hint');
    await coach.getByRole('button', { name: 'Suggest a guess' }).waitFor();
    await eventually(async () => {
      const clue = await page.locator('.bulls-rows .latest').boundingBox();
      return clue.y >= 0 && clue.y + clue.height <= (await coach.boundingBox()).y;
    });
    await sendCode(page, 'Your guess', secret);
    await shows(page, 'A coached match earns no points.');
    expect((await site.api('records/bulls/standard')).entries).toEqual([]);
    await press(page, 'Play again');
    await coach.getByText('5,040 secrets left').waitFor();
  });
});
