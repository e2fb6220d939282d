import { adminCode } from '../support/admin.ts';
import { openClass, openClub } from '../support/groups.ts';
import { startDuel } from '../support/player.ts';
import { organiseRace, seatOf, tryCodes } from '../support/race.ts';
import { organise } from '../support/tournament.ts';
import { busySite } from './busy-site.ts';

/** The `busySite`, where Ada is also an admin, an organiser and a teacher. Gives each visitor's paths. */
export async function mainScreens() {
  const { site, ada, names, paths } = await busySite();
  // No match may end on time while the pages are looked at.
  const now = site.app.time.now();
  site.app.time.now = () => now;
  await ada.ask('admin:claim', { code: await adminCode(site) });
  const rival = await site.connect({ name: 'Ben' });
  const gomoku = await startDuel(ada, rival, { game: 'gomoku' });
  const snake = await startDuel(ada, rival, { game: 'snake' });

  const [open, cup, over] = [
    await organise(site, 2, {}, ada),
    await organise(site, 5, {}, ada),
    await organise(site, 2, { rounds: 1 }, ada),
  ];
  for (const each of [cup, over]) {
    await each.ask('start');
    await each.play((await each.seated())[0], each === cup ? null : 0);
  }
  await over.reaches(({ status }) => status === 'over');

  const race = await organiseRace(site, 3, { minutes: 60 });
  await race.ask('start');
  const [racer] = race.players;
  const run = await seatOf(racer);
  await tryCodes(racer, run, ['0123']);

  const school = await openClass(site, ['Ben', 'Cleo'], ada);
  await school.play([await school.signIn('Ben'), await school.signIn('Cleo')]);
  const club = await openClub(site, ['Ben'], ada);
  const tabs = ['overview', 'players', 'members', 'tournaments', 'site', 'audit'];

  return {
    site,
    /** What people typed, which no catalogue holds */
    names: [
      ...names,
      racer.welcome.player.name,
      'Ben',
      'Cleo',
      'Cup',
      'Organiser',
      'Year 7B',
      'Tuesday Club',
      'Week',
    ],
    visitors: [
      {
        token: ada.welcome.token,
        paths: {
          ...paths,
          gomoku: `m/${gomoku}`,
          snake: `m/${snake}`,
          daily: 'daily',
          ...Object.fromEntries(['bulls', 'gomoku', 'snake'].map((game) => [`help-${game}`, `help/${game}`])),
          analysis: 'analysis/gomoku',
          'tournament-form': 'organise',
          'desk-open': `t/${open.id}`,
          desk: `t/${cup.id}`,
          projector: `t/${cup.id}/screen`,
          podium: `t/${over.id}`,
          'new-group': 'groups',
          class: `g/${school.id}`,
          ...Object.fromEntries(
            ['cards', 'progress', 'manage'].map((part) => [part, `g/${school.id}/${part}`]),
          ),
          club: `g/${club.id}`,
          ...Object.fromEntries(tabs.map((tab) => [`admin-${tab}`, `admin?tab=${tab}`])),
        },
      },
      {
        token: racer.welcome.token,
        paths: {
          'first-home': '',
          race: `t/${race.id}`,
          racing: `m/${run}`,
          'race-projector': `t/${race.id}/screen`,
          'class-door': `join/${school.code}`,
        },
      },
    ],
  };
}

/** Goes to a page without loading the site again, by way of one that is plainly another. */
export async function turnTo(page, path: string) {
  const go = (to: string) =>
    page.evaluate((address) => {
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
    }, to);
  await go('nowhere');
  await page.waitForFunction(() => document.querySelector('main > .narrow > .centred > h1 + p + a'));
  const heading = await page.locator('h1').elementHandle();
  await go(path || './');
  await page.waitForFunction(
    (old) => !old.isConnected && document.querySelector('h1') && !document.querySelector('.loading'),
    heading,
  );
}
