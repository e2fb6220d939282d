import { PHONE, startBrowser } from '../support/browser.ts';
import { guess, playRound } from '../support/duel.ts';
import { agree, checkScreen, follow, press, sendCode, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { askTournament } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';
import { PROJECTOR, withClock } from './classroom.ts';

const shownCode = async (page) => (await page.locator('.entry-code').innerText()).replace(' ', '');
const idOn = (page) => /\/t\/(\w+)/.exec(page.url())[1];
const mainText = (page) => page.locator('main').textContent();
const replayLink = (page) => page.getByRole('link', { name: 'Replay and analysis' });

/** Waits for each guess to be scored. */
async function tryCodes(page, ...codes: string[]) {
  for (const code of codes) {
    await sendCode(page, 'Your guess', code);
    await page.locator('.bulls-rows > .scored', { hasText: code }).waitFor();
  }
}

async function giveName(page, name: string, button: string) {
  await page.getByLabel('Your name').fill(name);
  await press(page, button);
}

async function socketSolver(site, code: string, name: string) {
  const player = await site.connect();
  const { id } = await askTournament(player, 'join', { code, name });
  return async function solve(...codes: string[]) {
    const match = await eventually(async () => (await askTournament(player, 'watch', { id })).entry.match);
    await player.ask('match:watch', { id: match });
    for (const each of codes) await playRound(match, [player], [guess(each)]);
  };
}

describeWith(['chromium'], 'a race', () => {
  test('is run live for forty, with the projector, a latecomer and a solver who fails', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const visit = await startBrowser(site);
    const teacher = await visit();
    await follow(teacher, 'Start a race');
    await teacher.getByLabel('Time for each').selectOption({ label: '30 min' });
    await teacher.getByText('Rules, start time and more').click();
    await teacher.getByLabel('Between rounds').selectOption({ label: 'Until I say' });
    await teacher.getByLabel('Your own secrets').fill('2736, 5571');
    await press(teacher, 'Get the code');
    await shows(teacher, '5571: A digit may not repeat.');
    await checkScreen(teacher, 'race-form');
    await teacher.getByLabel('Your own secrets').fill('2736，５０７１');
    await press(teacher, 'Get the code');
    const code = await shownCode(teacher);
    const screen = await visit(`t/${idOn(teacher)}/screen#${code}`, PROJECTOR, withClock);
    const ada = await visit(`join/${code}`, PHONE);
    await giveName(ada, 'Ada', 'Enter');
    await follow(ada, 'How to play');
    const families = ['Montgomery-Whitaker', 'O’Sullivan', '欧阳娜娜', 'Li'];
    const names = Array.from({ length: 39 }, (_, index) => `${families[index % 4]} ${index}`);
    const solvers = [];
    for (const name of names.slice(1)) solvers.push(await socketSolver(site, code, name));

    await press(teacher, 'Start with 39');
    await tryCodes(ada, '7236');
    await shows(ada, 'Round 1 of 2');
    await ada.getByRole('timer', { name: 'Time left in this round' }).waitFor();
    await checkScreen(ada, 'race-solving');
    const latecomer = await socketSolver(site, code, names[0]);
    await latecomer('2736');
    await Promise.all(
      solvers.map((solve, index) => solve(...['0123', '4567', '2763', '2736'].slice(0, 1 + (index % 4)))),
    );
    const lane = (name: string) => screen.locator('.lanes > li', { hasText: name });
    await lane('Ada').getByRole('img', { name: '2A2B' }).waitFor();
    await lane(names[0]).getByText('1 try').waitFor();
    await shows(screen, '30 still solving');
    const spilling = await screen
      .locator('.lanes bdi')
      .evaluateAll((all) =>
        all.map(
          (name) =>
            name.getBoundingClientRect().bottom >
            Math.min(720, name.closest('li').getBoundingClientRect().bottom + 1),
        ),
      );
    expect(spilling).toEqual(Array(40).fill(false));
    expect(await screen.locator('.screen-body').textContent()).not.toMatch(/2736|7236|2763/);
    await checkScreen(screen, 'race-screen-round');
    await checkScreen(teacher, 'race-desk');

    const failed = ada.url();
    await agree(ada, 'Give up');
    await shows(ada, 'The secret is revealed to all when the round ends.');
    // A result leads back to the race by itself only the first time.
    await ada.goto(failed);
    await shows(ada, 'The secret is revealed to all when the round ends.');
    expect(await mainText(ada)).not.toContain('2736');
    expect(await replayLink(ada).count()).toBe(0);
    await checkScreen(ada, 'race-failed');
    await agree(teacher, 'End this round');
    await ada.locator('.revealed', { hasText: '2736' }).waitFor();
    await replayLink(ada).waitFor();
    await screen.locator('.screen-reveal .revealed', { hasText: '2736' }).waitFor();
    await shows(screen, '10 of 40 cracked it');
    expect(await screen.locator('.screen-standings bdi').first().textContent()).toBe(names[0]);
    await checkScreen(screen, 'race-screen-reveal');

    await press(teacher, 'Start round 2');
    await shows(ada, 'Round 2 of 2');
    await ada.reload();
    await tryCodes(ada, '5071');
    await Promise.all(solvers.map((solve) => solve('0123', '4567', '5071')));
    await Promise.all([
      screen.locator('.screen-reveal .revealed', { hasText: '5071' }).waitFor(),
      latecomer('5017', '5071'),
    ]);
    await screen.clock.fastForward(9000);
    await screen.locator('.podium .rank-1', { hasText: '19 points' }).getByText(names[0]).waitFor();
    await checkScreen(screen, 'race-screen-podium');
    await teacher.getByRole('row', { name: / Ada 10 1\/2 1 / }).waitFor();
    await checkScreen(teacher, 'race-over');
    await teacher.getByRole('radio', { name: 'Each secret' }).check();
    await follow(teacher, 'Replay: Ada');
    await teacher.locator('.bulls-rows > .solved', { hasText: '5071' }).waitFor();
  });

  test('is one secret and one link, and a friend who opens it is guessing at once', async () => {
    const site = await startSite();
    const visit = await startBrowser(site);
    const ada = await visit('', PHONE);
    await follow(ada, 'Crack my secret');
    await ada.getByRole('textbox', { name: 'Your secret' }).waitFor();
    await press(ada, 'Get the link');
    await shows(ada, 'Type your secret first.');
    for (const digit of '0472') await press(ada, digit);
    await checkScreen(ada, 'secret-form');
    await press(ada, 'Get the link');
    const link = await ada.getByRole('textbox', { name: 'Link' }).inputValue();
    const path = new URL(link).pathname.slice(1);
    expect(await (await fetch(new URL(path, site.url))).text()).toContain(
      'Crack my secret · Can you crack it?',
    );
    await ada.goto(new URL(`/${path}`, ada.url()).href);
    await ada.waitForURL(/\/t\/\w+$/);

    const ben = await visit(path, PHONE);
    await shows(ben, 'Can you crack it in 10 tries?');
    await checkScreen(ben, 'secret-invitation');
    await giveName(ben, 'Ben', 'Start');
    await tryCodes(ben, '1234');
    // Another tab is not pulled into it, and finds it again by the link.
    const tab = await ben.context().newPage();
    await tab.goto(new URL(`/${path}`, ben.url()).href);
    await follow(tab, 'Carry on');
    await tryCodes(tab, '0472');
    await tab.close();
    await shows(ben, 'You have finished.');
    await checkScreen(ben, 'secret-cracked');

    const cleo = await visit(path, PHONE);
    await shows(cleo, '2 tries');
    await giveName(cleo, 'Cleo', 'Start');
    await agree(cleo, 'Give up');
    await shows(cleo, 'The secret is revealed when it closes.');
    expect(await mainText(cleo)).not.toContain('0472');
    await ada.getByRole('row', { name: /^1 Ben 2 / }).waitFor();
    await ada.getByRole('row', { name: 'Cleo Not cracked' }).waitFor();
    await checkScreen(ada, 'secret-standings');
    await agree(ada, 'Close and reveal');
    await cleo.locator('.revealed', { hasText: '0472' }).waitFor();
    await ada.locator('.podium', { hasText: '2 tries' }).waitFor();
    await checkScreen(ada, 'secret-over');
  });

  test('is homework, which a pupil can leave, and whose teacher sees who has done it', async () => {
    const site = await startSite();
    const visit = await startBrowser(site);
    const teacher = await visit('organise?kind=homework');
    await teacher.getByLabel('Class list').fill('Ada King\nBen Ode\nCleo Park');
    await checkScreen(teacher, 'homework-form');
    await teacher.getByText('Rules and more').click();
    await teacher.getByLabel('Your own secrets').fill('2736 5071');
    await press(teacher, 'Get the code');
    const ada = await visit(`join/${await shownCode(teacher)}`, PHONE);
    await press(ada, 'Ada King');
    await press(ada, 'That’s me');
    await press(ada, 'Start guessing');
    await tryCodes(ada, '2736');
    await teacher.getByRole('button', { name: 'Ada King 1 of 2 done' }).waitFor();
    await shows(ada, '1 of 2 done.');
    await checkScreen(ada, 'homework-next');
    await press(ada, 'Next secret');
    await shows(ada, 'Round 2 of 2');

    // A new tab stays on the home page, from which the homework is one tap away.
    const later = await ada.context().newPage();
    await later.goto(new URL('/', ada.url()).href);
    await ada.close();
    await follow(later, /^Homework.* Closes/);
    await follow(later, 'Carry on');
    await tryCodes(later, '5071');
    await shows(later, 'You have finished.');
    expect(await later.getByRole('button', { name: 'Next secret' }).count()).toBe(0);
    await teacher.getByRole('button', { name: 'Ada King Done' }).waitFor();
    await checkScreen(teacher, 'homework-desk');
    await teacher.getByRole('radio', { name: 'Not done 2' }).check();
    expect(await teacher.locator('.desk-people .person bdi').allTextContents()).toEqual([
      'Ben Ode',
      'Cleo Park',
    ]);
  });
});
