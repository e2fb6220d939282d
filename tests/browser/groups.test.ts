import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord } from '../../server/core/store/records.ts';
import { TOURNAMENT } from '../../server/features/tournaments/records.ts';
import { DAY_MS, HOUR_MS } from '../../shared/time.ts';
import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { skipDays, solveIn } from '../support/daily.ts';
import { askGroup, openClass, openClub } from '../support/groups.ts';
import {
  agree,
  answer,
  asPlayer,
  becomes,
  checkScreen,
  follow,
  press,
  savedToken,
  sendCode,
  shows,
  toast,
} from '../support/pages.ts';
import { seatOf } from '../support/race.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { askTournament } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

const EVENT_PAGE = /\/t\/(\w+)$/;
const GROUP_PAGE = /\/g\/(\w+)$/;

async function idAt(page, address: RegExp) {
  await page.waitForURL(address);
  return address.exec(page.url())[1];
}

const otherPin = (pin: string) => (pin === '0000' ? '1111' : '0000');
const stored = (page) => page.evaluate(() => ({ local: { ...localStorage }, tab: { ...sessionStorage } }));

async function typePin(page, pin: string) {
  for (const digit of pin) await press(page, digit);
}

async function signIn(tablet, { name, pin }) {
  await press(tablet, name);
  await typePin(tablet, pin);
  await tablet.getByRole('link', { name: `${name}: my class` }).waitFor();
}

async function signOut(tablet) {
  await press(tablet, 'Not me Sign out');
  await tablet.waitForURL(/out=tap/);
  await shows(tablet, 'Tap your name');
}

/** The question may lie over another dialog. */
async function agreeTo(page, name: string) {
  await press(page, name);
  await page.getByRole('dialog', { name: /Go on/ }).getByRole('button', { name }).click();
}

/** Waits for the guess to be scored. */
async function tryCode(page, code: string) {
  await sendCode(page, 'Your guess', code);
  await page.locator('.bulls-rows > .scored', { hasText: code }).waitFor();
}

describeWith(['chromium'], 'a class', () => {
  test('goes through two weeks on one shared tablet', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const visit = await startBrowser(site);
    const [leader, owner] = await Promise.all([
      site.connect({ name: 'Ms Lee' }),
      site.connect({ name: 'Librarian' }),
    ]);
    const secretsOf = async (id) => (await readRecord(site.app.store, TOURNAMENT, id)).race.secrets;

    const teacher = await visit('', {}, asPlayer(leader.welcome.token));
    await follow(teacher, 'Start a class or club');
    await teacher.getByLabel('Name of the class').fill('Year 7B');
    await teacher.getByLabel('Class list').fill('No.\tName\n1\tAda King\n2\tBen Li\n3\t王小明');
    await shows(teacher, '3 names');
    await checkScreen(teacher, 'group-new');
    await press(teacher, 'Make the class');
    const id = await idAt(teacher, GROUP_PAGE);
    const { code, members } = await askGroup(leader, 'watch', { id });
    const [ada, ben] = members;
    await shows(teacher, 'Only this browser can run Year 7B');
    await checkScreen(teacher, 'class-new');
    await press(teacher, 'Not now');

    await follow(teacher, 'Get the cards');
    const card = teacher.locator('.pupil-card', { hasText: 'Ada King' });
    expect(await card.locator('dd').last().innerText()).toBe('••••');
    await checkScreen(teacher, 'class-cards');
    await teacher.emulateMedia({ media: 'print' });
    expect(await card.locator('dd').allInnerTexts()).toEqual([
      `${new URL(browserUrl(site)).host}/join`,
      code.toUpperCase().replace(/.{4}/, '$& '),
      ada.pin,
    ]);
    expect(await teacher.locator('header, main .button').filter({ visible: true }).count()).toBe(0);
    if (process.env.SCREENSHOTS)
      await teacher.pdf({ path: join(process.env.SCREENSHOTS, 'class-cards.pdf') });
    await teacher.emulateMedia({ media: 'screen' });
    await follow(teacher, 'Year 7B');

    // The first week: a warm-up, which Ada is in as soon as she has typed her PIN.
    await press(teacher, /^Start a warm-up/);
    const warmUp = await idAt(teacher, EVENT_PAGE);
    expect((await teacher.locator('.entry-code').innerText()).replace(' ', '')).toBe(code.toUpperCase());
    const tablet = await visit('', PHONE, asPlayer(owner.welcome.token));
    await becomes(tablet, 'Librarian');
    await tablet.locator('#invite').fill(code);
    await press(tablet, 'Open');
    await shows(tablet, 'Tap your name');
    await checkScreen(tablet, 'pupil-names');
    const untouched = await stored(tablet);
    await press(tablet, 'Ada King');
    await typePin(tablet, otherPin(ada.pin));
    await shows(tablet, 'That PIN is wrong');
    await checkScreen(tablet, 'pupil-pin');
    await typePin(tablet, ada.pin);
    await tablet.waitForURL(`**/t/${warmUp}`);
    await press(teacher, 'Start with 1');
    const [secret] = await secretsOf(warmUp);
    for (const turned of [1, 2, 3]) await tryCode(tablet, secret.slice(turned) + secret.slice(0, turned));
    await checkScreen(tablet, 'pupil-race');
    await sendCode(tablet, 'Your guess', secret);
    await teacher.locator('.podium', { hasText: 'Ada King' }).waitFor();

    await follow(teacher, 'Year 7B');
    await follow(teacher, 'Set homework');
    await teacher.getByText('Rules and more').click();
    await teacher.getByLabel('Your own secrets').fill('2736 5091');
    await checkScreen(teacher, 'class-homework-form');
    await press(teacher, 'Set homework');
    await shows(teacher, '0 of 3 have done it');

    await follow(tablet, 'Ada King: my class');
    await tablet.getByRole('button', { name: 'Start', exact: true }).waitFor();
    await checkScreen(tablet, 'pupil-home');
    await press(tablet, 'Start');
    for (const each of ['0145', '0189', '7362']) await tryCode(tablet, each);
    await sendCode(tablet, 'Your guess', '2736');
    await teacher.getByRole('list', { name: 'Not done' }).getByText('1 / 2').waitFor();
    await follow(tablet, 'Ada King: my class');
    await press(tablet, 'Go on: 1 of 2 done');
    for (const each of ['2346', '2378', '1509']) await tryCode(tablet, each);
    await sendCode(tablet, 'Your guess', '5091');
    await teacher.getByRole('list', { name: 'Have done it' }).getByText('Ada King').waitFor();
    await checkScreen(teacher, 'class-homework');

    // Ada leaves in the middle of the daily, with a guess half typed.
    await follow(tablet, 'Ada King: my class');
    await press(tablet, 'Play today’s puzzle');
    await tablet.getByRole('textbox', { name: 'Your guess' }).fill('98');
    const daily = tablet.url();
    await follow(tablet, 'Ada King: my class');
    await shows(tablet, 'Finish today’s puzzle');
    await tablet.reload();
    await follow(tablet, 'Practise');
    await shows(tablet, 'Play now');
    const forbidden = /Hold a tournament|Start a class|I already have|Crack my secret/;
    expect(await tablet.getByRole('link', { name: forbidden }).count()).toBe(0);
    const sitting = new URLSearchParams((await stored(tablet)).tab['duelhall:/:pupil']);
    expect([...sitting.values()]).toContain('0:98');
    await signOut(tablet);
    expect(await stored(tablet)).toEqual(untouched);
    await becomes(tablet, 'Librarian');
    await eventually(() =>
      site.connect({ token: sitting.get('tab:token') }).then(
        (player) => player.close(),
        () => true,
      ),
    );

    await signIn(tablet, ben);
    await shows(tablet, 'Play today’s puzzle');
    await tablet.getByRole('button', { name: 'Start', exact: true }).waitFor();
    // Two steps back is where Ada's daily was.
    for (let step = 0; step < 2; step++) {
      await tablet.goBack();
      await tablet.waitForURL((url) => url.pathname === '/');
    }
    await tablet.goto(daily);
    await shows(tablet, 'Nothing here');
    await follow(tablet, 'Ben Li: my class');
    await press(tablet, 'Play today’s puzzle');
    expect(await tablet.getByRole('textbox', { name: 'Your guess' }).inputValue()).toBe('');
    expect(tablet.url()).not.toBe(daily);
    await signOut(tablet);

    // The second week: Ada needs one try where she needed four.
    skipDays(site, 8);
    await site.skip(8 * DAY_MS);
    await eventually(async () => (await site.api(`groups/${id}/progress`, leader)).total === 2);
    const hold = (settings) =>
      askTournament(leader, 'create', { format: 'race', game: 'bulls', group: id, ...settings });
    const closesAt = new Date(site.app.time.wall() + DAY_MS).toISOString();
    const homework = await hold({ name: 'Second homework', secrets: ['8402'], closesAt });
    await signIn(tablet, ada);
    await press(tablet, 'Start');
    await sendCode(tablet, 'Your guess', '8402');
    await teacher
      .locator('.homework', { hasText: 'Second homework' })
      .getByText('1 of 3 have done it')
      .waitFor();
    await askTournament(leader, 'finish', { id: homework.id });
    await press(teacher, /^Start a warm-up/);
    const second = await idAt(teacher, EVENT_PAGE);
    await tablet.waitForURL(`**/t/${second}`);
    const bens = await site.connect({ group: code, member: ben.member, pin: ben.pin });
    await askTournament(bens, 'join', { id: second });
    await press(teacher, 'Start with 2');
    const [last] = await secretsOf(second);
    await solveIn(bens, await seatOf(bens), last, 3);
    await sendCode(tablet, 'Your guess', last);
    await teacher.locator('.podium').waitFor();
    await tablet.goto(teacher.url());
    await tablet.locator('.podium').waitFor();
    expect(await tablet.getByText(/Class report|CSV/).count()).toBe(0);

    await follow(teacher, 'Year 7B');
    await teacher.locator('.improving li', { hasText: 'Ada King' }).getByText('4.0 → 1.0 tries').waitFor();
    expect(await teacher.locator('.improving li').count()).toBe(1);
    await checkScreen(teacher, 'class-term');
    await follow(teacher, 'Everyone’s progress');
    await teacher.getByRole('row', { name: 'Ada King 4.0 4.0 1.0 1.0' }).waitFor();
    await checkScreen(teacher, 'class-progress');
    const [file] = await Promise.all([teacher.waitForEvent('download'), follow(teacher, 'Progress (CSV)')]);
    const [headings, ...rows] = readFileSync(await file.path(), 'utf8')
      .trim()
      .split(/\r?\n/);
    // From the end, since an event's name may have a comma.
    const column = headings.split(',').indexOf('mean tries') - headings.split(',').length;
    const triesOf = (name) =>
      rows.filter((row) => row.includes(name)).map((row) => row.split(',').at(column));
    expect(['Ada King', 'Ben Li'].map(triesOf)).toEqual([
      ['4', '4', '1', '1'],
      ['', '', '', '3'],
    ]);
    await press(teacher, 'Ada King');
    await teacher.getByRole('dialog').getByRole('img', { name: 'Mean tries' }).waitFor();
    await checkScreen(teacher, 'class-chart');

    await follow(tablet, 'Ada King: my class');
    await follow(tablet, 'My progress');
    await tablet.getByRole('img', { name: 'Mean tries' }).waitFor();
    expect(await tablet.locator('main').textContent()).not.toContain('Ben Li');
    await checkScreen(tablet, 'pupil-progress');
    await follow(tablet, 'Ada King: my class');
    await press(tablet, 'Challenge a classmate');
    await tablet.getByRole('dialog').getByRole('button', { name: 'Ben Li' }).waitFor();
    await checkScreen(tablet, 'pupil-challenge');
    await press(tablet, 'Ben Li');
    await shows(tablet, 'Waiting for Ben Li to answer');
    await signOut(tablet);
    expect(await savedToken(tablet)).toBe(owner.welcome.token);
  });

  test('is managed by its teacher, and a pupil is signed out by a new PIN, with the tab, or when idle', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const [group, visit] = await Promise.all([openClass(site, ['Ada', 'Ben']), startBrowser(site)]);
    const [ada, ben] = group.members;
    const teacher = await visit(`g/${group.id}/manage`, {}, asPlayer(group.leader.welcome.token));
    for (let tries = 0; tries < 10; tries++)
      await site.connect({ ...group.authOf('Ada'), pin: otherPin(ada.pin) }).catch(() => undefined);
    const tablet = await visit(`join/${group.code}?member=${ada.member}`, PHONE);
    await typePin(tablet, ada.pin);
    await shows(tablet, 'this name is locked');
    await shows(teacher, 'Locked out by wrong PINs: Ada');
    await checkScreen(teacher, 'class-manage');
    await press(teacher, 'Unlock');
    await teacher.getByText('Locked out').waitFor({ state: 'detached' });
    await tablet.keyboard.type(ada.pin);
    await shows(tablet, 'Nothing to do just now');

    await press(teacher, 'Ada');
    expect(await teacher.getByRole('dialog').innerText()).not.toContain(ada.pin);
    await checkScreen(teacher, 'class-pupil');
    await agreeTo(teacher, 'New PIN');
    await shows(tablet, 'You were signed out.');
    await shows(teacher, 'Ada has a new PIN.');
    await press(teacher, 'Show the PIN');
    await signIn(tablet, { name: 'Ada', pin: await teacher.locator('dialog .figure').innerText() });

    // A reopened tab has its storage back, as this one has after a minute on a page that is not the site's own.
    await tablet.goto(browserUrl(site, 'healthz'));
    await tablet.evaluate(() => {
      const sitting = new URLSearchParams(sessionStorage.getItem('duelhall:/:pupil'));
      sitting.set('leftAt', String(Number(sitting.get('leftAt') ?? NaN) - 60_000));
      sessionStorage.setItem('duelhall:/:pupil', String(sitting));
    });
    await tablet.clock.install();
    await tablet.goto(browserUrl(site, `g/${group.id}`));
    await shows(tablet, 'Nothing here');
    await tablet.locator('#invite').fill(group.code);
    await press(tablet, 'Open');
    await signIn(tablet, ben);
    await tablet.clock.fastForward(1.5 * HOUR_MS);
    await follow(tablet, 'My progress');
    await tablet.clock.fastForward(1.5 * HOUR_MS);
    await follow(tablet, 'Year 7B');
    await shows(tablet, 'Nothing to do just now');
    await tablet.clock.fastForward(2 * HOUR_MS + 1000);
    await shows(tablet, 'Nobody was here for two hours');

    await teacher.getByLabel('New name').fill('Ada King');
    await teacher.getByRole('dialog').getByRole('button', { name: 'Rename' }).click();
    await teacher.getByText('Add to the class list').click();
    await teacher.getByLabel('Names to add').fill('Cleo');
    await press(teacher, 'Add');
    await teacher.locator('.person', { hasText: 'Cleo' }).waitFor();
    await press(teacher, 'Ben');
    await agreeTo(teacher, 'Remove');
    await teacher.locator('.person', { hasText: 'Ben' }).waitFor({ state: 'detached' });
    expect((await group.view()).members.map(({ name }) => name)).toEqual(['Ada King', 'Cleo']);
    const colleague = await site.connect({ name: 'Mr Wu' });
    await teacher.getByLabel('The new leader’s page').fill(browserUrl(site, `player/${colleague.id}`));
    await agreeTo(teacher, 'Hand over');
    await teacher.waitForURL((url) => url.pathname === '/');
    expect((await group.view(colleague)).leader).toBe(true);
  });
});

describeWith(['chromium'], 'a club', () => {
  test('is joined by its link, tells of its weekly event on any page, and keeps its winners', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const [club, visit] = await Promise.all([openClub(site, ['Ada', 'Ben']), startBrowser(site)]);
    await club.play(club.players, { name: 'Opening night' });
    const cleo = await visit(`join/${club.code}`, PHONE);
    await cleo.getByLabel('Your name').fill('Cleo');
    await checkScreen(cleo, 'club-door');
    await press(cleo, 'Join the club');
    await cleo.locator('.past-winners li', { hasText: 'Opening night' }).getByText('Ada').waitFor();
    await cleo.getByRole('row', { name: '1 Ada 2 1' }).waitFor();
    await follow(cleo, 'duelhall');
    await cleo.getByRole('link', { name: 'Tuesday Club' }).waitFor();

    const host = await visit(
      `g/${club.id}`,
      { timezoneId: 'Asia/Taipei' },
      asPlayer(club.leader.welcome.token),
    );
    await follow(host, 'Hold a tournament');
    const day = new Date(Date.now() + 3 * DAY_MS).toISOString().slice(0, 10);
    await host.getByLabel('Name of the tournament').fill('Club night');
    await host.getByLabel('Every week').check();
    await host.getByLabel('The first one starts at').fill(`${day}T19:30`);
    await checkScreen(host, 'club-weekly-form');
    await press(host, 'Create it');
    await answer(cleo, 'Club night', 'Have a look');
    expect((await club.view()).events[0]).toMatchObject({
      repeat: 'weekly',
      timeZone: 'Asia/Taipei',
      startsAt: `${day}T11:30:00.000Z`,
    });
    await press(cleo, 'Enter');
    await shows(cleo, 'You’re in.');
    await checkScreen(cleo, 'club-member');
    await host.waitForURL(GROUP_PAGE);
    await shows(host, 'Opening night');
    await checkScreen(host, 'club-leader');

    await follow(host, 'Manage');
    await agree(host, 'New season');
    await cleo.locator('.past-season', { hasText: 'Season 1' }).getByText('Ada').click();
    await cleo.locator('.past-season').getByRole('row', { name: '2 Ben 1 1' }).waitFor();

    await follow(cleo, 'duelhall');
    const { id } = await club.hold({ name: 'Quick one' });
    await toast(cleo, 'Quick one').waitFor();
    await checkScreen(cleo, 'club-notice');
    await answer(cleo, 'Quick one', 'Enter');
    await cleo.waitForURL(`**/t/${id}`);
    await follow(cleo, 'Tuesday Club');
    await agree(cleo, 'Leave the club');
    await cleo.waitForURL((url) => url.pathname === '/');
    expect((await club.view()).members.map(({ name }) => name)).toEqual(['Ada', 'Ben']);
    await agree(host, 'Delete for good');
    await host.waitForURL((url) => url.pathname === '/');
    expect(await club.view()).toBeUndefined();
  });
});
