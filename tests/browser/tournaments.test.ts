import { browserUrl, PHONE, startBrowser } from '../support/browser.ts';
import { openDuel } from '../support/duel.ts';
import { asPlayer, checkScreen, follow, press, sendCode, shows } from '../support/pages.ts';
import { CLASS_SECRET, socketPupils } from '../support/pupils.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

const shownCode = async (page) => (await page.locator('.entry-code').innerText()).replace(' ', '');

async function win(page) {
  await sendCode(page, 'Your secret', CLASS_SECRET);
  await sendCode(page, 'Your guess', CLASS_SECRET);
}

describeWith(['chromium'], 'a club', () => {
  test('has a knock-out that its host runs, and plays in, from a phone', async () => {
    const site = await startSite();
    const visit = await startBrowser(site);
    const host = await visit('', PHONE);
    await follow(host, 'Hold a tournament');
    await host.getByLabel('Class list').fill('King, Ada\nOde, Ben');
    await host.reload();
    await host.getByRole('radio', { name: 'Knock-out' }).check();
    await press(host, 'Get the code');
    await shows(host, 'Check the class list first');
    await checkScreen(host, 'club-form');
    await press(host, 'Swap first and last names');
    await shows(host, 'Ada King · Ben Ode');
    await shows(host, '1 round');
    await host.getByLabel('Class list').fill('');
    await press(host, 'Get the code');
    const code = await shownCode(host);
    await host.getByText('Play in it yourself').click();
    await host.getByLabel('Your name').fill('Host');
    await press(host, 'Enter');
    await shows(host, 'You’re in!');

    const members = socketPupils(site.url);
    for (const name of ['Ben', '小明', 'Cleo', 'Maximilian Featherstone'])
      await members.enter({ code, name });
    await checkScreen(host, 'club-desk-open');
    await press(host, 'Start with 5');
    await shows(host, 'so you go straight on');
    await checkScreen(host, 'club-desk-round');
    const late = await visit(`join/${code}`);
    await shows(late, 'takes nobody new');
    await follow(late, 'Watch');

    members.release();
    await shows(host, /Round 2 starts in 0:\d\d/);
    members.hold();
    await site.skip(15_000);
    await host.waitForURL(/\/m\//);
    // On the host's own projector, their match would show their secret.
    await sendCode(host, 'Your secret', CLASS_SECRET);
    const screen = await host.context().newPage();
    await screen.goto(`${late.url()}/screen`);
    // Both semi-finals are in play, so each would have a live board.
    await screen.locator('.screen-live .live-board .bulls-mini').waitFor();
    expect(await screen.locator('.screen-live .screen-pairing').innerText()).toContain('Host');
    expect(await screen.locator('.screen-live > *').count()).toBe(2);
    await screen.close();
    members.release();
    await sendCode(host, 'Your guess', CLASS_SECRET);
    await follow(host, 'Back to the tournament');
    await shows(host, /Round 3 starts in/);
    await press(host, 'Start round 3');
    await win(host);
    await shows(host, 'You came first');

    const rounds = late.locator('.bracket-round');
    await rounds.last().locator('.won').getByText('Host').waitFor();
    expect(await rounds.locator('h3').allTextContents()).toEqual(['Quarter-finals', 'Semi-finals', 'Final']);
    expect(await rounds.first().getByText('Bye').count()).toBe(3);
    await shows(late, 'Also in place 3');
    await checkScreen(late, 'club-bracket');
    await host.waitForURL(/\/t\//);
    await host.getByRole('radio', { name: 'Boards' }).check();
    await press(host, 'Correct: Board 1');
    await host.getByRole('button', { name: /^(?!Host).* wins$/ }).click();
    await late.locator('.podium .rank-2').getByText('Host').waitFor();
    await checkScreen(host, 'club-over');
  });

  test('has a listed arena with a start time, which takes nobody out of a match in play', async () => {
    const site = await startSite();
    const visit = await startBrowser(site);
    const host = await visit('organise', { timezoneId: 'Asia/Taipei' });
    const startsAt = new Date(Math.ceil(Date.now() / 3_600_000 + 1) * 3_600_000);
    await host.getByRole('radio', { name: 'Arena' }).check();
    await host.getByLabel('Name of the tournament').fill('Friday arena');
    await host.getByText('Rules, start time and more').click();
    await host
      .getByLabel('Start by itself')
      .fill(new Date(+startsAt + 8 * 3_600_000).toISOString().slice(0, 16));
    await host.getByLabel('Show on the home page').check();
    await press(host, 'Get the code');
    const members = socketPupils(site.url);
    await members.enter({ code: await shownCode(host), name: 'Ben' });

    const [ada, friend] = await Promise.all([site.connect({ name: 'Ada' }), site.connect()]);
    const page = await visit('', { ...PHONE, timezoneId: 'Asia/Kolkata' }, asPlayer(ada.welcome.token));
    const hour = (startsAt.getUTCHours() + 5) % 12 || 12;
    await follow(page, new RegExp(`Friday arena Starts .* ${hour}:30`));
    await page.getByLabel('Your name').fill('BEN');
    await press(page, 'Enter');
    await shows(page, 'Someone has that name');
    await page.getByLabel('Your name').fill('Ada');
    await press(page, 'Enter');
    await shows(page, /Starts in 1:\d\d:\d\d/);

    const duel = await openDuel(ada, friend, { clock: null });
    await page.goto(new URL(`../m/${duel}`, page.url()).href);
    await page.getByRole('textbox', { name: 'Your guess' }).waitFor();
    await press(host, 'Start with 2');
    await page.getByText('Your tournament match has begun').waitFor();
    expect(page.url()).toContain(duel);
    await checkScreen(page, 'arena-called');
    await friend.ask('match:resign', { id: duel });
    await page.waitForURL((url) => !url.href.includes(duel));
    const first = page.url();
    await win(page);
    await page.waitForURL((url) => url.href !== first && url.pathname.startsWith('/m/'));
    await shows(host, /1\d:\d\d left/);
    await host.getByLabel('Show how ties are broken').check();
    await host.getByRole('row', { name: '1 Ada 2 1 1' }).waitFor();
    await checkScreen(host, 'arena-desk');

    // A question goes with its page.
    await follow(host, 'duelhall');
    await follow(host, /^Friday arena/);
    await press(host, 'Finish now');
    await host.goBack();
    await host.getByRole('dialog').waitFor({ state: 'detached' });
    await host.goForward();
    await press(host, 'Finish now');
    await host.getByRole('dialog').getByRole('button', { name: 'Finish now' }).click();
    await shows(page, 'You came first');
    await follow(page, 'duelhall');
    await page.getByRole('link', { name: /Friday arena Finished .* Entered/ }).waitFor();
  });

  test('tells an entrant on another page of the match that they missed while offline', async () => {
    const site = await startSite();
    const host = await site.connect();
    const { tournament } = await host.send('tournament:create', {
      name: 'Cup',
      format: 'swiss',
      game: 'bulls',
    });
    const { id, code } = tournament;
    await socketPupils(site.url).enter({ code, name: 'Ben' });
    const page = await (await startBrowser(site))(`join/${code}`, PHONE);
    await page.getByLabel('Your name').fill('Ada');
    await press(page, 'Enter');
    await follow(page, 'How to play');
    const help = page.url();
    await page.goto('about:blank');
    await host.send('tournament:start', { id });
    const board = async () => (await site.api(`tournaments/${id}/rounds/1`)).boards?.[0];
    await eventually(async () => (await board())?.match);
    await site.skip(61_000);
    await eventually(async () => (await board()).kind === 'forfeit');
    await page.goto(help);
    await page.getByText('You missed your tournament match').waitFor();
    await follow(page, 'Back to the tournament');
    await press(page, 'I’m back: pair me');
    await shows(page, 'Your next match will appear by itself');
  });

  test('pastes a roster that is too long for one message, and sees a bracket that is too tall for one page', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const host = await (await startBrowser(site))('organise');
    const names = Array.from({ length: 400 }, (_, index) => `歐陽美玲同學${index + 100}`);
    await host.getByLabel('Class list').fill(names.join('\n'));
    await press(host, 'Get the code');
    const code = await shownCode(host);
    await host.getByText('Add to the class list').click();
    await host.getByLabel('Names to add').fill('Zoë');
    await press(host, 'Add');
    await host.getByRole('searchbox').fill('zoe');
    await host.getByRole('button', { name: 'Zoë Not here' }).waitFor();
    const { roster } = await site.api(`tournaments/code/${code}`);
    expect(roster.map(({ name }) => name).sort()).toEqual(['Zoë', ...names]);

    const cup = await organise(site, 65, { format: 'knockout' });
    await cup.ask('start');
    await cup.seated();
    await host.goto(browserUrl(site, `t/${cup.id}`));
    const shown = async (topSeed: string) => {
      await host.locator('.bracket').getByText(topSeed, { exact: true }).waitFor();
      return host.locator('.bracket bdi').allTextContents();
    };
    const upperHalf = await shown('P1');
    await host.getByLabel('Part of the bracket').selectOption({ label: 'Section 2, rounds 1–6' });
    expect([...upperHalf, ...(await shown('P2'))].sort()).toEqual(cup.players.map(({ name }) => name).sort());
    await host.getByLabel('Part of the bracket').selectOption({ label: 'Round 2 to the final' });
    await host.getByRole('heading', { name: 'Final', exact: true }).waitFor();
  });
});
