import { DESKTOP, PHONE, startBrowser } from '../support/browser.ts';
import { guess, SECRETS } from '../support/duel.ts';
import { agree, asPlayer, checkScreen, checkWidth, press, sendCode, shows } from '../support/pages.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';

async function openDesk(count, settings, screen = PHONE) {
  const site = await startSite();
  const [visit, cup] = await Promise.all([startBrowser(site), organise(site, count, settings)]);
  const as = (player, path, options = PHONE) => visit(path, options, asPlayer(player.welcome.token));
  return { site, visit, cup, as, desk: await as(cup.organiser, `t/${cup.id}`, screen) };
}

describeWith(['chromium'], 'the desk', () => {
  test('shows a dead phone, and its match goes on from another, in a knock-out without a roster', async () => {
    const { visit, cup, desk } = await openDesk(2, { format: 'knockout' });
    const [board] = (await cup.ask('start')).unfinished;
    const [dead, opponent] = await cup.open(board);
    dead.close();
    await shows(desk, 'Offline during their match');
    await checkScreen(desk, 'desk-attention');
    await press(desk, `Free this name: ${dead.name}`);
    await shows(desk, 'Freed, and not taken yet');

    const phone = await visit(`join/${cup.code}`, PHONE);
    await shows(phone, 'you can still pick it');
    await checkWidth(phone, 'desk-freed-entry');
    await press(phone, dead.name);
    await press(phone, 'That’s me');
    await shows(phone, 'went to another device during this match');
    await checkWidth(phone, 'desk-taken-over');
    await desk.getByText('Needs your attention').waitFor({ state: 'detached' });
    await opponent.act(board.match, guess('0123'));
    await sendCode(phone, 'Your guess', SECRETS[1]);
    await shows(phone, 'You came first');
  });

  test('swaps the name of a pupil who won under another’s', async () => {
    const { cup, desk } = await openDesk(2, { roster: ['P1', 'P2', '王小明'], rounds: 1 }, DESKTOP);
    const [board] = (await cup.ask('start')).unfinished;
    await cup.play(board, 0);
    await desk.locator('.podium').waitFor();
    await press(desk, board.names[0]);
    await press(desk, 'Swap names');
    await checkScreen(desk, 'desk-swap');
    await desk.getByRole('dialog').getByRole('button', { name: '王小明' }).click();
    await desk.locator('.podium .rank-1').getByText('王小明').waitFor();
  });

  test('pairs a paused pupil again, and tells finalists who both stayed away that nobody won', async () => {
    const { site, cup, as, desk } = await openDesk(4, { format: 'knockout' });
    for (const board of (await cup.ask('start')).unfinished)
      await cup.play(board, board.names[0] < 'P3' ? 0 : 1);
    await cup.players[0].send('tournament:leave', { id: cup.id });
    await press(desk, 'P1 Paused');
    await checkWidth(desk, 'desk-person');
    await press(desk, 'Pair them again');
    await cup.reaches(({ active }) => active === 4);
    await cup.ask('next', { round: 2 });
    await site.skip(61_000);
    await cup.reaches(({ status }) => status === 'over');
    const finalist = await as(cup.players[0], `t/${cup.id}`);
    await shows(finalist, 'there is no champion');
    expect(await finalist.getByText(/You came first|1 of 4/).count()).toBe(0);
    await checkWidth(finalist, 'desk-no-champion');
  });
});

describeWith(['chromium'], 'an arena', () => {
  test('offers a break during a match and on its result', async () => {
    const { cup, as } = await openDesk(2, { format: 'arena' });
    const [board] = (await cup.ask('start')).unfinished;
    const page = await as(cup.players[0], `m/${board.match}`);
    await page.getByRole('button', { name: 'Take a break' }).waitFor();
    await checkWidth(page, 'arena-match');
    await agree(page, 'Take a break');
    await shows(page, 'On a break after this match');
    await cup.players[1].send('tournament:leave', { id: cup.id });
    await cup.play(board, 0);
    await press(page, 'I’m back: pair me');
    await press(page, 'Take a break');
    await shows(page, 'You are on a break');
  });
});
