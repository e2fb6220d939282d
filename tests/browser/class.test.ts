import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { PHONE, startBrowser } from '../support/browser.ts';
import { checkScreen, follow, press, savedToken, shows } from '../support/pages.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { CLASS_OF_31, openClass, pickName, readerFor, RUDE, solve } from './classroom.ts';

const FIVE = ['Ada King', 'Noah', 'Cleo', 'Dev', 'Emma'];
const codeOn = async (teacher) => (await teacher.locator('.entry-code').innerText()).replace(' ', '');

describeWith(['chromium'], 'a class', () => {
  test('is pasted from a spreadsheet, and a pupil enters by typing the code as it is shown', async () => {
    const site = await startSite();
    const visit = await startBrowser(site);
    const teacher = await visit();
    const rows = CLASS_OF_31.map((name, index) => `${index + 1}\t${name}\tF`);
    await follow(teacher, 'Hold a tournament');
    await teacher.getByLabel('Name of the tournament').fill('七年級 7B');
    await teacher.getByLabel('Class list').fill(['Class 7B', 'Seat\tName\tSex', ...rows, ''].join('\r\n'));
    await shows(teacher, '31 names');
    await shows(teacher, 'Ben (5) · Ben (6)');
    await shows(teacher, 'Left out: Class 7B');
    await press(teacher, 'Yes, these are the names');
    await teacher.getByLabel('Rounds', { exact: true }).selectOption({ label: '3' });
    await teacher.getByText('Rules, start time and more').click();
    await teacher.getByLabel('Between rounds').selectOption({ label: 'Until I say' });
    await teacher.getByLabel('Time to show up').selectOption({ label: '30 s' });
    await checkScreen(teacher, 'class-form');
    await press(teacher, 'Get the code');
    const shownCode = await teacher.locator('.entry-code').innerText();
    const { tournament } = await readerFor(site, await savedToken(teacher))(`code/${await codeOn(teacher)}`);
    expect(tournament).toMatchObject({ name: '七年級 7B', rounds: 3, pauseMs: null, showUpMs: 30_000 });

    const ada = await visit('join', PHONE);
    await ada.getByRole('textbox', { name: /code/i }).fill(shownCode);
    await ada.keyboard.press('Enter');
    await pickName(ada, 'Ada King');
    await shows(ada, 'You’re in!');
    await checkScreen(ada, 'class-waiting');
    const noah = await visit(`join/${await codeOn(teacher)}`, PHONE);
    await press(noah, 'Ada King taken');
    await shows(noah, 'Someone has picked that name');
    await checkScreen(noah, 'class-pick');
  });

  test('has a rude name changed from the desk, and the projector follows', async () => {
    const { teacher, projector } = await openClass(await startSite(), CLASS_OF_31, ['王小明']);
    const screen = await projector();
    await shows(screen, await teacher.locator('.entry-code').innerText());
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
  });

  test('plays a round with one pupil reading the rules, one late and one who does not play', async () => {
    const site = await startSite();
    const names = [...FIVE, 'Finn', '王小明'];
    const room = await openClass(site, names, ['Ada King', 'Noah', '王小明']);
    const { teacher, id } = room;
    const screen = await room.projector();
    const ada = await room.enter('Ada King', PHONE);
    const avatar = await ada.locator('.own-standing .avatar').innerHTML();
    const noah = await room.enter('Noah', PHONE);
    await follow(ada, 'How to play');
    await press(teacher, 'Start with 6');

    const first = await room.seated(1, { 'Ada King': ada });
    expect(await ada.locator('.seat', { hasText: 'Ada King' }).locator('.avatar').innerHTML()).toBe(avatar);
    await noah.waitForURL(/\/m\/\w+$/);
    await screen.locator('.screen-pairing .name').first().waitFor();
    expect(await screen.locator('button:visible, a:visible:not([inert] *), input:visible').count()).toBe(0);
    await checkScreen(screen, 'class-screen-round');
    await checkScreen(teacher, 'class-desk-round');
    await shows(await room.enter('王小明', PHONE), 'You play from the next round');
    room.pupils.release();
    if (!first.boards.find(({ names }) => names.includes('Noah')).names.includes('Ada King'))
      await solve(first.pages);
    await shows(teacher, '1 board is still playing');
    await site.skip(30_000);
    await shows(ada, 'Your place');
    await checkScreen(ada, 'class-after-match');
    await shows(noah, 'you lost it by forfeit');
    await room.roundEnds(1);
    for (const page of [ada, noah]) await page.clock.fastForward(10_000);
    for (const page of [ada, noah]) await page.waitForURL(`**/t/${id}`);
    await checkScreen(noah, 'class-forfeit');
    await checkScreen(screen, 'class-screen-pause');
    await press(noah, 'I’m back: pair me');
    await shows(noah, 'Your next match will appear by itself');

    await press(teacher, 'Finish now');
    await teacher.getByRole('dialog').getByRole('button', { name: 'Finish now' }).click();
    await ada.getByRole('radio', { name: 'Cross-table' }).check();
    await ada.getByRole('row', { name: /Noah .* 0\*/ }).waitFor();
    await checkScreen(ada, 'class-cross-table');
  });

  test('goes on after the server dies with every board in play, and a flat battery loses no point', async () => {
    const server = await spawnServer((await newStore('sqlite')).env);
    const room = await openClass(server, FIVE, ['Ada King', 'Noah']);
    const { teacher, api, id } = room;
    const [ada, noah] = [await room.enter('Ada King', PHONE), await room.enter('Noah', PHONE)];
    await press(teacher, 'Start with 5');
    const first = await room.seated(1, { 'Ada King': ada, Noah: noah });
    expect(first.boards.map(({ kind }) => kind).filter(Boolean)).toEqual(['bye']);
    for (const page of first.pages) await page.getByRole('textbox', { name: 'Your guess' }).waitFor();
    await server.kill('SIGKILL');
    await ada.getByText('Reconnecting').waitFor();
    await server.start();
    await ada.reload();
    room.pupils.release();
    await solve(first.pages);
    await room.roundEnds(1);
    const { boards } = await api(`${id}/rounds/1`);
    expect(boards.map(({ match }) => match)).toEqual(first.boards.map(({ match }) => match));
    expect(boards.filter(({ kind }) => kind === 'played')).toHaveLength(2);

    await ada.context().close();
    await press(teacher, 'Ada King Offline');
    await press(teacher, 'Free this name');
    await room.enter('Ada King', {});
    const { entries } = await api(`${id}/standings`);
    expect(entries.find(({ name }) => name === 'Ada King').points).toBeGreaterThanOrEqual(0.5);
  });

  test('has the teacher settle the board of a pupil who went home', async () => {
    const room = await openClass(await startSite(), [...FIVE, 'Finn'], []);
    const { teacher } = room;
    await press(teacher, 'Start with 6');
    const [stuck] = (await room.seated(1, {})).boards;
    room.clientOf(stuck.entrants[0]).close();
    await teacher.locator('.desk-pairings').getByText('Offline').waitFor();
    await press(teacher, `Set result: Board ${stuck.board}`);
    await checkScreen(teacher, 'class-decide');
    await press(teacher, `${stuck.names[1]} wins`);
    await shows(teacher, '2 boards are still playing');
  });

  test('of 31 ends on a podium, with its tables and report, and can be run again', async () => {
    const room = await openClass(await startSite(), CLASS_OF_31, []);
    const { teacher, api, id } = room;
    const screen = await room.projector();
    room.pupils.release();
    await press(teacher, 'Start with 31');
    for (const round of [2, 3]) await press(teacher, `Start round ${round}`);

    await screen.locator('.podium').waitFor();
    const final = (await api(`${id}/standings`)).entries;
    expect(await screen.locator('.podium bdi').allTextContents()).toEqual(
      final.slice(0, 3).map(({ name }) => name),
    );
    // 15 boards and a bye in each round.
    expect(final.reduce((sum, { points }) => sum + points, 0)).toBe(48);
    await checkScreen(screen, 'class-screen-podium');
    expect(await screen.locator('.screen-standings bdi').allTextContents()).toEqual(
      final.slice(0, 5).map(({ name }) => name),
    );
    await teacher.getByLabel('Show how ties are broken').waitFor();
    expect(await teacher.locator('.standings').textContent()).not.toMatch(/Buch|SB/);
    await teacher.getByLabel('Show how ties are broken').check();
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
    const again = await api(`code/${await codeOn(teacher)}`);
    expect(again.tournament).toMatchObject({ name: '七年級 7B', rounds: 3, pauseMs: null, showUpMs: 30_000 });
    expect(again.roster.map(({ name }) => name).sort()).toEqual(final.map(({ name }) => name).sort());
  });
});
