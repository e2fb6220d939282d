import { readFileSync } from 'node:fs';
import { connectAdmin } from '../support/admin.ts';
import { DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { asPlayer, checkScreen, checkWidth, follow, press, shows } from '../support/pages.ts';
import { classInPlay } from '../support/school.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';

async function schoolDay() {
  const site = await startSite();
  const [cup, visit] = await Promise.all([classInPlay(site), startBrowser(site)]);
  const visitAs = ({ welcome }, path, device = DESKTOP) => visit(path, device, asPlayer(welcome.token));
  return { site, cup, visit, visitAs };
}

async function deleteIt(page) {
  await press(page, 'Delete');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click();
}

describeWith(['chromium'], 'a private class', () => {
  test('is not there for a stranger until they type its code, which opens its replays too', async () => {
    const { cup, visit } = await schoolDay();
    const page = await visit(`t/${cup.id}`, PHONE);
    await shows(page, 'Nothing here');
    await checkScreen(page, 'private-not-found');
    await page.getByLabel('Invitation or tournament code').fill(cup.code.toUpperCase());
    await press(page, 'Open');
    await shows(page, 'Pupil Ada');
    expect(await page.getByText(/Class report|CSV/).count()).toBe(0);

    await page.goto(new URL(`../m/${cup.over.match}/replay`, page.url()).href);
    await shows(page, cup.over.names[0]);
    expect(await page.locator('main a[href^="player/"]').count()).toBe(0);
  });

  test('shows a pupil any of its replays without the code', async () => {
    const { cup, visitAs } = await schoolDay();
    await shows(
      await visitAs(cup.playerOf(cup.over.entrants[0]), `m/${cup.over.match}/replay`),
      cup.over.names[1],
    );
  });

  test('gives its teacher the files and its last day, and is deleted from under a pupil', async () => {
    const { cup, visitAs } = await schoolDay();
    await cup.play(cup.live, 0);
    const teacher = await visitAs(cup.organiser, `t/${cup.id}`);
    const pupil = await visitAs(cup.players[0], `t/${cup.id}`, PHONE);
    const lastDay = new Date(Date.now() + 60 * 86_400_000).toLocaleDateString('en', { dateStyle: 'medium' });
    await shows(teacher, `it ends by itself on ${lastDay}`);
    await checkWidth(teacher, 'private-desk');
    const [file] = await Promise.all([teacher.waitForEvent('download'), follow(teacher, 'Standings (CSV)')]);
    expect(file.suggestedFilename()).toBe('Year 7B standings.csv');
    expect(readFileSync(await file.path(), 'utf8')).toMatch(/^\ufeff.*Pupil Ada/s);

    await shows(pupil, 'Pupil Ben');
    await deleteIt(teacher);
    await teacher.waitForURL((url) => url.pathname === '/');
    await shows(pupil, 'Nothing here');
  });

  test('is found in the console by its link, and deleted there', async () => {
    const { site, cup, visitAs } = await schoolDay();
    await organise(site, 1, { name: 'Open cup', listed: true });
    const page = await visitAs(await connectAdmin(site), 'admin?tab=tournaments', PHONE);
    await shows(page, 'Open cup');
    await checkScreen(page, 'console-tournaments');
    await page.getByLabel('Find any tournament').fill(`${site.url}t/${cup.id}`);
    await shows(page, 'Year 7B');
    await deleteIt(page);
    await shows(page, 'No tournament was found.');
  });
});
