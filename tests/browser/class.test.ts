import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readConfig } from '../../server/core/base/config.ts';
import { Warnings } from '../../server/core/base/warnings.ts';
import { openStore } from '../../server/core/store/open.ts';
import { PHONE, startBrowser } from '../support/browser.ts';
import { checkScreen, follow, press, sendCode, shows } from '../support/pages.ts';
import { getJson } from '../support/player.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { CLASS_SECRET, socketPupils } from '../support/pupils.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const IN_BROWSERS = ['Ada King', 'Noah', '王小明'];
const RUDE = 'Poo Face';
const OTHERS = [
  ...[RUDE, 'Ben', 'Ben', '=1+1', '陳美玲', '李华', 'José Ruiz', 'Maximilian Featherstone'],
  ...'Cleo Dev Emma Finn Gus Hana Ivy Jon Kai Lena Mia Nia Omar Pia Quinn Rosa Sam Tess Uma Vic'.split(' '),
];
const SPREADSHEET = [
  'Class 7B',
  'Seat\tName\tSex',
  ...[...IN_BROWSERS, ...OTHERS].map((name, index) => `${index + 1}\t${name}\tF`),
  '',
].join('\r\n');
const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const inMatch = (page) => page.waitForURL(/\/m\/\w+$/);
const guessField = (page) => page.getByRole('textbox', { name: 'Your guess' });

/** So that the test need not wait for what a page does by itself after some seconds. */
const withClock = (context) => context.clock.install();

/** Moves match time on under a server of another process, which sees it at its next heartbeat. */
async function skip(env, ms: number) {
  const store = await openStore(readConfig(env), 'admin', 'test', new Warnings({ warn() {}, info() {} }));
  await store.setMatchTime((await store.lastMatchTime()) + ms);
  await store.close();
}

async function pickName(page, name: string) {
  await press(page, name);
  await press(page, 'That’s me');
  await page.waitForURL(/\/t\/\w+$/);
}

describeWith(['chromium'], 'a class of 31', () => {
  test('plays three Swiss rounds through a late pupil, a no-show, a rude name and a crash', async () => {
    const { env } = await newStore('sqlite');
    const server = await spawnServer(env);
    const api = async (path: string) => (await getJson(server.url, `api/tournaments/${path}`)).body;
    const visit = await startBrowser(server);

    const teacher = await visit();
    await follow(teacher, 'Hold a tournament');
    await teacher.getByLabel('Name of the tournament').fill('七年級 7B');
    await teacher.getByLabel('Class list').fill(SPREADSHEET);
    await shows(teacher, '31 names');
    await shows(teacher, 'Ben (5) · Ben (6)');
    await teacher.getByLabel('Rounds', { exact: true }).selectOption({ label: '3' });
    await teacher.getByText('Rules, start time and more').click();
    await teacher.getByLabel('Between rounds').selectOption({ label: 'Until I say' });
    await teacher.getByLabel('Time to show up').selectOption({ label: '30 s' });
    await checkScreen(teacher, 'class-form');
    await press(teacher, 'Get the code');
    const shownCode = await teacher.locator('.entry-code').innerText();
    const code = shownCode.replace(' ', '');
    const { tournament, roster } = await api(`code/${code}`);
    const { id } = tournament;

    // The classroom's computer is not the teacher's, so it has the code only from the link.
    const screenLink = await teacher
      .getByRole('link', { name: 'Show on the projector' })
      .getAttribute('href');
    const screen = await visit(screenLink, PROJECTOR, withClock);
    await shows(screen, shownCode);

    let ada = await visit('join', PHONE, withClock);
    await ada.getByRole('textbox', { name: /code/i }).fill(shownCode);
    await ada.keyboard.press('Enter');
    await pickName(ada, 'Ada King');
    await shows(ada, 'You’re in!');
    const avatar = await ada.locator('.own-standing .avatar').innerHTML();
    const pupils = socketPupils(server.url);
    const places = roster.filter(({ name }) => !IN_BROWSERS.includes(name));
    const clients = await Promise.all(places.map(({ entrant }) => pupils.enter({ code, entrant })));
    const noah = await visit(`join/${code}`, PHONE, withClock);
    await press(noah, 'Ada King taken');
    await shows(noah, 'Someone has picked that name');
    await checkScreen(noah, 'class-pick');
    await pickName(noah, 'Noah');

    await shows(screen, RUDE);
    await press(teacher, RUDE);
    await teacher.getByLabel('New name').fill('Theo');
    await checkScreen(teacher, 'class-person');
    // The second tap of a double tap on the name may fall on this button.
    await teacher.getByRole('button', { name: 'Remove' }).hover();
    await teacher.mouse.down({ clickCount: 2 });
    await teacher.mouse.up({ clickCount: 2 });
    await press(teacher, 'Rename');
    await shows(screen, 'Theo');
    await shows(screen, '30 of 31 are here');
    expect(await screen.getByText(RUDE).count()).toBe(0);
    await teacher.getByRole('button', { name: '王小明 Not here' }).waitFor();
    await checkScreen(screen, 'class-screen-lobby');
    await checkScreen(teacher, 'class-desk-open');
    await checkScreen(ada, 'class-waiting');

    /** Those of these pupils who have a match against someone who plays. */
    async function seated(round: number, pages: Record<string, unknown>) {
      const boards = await eventually(async () => {
        const { boards } = await api(`${id}/rounds/${round}`);
        return boards?.length > 0 && boards.every(({ match, kind }) => match || kind) && boards;
      });
      const matchOf = (name: string) => boards.find(({ names }) => names.includes(name)).match;
      const playing = Object.entries(pages).filter(([name]) => matchOf(name));
      for (const [name, page] of playing) await page.waitForURL(`**/m/${matchOf(name)}`);
      await Promise.all(playing.map(([, page]) => sendCode(page, 'Your secret', CLASS_SECRET)));
      return { boards, pages: playing.map(([, page]) => page) };
    }
    const solve = (pages) => Promise.all(pages.map((page) => sendCode(page, 'Your guess', CLASS_SECRET)));
    const roundEnds = (round: number) => shows(teacher, `Round ${round + 1} starts when the organiser says`);

    // Round 1. Ada is reading the rules when it starts, Noah does not play, and 王小明 is late.
    await follow(ada, 'How to play');
    await press(teacher, 'Start with 30');
    const first = await seated(1, { 'Ada King': ada });
    const noahsBoard = first.boards.find(({ names }) => names.includes('Noah'));
    expect(await ada.locator('.seat', { hasText: 'Ada King' }).locator('.avatar').innerHTML()).toBe(avatar);
    await inMatch(noah);
    await screen.locator('.live-board .name').first().waitFor();
    expect(await screen.locator('button:visible, a:visible:not([inert] *), input:visible').count()).toBe(0);
    await checkScreen(screen, 'class-screen-round');
    await checkScreen(teacher, 'class-desk-round');
    const ming = await visit(`join/${code}`, PHONE);
    await pickName(ming, '王小明');
    await shows(ming, 'You play from the next round');
    pupils.release();
    if (!noahsBoard.names.includes('Ada King')) await solve(first.pages);
    await shows(teacher, '1 board is still playing');
    await skip(env, 30_000);
    await shows(ada, 'Your place');
    await checkScreen(ada, 'class-after-match');
    await shows(noah, 'you lost it by forfeit');
    await roundEnds(1);
    for (const page of [ada, noah]) await page.clock.fastForward(10_000);
    await ada.waitForURL(`**/t/${id}`);
    await noah.waitForURL(`**/t/${id}`);
    await checkScreen(noah, 'class-forfeit');
    await checkScreen(screen, 'class-screen-pause');
    await press(noah, 'I’m back: pair me');
    await shows(noah, 'Your next match will appear by itself');

    // Round 2. The server dies with every board in play.
    pupils.hold();
    await press(teacher, 'Start round 2');
    const second = await seated(2, { 'Ada King': ada, Noah: noah, 王小明: ming });
    expect(second.boards.map(({ kind }) => kind).filter(Boolean)).toEqual(['bye']);
    await Promise.all(second.pages.map((page) => guessField(page).waitFor()));
    await server.kill('SIGKILL');
    await ada.getByText('Reconnecting').waitFor();
    await server.start();
    await ada.reload();
    pupils.release();
    await solve(second.pages);
    await roundEnds(2);
    const { boards } = await api(`${id}/rounds/2`);
    expect(boards.map(({ match }) => match)).toEqual(second.boards.map(({ match }) => match));
    expect(boards.filter(({ kind }) => kind === 'played')).toHaveLength(15);

    // Ada's battery is flat, so she borrows a tablet.
    await ada.context().close();
    await press(teacher, 'Ada King Offline');
    await press(teacher, 'Free this name');
    ada = await visit(`join/${code}`);
    await pickName(ada, 'Ada King');
    const { entries } = await api(`${id}/standings`);
    expect(entries.find(({ name }) => name === 'Ada King').points).toBeGreaterThanOrEqual(1.5);

    // Round 3. One pupil has gone home, and the teacher settles that board.
    pupils.hold();
    await press(teacher, 'Start round 3');
    const third = await seated(3, { 'Ada King': ada, Noah: noah, 王小明: ming });
    const stuck = third.boards.find(
      ({ match, names }) => match && !names.some((name) => IN_BROWSERS.includes(name)),
    );
    clients[places.findIndex(({ entrant }) => entrant === stuck.entrants[0])].close();
    await teacher.locator('.desk-boards').getByText('Offline').waitFor();
    await press(teacher, `Set result: Board ${stuck.board}`);
    await checkScreen(teacher, 'class-decide');
    await press(teacher, `${stuck.names[1]} wins`);
    await shows(teacher, '14 boards are still playing');
    pupils.release();
    await solve(third.pages);

    await screen.locator('.podium').waitFor();
    const final = (await api(`${id}/standings`)).entries;
    expect(await screen.locator('.podium bdi').allTextContents()).toEqual(
      final.slice(0, 3).map(({ name }) => name),
    );
    // 15 boards in each round, and two byes.
    expect(final.reduce((sum, { points }) => sum + points, 0)).toBe(47);
    await checkScreen(screen, 'class-screen-podium');
    await shows(screen, '1 / 4');
    await screen.clock.fastForward(8000);
    await shows(screen, '2 / 4');
    await shows(teacher, 'The points of everyone you met');
    await checkScreen(teacher, 'class-over');

    const [download] = await Promise.all([
      teacher.waitForEvent('download'),
      follow(teacher, 'Standings (CSV)'),
    ]);
    const csv = readFileSync(await download.path(), 'utf8');
    expect(csv[0]).toBe('\ufeff');
    const [, ...rows] = Papa.parse(csv, { skipEmptyLines: true }).data;
    expect(rows).toEqual(
      final.map(({ name, points }) => expect.arrayContaining([name.replace(/^=/, "'="), String(points)])),
    );

    await ming.waitForURL(`**/t/${id}`);
    await ming.getByRole('radio', { name: 'Cross-table' }).check();
    await ming.getByRole('row', { name: /^\d+ Noah .* 0\*/ }).waitFor();
    await checkScreen(ming, 'class-cross-table');

    await teacher.getByRole('radio', { name: 'Class report' }).check();
    await shows(teacher, 'but 5678 had scored 0A0B');
    await checkScreen(teacher, 'class-report');
    const links = teacher.getByRole('link', { name: /^Replay guess/ });
    expect(await links.count()).toBe(5);
    const [mistake] = (await api(`${id}/report`)).mistakes;
    await links.first().click();
    expect(await teacher.getByRole('slider').inputValue()).toBe(String(mistake.step));
    await shows(teacher, mistake.name);
    await teacher.goBack();
    await shows(teacher, 'Mistakes worth talking about');

    await follow(teacher, 'Run it again');
    await shows(teacher, '31 names');
    await press(teacher, 'Get the code');
    const again = await api(`code/${(await teacher.locator('.entry-code').innerText()).replace(' ', '')}`);
    expect(again.tournament).toMatchObject({ name: '七年級 7B', rounds: 3, pauseMs: null, showUpMs: 30_000 });
    expect(again.roster.map(({ name }) => name).sort()).toEqual(final.map(({ name }) => name).sort());
  }, 360_000);
});
