import fc from 'fast-check';
import { transact } from '../../../../server/core/store/draft.ts';
import { readRecord } from '../../../../server/core/store/records.ts';
import { nextWeeklyDate } from '../../../../server/features/groups/weekly-time.ts';
import { PLAYER } from '../../../../server/features/players/player-record.ts';
import { TOURNAMENT } from '../../../../server/features/tournaments/records.ts';
import { DAY_MS, HOUR_MS } from '../../../../shared/time.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { openClass, openClub, skipDate } from '../../../support/groups.ts';
import { startReceiver } from '../../../support/receiver.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite, twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { askTournament } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const WEEK_MS = 7 * DAY_MS;
const iso = (date: number) => new Date(date).toISOString();
const inAnHour = () => Math.floor((Date.now() + HOUR_MS) / 60_000) * 60_000;
const weekly = (start: number) => ({ repeat: 'weekly', startsAt: iso(start), timeZone: 'Asia/Taipei' });
const startsOf = ({ events }) => events.map(({ startsAt }) => startsAt);

describeOnBothStores('a weekly event', (kind) => {
  test('makes one next, like itself, leaves out weeks of downtime, and does not pile up', async () => {
    const { site, far, skip } = await twoOnSite(kind);
    const club = await openClub(site, []);
    const start = inAnHour();
    const settings = { name: 'Tuesday', format: 'arena', game: 'gomoku', minutes: 45, showUpMs: 90_000 };
    const first = await club.hold({ ...settings, ...weekly(start) });
    async function pass(ms) {
      skipDate([site, far], ms);
      await skip(5000);
    }

    await pass(HOUR_MS);
    const { events } = await club.reaches((view) => view.events.length > 1);
    expect(startsOf({ events })).toEqual([iso(start), iso(start + WEEK_MS)]);
    const { tournament: second } = await site.api(`tournaments/${events[1].id}`, club.leader);
    const { options, clock, preset } = first;
    expect(second).toMatchObject({ ...settings, options, clock, preset, ...weekly(start + WEEK_MS) });

    await pass(5 * WEEK_MS + 2 * DAY_MS);
    const later = await club.reaches((view) =>
      view.events.every(({ startsAt }) => startsAt > second.startsAt),
    );
    expect(startsOf(later)).toEqual([iso(start + 6 * WEEK_MS)]);
  });
});

test('deleting the one that waits stops it, and finishing one early does not', async () => {
  const site = await startSite();
  const club = await openClub(site, []);
  const start = inAnHour();
  const deleted = await club.hold({ name: 'Deleted', ...weekly(start) });
  const finished = await club.hold({ name: 'Finished', ...weekly(start) });
  await askTournament(club.leader, 'delete', { id: deleted.id });
  await askTournament(club.leader, 'finish', { id: finished.id });
  skipDate([site], HOUR_MS);
  await site.skip(5000);
  const { events } = await club.reaches((view) => view.events.length > 1);
  expect(events.map(({ name, status }) => `${name} ${status}`)).toEqual(['Finished open', 'Finished over']);
});

test('the next of a club’s announced event is announced while its maker is an admin, and a class’s never is', async () => {
  const chat = await startReceiver();
  const site = await startSite('sqlite', { WEBHOOK_URL: `${chat.origin}/hook` });
  const admin = await connectAdmin(site);
  await expect((await openClass(site, [], admin)).hold({ announce: true })).rejects.toThrow(
    'cannot be announced',
  );
  const start = inAnHour();
  const club = await openClub(site, [], admin);
  await club.hold({ announce: true, ...weekly(start) });
  skipDate([site], HOUR_MS);
  await site.skip(5000);
  const posts = () => chat.posts.map(({ body }) => JSON.parse(body));
  const next = await eventually(() =>
    posts().find(({ tournament }) => tournament.startsAt === iso(start + WEEK_MS)),
  );
  expect(next.event).toBe('tournament.created');

  const { store } = site.app;
  await transact(store, (draft) => draft.update(PLAYER, admin.id, (player) => ({ ...player, admin: false })));
  skipDate([site], WEEK_MS);
  await site.skip(5000);
  const isThird = ({ startsAt }) => startsAt === iso(start + 2 * WEEK_MS);
  const third = (await club.reaches(({ events }) => events.some(isThird))).events.find(isThird);
  expect((await readRecord(store, TOURNAMENT, third.id)).announce).toBeFalsy();
});

test('a weekly event that cannot be is refused with the cause', async () => {
  const club = await openClub(await startSite(), []);
  for (const [more, cause] of [
    [{ group: undefined }, 'Give its group'],
    [{ startsAt: undefined }, 'needs startsAt'],
    [{ timeZone: undefined }, 'needs startsAt and a timeZone'],
    [{ timeZone: 'Mars/Olympus' }, 'no IANA time zone'],
    [{ format: 'race', secrets: ['0123'] }, 'neither secrets nor closesAt'],
  ])
    await expect(club.hold({ ...weekly(inAnHour()), ...more })).rejects.toThrow(cause);
  expect((await club.hold({ ...weekly(inAnHour()), timeZone: ' america/new york' })).timeZone).toBe(
    'America/New_York',
  );
});

test('every week has one start, at the first one’s local time, unless the clocks skip that', () => {
  const zones = [
    'Europe/Berlin',
    'America/New_York',
    'Australia/Lord_Howe',
    'America/Santiago',
    'Asia/Kathmandu',
  ];
  const formats = Object.fromEntries(
    zones.map((timeZone) => [
      timeZone,
      new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' }),
    ]),
  );
  const quarters = fc.nat(365 * 96).map((count) => Date.UTC(2027, 0, 1) + count * 15 * 60_000);
  const property = fc.property(fc.constantFrom(...zones), quarters, (timeZone, firstDate) => {
    /** What the clock on the wall reads, as a number. */
    const local = (date) => Date.parse(`${formats[timeZone].format(date).replace(' ', 'T')}Z`);
    let dueDate = firstDate;
    for (let week = 1; week <= 53; week++) {
      dueDate = nextWeeklyDate({ firstDate, dueDate }, timeZone, dueDate);
      const wanted = local(firstDate) + week * WEEK_MS;
      // The first moment at which the clock has reached that time.
      expect([local(dueDate - 1000) < wanted, local(dueDate) >= wanted]).toEqual([true, true]);
    }
  });
  const examples = [
    // Sundays at 02:30, which is skipped in spring, and in Berlin comes twice in autumn.
    ['Europe/Berlin', Date.parse('2027-01-03T02:30+01:00')],
    ['America/New_York', Date.parse('2027-01-03T02:30-05:00')],
    ['America/New_York', Date.parse('2027-01-03T01:30-05:00')],
    ['America/Santiago', Date.parse('2027-01-03T00:00-03:00')],
  ];
  fc.assert(property, { seed: 1, numRuns: 20, examples });
});
