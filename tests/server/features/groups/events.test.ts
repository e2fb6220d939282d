import fc from 'fast-check';
import { removeExpired } from '../../../../server/features/backup/retention.ts';
import { NEW_SEASON } from '../../../../server/features/groups/records.ts';
import { recount, withTablePoints } from '../../../../server/features/groups/table.ts';
import { DAY_MS } from '../../../../shared/time.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { guess } from '../../../support/duel.ts';
import { askGroup, openClass, openClub } from '../../../support/groups.ts';
import { bearer, codeOf } from '../../../support/player.ts';
import { runCli } from '../../../support/processes.ts';
import { tomorrow, tryCodes } from '../../../support/race.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite, twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { askTournament } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const rowsOf = ({ table }) => table.map(({ name, rank, points, played }) => [rank, name, points, played]);
const inboxReaches = (player, fits) => eventually(() => player.events('inbox:update').some(fits));
const wasDismissed = (player, topic, id) =>
  eventually(() => player.events('unfollowed').some((each) => each.topic === topic && each.id === id));

describeOnBothStores('a club', (kind) => {
  test('tells its members of an event, which only they see and enter, under their names in the club', async () => {
    const { site, far, ming: stranger } = await twoOnSite(kind);
    const club = await openClub(site, ['Ann', 'ann']);
    const [ann, other] = await Promise.all(club.players.map((player) => player.again(far.url)));
    const [annId, otherId] = club.players.map(({ member }) => member);
    expect(await far.api(`groups/code/${club.code}`)).toMatchObject({ group: { kind: 'club' }, members: [] });
    expect((await far.api(`tournaments/code/${club.code}`)).error.code).toBe('not_found');
    expect(await askGroup(ann, 'join', { code: club.code })).toMatchObject({
      you: annId,
      members: [{ name: 'Ann' }, { name: 'ann 2' }],
    });
    await ann.ask('inbox:watch');

    const { id, code } = await club.hold();
    expect(code).toBeUndefined();
    await inboxReaches(ann, ({ events: [event] }) => event?.tournament.id === id && event.entry === null);
    await eventually(() => ann.events('group:update').at(-1)?.events[0]?.id === id);
    for (const name of ['watch', 'join'])
      expect(await codeOf(stranger.send(`tournament:${name}`, { id, code: club.code }))).toBe('not_found');
    expect(await codeOf(club.leader.send('tournament:join', { id }))).toBe('forbidden');
    const request = { name: 'Mine', format: 'swiss', game: 'bulls', group: club.id };
    expect(await codeOf(ann.send('tournament:create', request))).toBe('forbidden');
    expect(await codeOf(stranger.send('tournament:create', request))).toBe('not_found');
    for (const more of [{ listed: true }, { roster: ['Zoe'] }])
      expect(await codeOf(club.leader.send('tournament:create', { ...request, ...more }))).toBe(
        'bad_request',
      );

    const { you } = await askTournament(ann, 'join', { id, name: 'Somebody else' });
    expect(you).toMatchObject({ entrant: annId, name: 'Ann' });
    await inboxReaches(ann, ({ events: [event] }) => event?.entry === 'active');
    await askTournament(other, 'join', { id });
    for (const name of ['swap', 'release', 'enrol', 'rename']) {
      const payload = { id, entrant: annId, other: otherId, names: ['Zoe'], name: 'Zoe' };
      expect((await club.leader.send(`tournament:${name}`, payload)).error).toMatchObject({
        reason: 'group',
      });
    }

    await other.ask('player:rename', { name: 'Bo' });
    await club.ask('rename', { member: annId, name: 'Annie' });
    await ann.ask('player:rename', { name: 'Rude' });
    const standings = () => ann.events('tournament:update').at(-1)?.standings;
    await eventually(() => `${standings()?.map(({ name }) => name)}` === 'Annie,Bo');
    expect((await club.view()).members.map(({ name }) => name)).toEqual(['Annie', 'Bo']);

    await askGroup(other, 'watch', { id: club.id });
    await club.ask('remove', { member: otherId });
    await Promise.all([wasDismissed(other, 'tournament', id), wasDismissed(other, 'group', club.id)]);
    await eventually(() => standings()[1].status === 'removed');
    expect(await codeOf(other.send('tournament:watch', { id }))).toBe('not_found');
    expect(await other.send('tournament:mine')).toMatchObject({ tournaments: [] });
    expect(await askGroup(ann, 'leave', { id: club.id })).toMatchObject({ you: null, members: [] });
    expect(await ann.send('group:mine')).toMatchObject({ groups: [] });
    await eventually(() => ann.events('inbox:update').at(-1).events.length === 0);
  });

  test('keeps a table that follows corrections and deletions, and its past seasons', async () => {
    const site = await startSite(kind);
    const club = await openClub(site, ['Ann', 'Bo', 'Cy', 'Di']);
    const [ann, bo, cy] = club.players;
    const first = await club.play([ann, bo]);
    const second = await club.play([cy, bo]);
    expect(rowsOf(await club.view(bo))).toEqual([
      [1, 'Ann', 2, 1],
      [1, 'Bo', 2, 2],
      [1, 'Cy', 2, 1],
    ]);

    await askTournament(club.leader, 'decide', { id: first.id, round: 1, board: 1, winner: bo.member });
    expect(rowsOf(await club.reaches(({ table }) => table[0].name === 'Bo'))).toEqual([
      [1, 'Bo', 3, 2],
      [2, 'Cy', 2, 1],
      [3, 'Ann', 1, 1],
    ]);
    await club.ask('season', { actionId: 'once' });
    expect(await club.ask('season', { actionId: 'once' })).toMatchObject({
      season: 2,
      table: [],
      seasons: [{ season: 1, podium: [{ name: 'Bo' }, { name: 'Cy' }, { name: 'Ann' }] }],
    });

    await club.play([ann, cy]);
    await askTournament(club.leader, 'delete', { id: second.id });
    expect(rowsOf(await site.api(`groups/${club.id}/seasons/1`, ann))).toEqual([
      [1, 'Bo', 2, 1],
      [2, 'Ann', 1, 1],
    ]);
    expect(rowsOf(await club.view())).toEqual([
      [1, 'Ann', 2, 1],
      [2, 'Cy', 1, 1],
    ]);
    expect((await site.api(`groups/${club.id}/progress`, club.leader)).total).toBe(2);
  });
});

test('progress outlives the matches, and goes through an export to the other kind of store', async () => {
  const site = await startSite();
  const names = ['=1+1', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'Absent'];
  const school = await openClass(site, names);
  const pupils = await Promise.all(names.slice(0, -1).map((name) => school.signIn(name)));
  const event = await school.play(pupils, { name: '@Week, 1' });
  const { table } = await school.view();
  expect(table.map(({ rank, points }) => `${rank}:${points}`).join(' ')).toBe(
    '1:5 1:5 1:5 1:5 5:1 5:1 5:1 5:1',
  );
  const last = pupils.at(-1);
  expect((await school.view(last)).table).toEqual([...table.slice(0, 5), table[7]]);

  await removeExpired(site.app, Date.now() + 400 * DAY_MS, 30, new AbortController().signal);
  expect((await site.api(`tournaments/${event.id}`, school.leader)).error.code).toBe('not_found');
  const copy = await startSite('redis');
  await copy.stop();
  await runCli(['import', '-'], copy.env, { input: await site.command(['export', '-']) });
  await copy.restart();

  expect((await copy.api(`groups/${school.id}`, school.leader)).group).toEqual(await school.view());
  expect(await copy.api(`groups/${school.id}/progress`, await school.signIn('=1+1', copy))).toEqual({
    members: [{ member: pupils[0].member, name: '=1+1' }],
    total: 1,
    events: [
      {
        ...{ id: event.id, name: '@Week, 1', format: 'swiss', game: 'bulls', season: 1, players: 8 },
        preset: 'standard',
        endedAt: expect.any(String),
        results: [
          {
            member: pupils[0].member,
            rank: 1,
            points: 1,
            tablePoints: 5,
            solved: 1,
            tried: 1,
            meanTries: 1,
            contradictions: 0,
          },
        ],
      },
    ],
  });
  const csv = (as, query = '') =>
    fetch(`${copy.url}api/groups/${school.id}/progress.csv${query}`, bearer(as));
  const lines = (await (await csv(school.leader)).text())
    .split('\r\n')
    .map((line) => line.replace(/^[\d-]+,/, ''));
  expect([lines[0], lines[1], lines[8], lines[9]]).toEqual([
    'date,season,event,name,rank,points,points in the table,secrets solved,mean tries,guesses already ruled out',
    `1,"'@Week, 1",'=1+1,1,1,5,1,1,0`,
    `1,"'@Week, 1",H,5,0,1,0,,0`,
    `1,"'@Week, 1",Absent,,,,,,`,
  ]);
  expect(await (await csv(school.leader, '?lang=zh-Hant')).text()).toMatch(/^日期,/);
  expect((await csv(last)).status).toBe(403);
});

test('homework counts those who guessed, with their tries and the guesses that a clue had ruled out', async () => {
  const site = await startSite();
  const school = await openClass(site, ['Ann', 'Bo', 'Cy']);
  const pupils = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => school.signIn(name)));
  const closesAt = new Date(Date.now() + DAY_MS).toISOString();
  const { id } = await school.hold({ format: 'race', secrets: ['0123'], closesAt });
  for (const [index, codes] of [['4567', '7654', '0123'], ['0123'], []].entries()) {
    await askTournament(pupils[index], 'join', { id });
    const match = await pupils[index].ask('tournament:play', { id });
    for (const code of codes) await pupils[index].act(match.id, guess(code));
  }
  await askTournament(school.leader, 'finish', { id });
  await school.reaches(({ table }) => table.length > 0);
  expect((await site.api(`groups/${school.id}/progress`, school.leader)).events[0].results).toMatchObject([
    { member: pupils[1].member, rank: 1, tablePoints: 2, solved: 1, meanTries: 1, contradictions: 0 },
    { member: pupils[0].member, rank: 2, tablePoints: 1, solved: 1, meanTries: 3, contradictions: 1 },
  ]);
});

test('homework counts a match that has gone for its age, and one that closing it cuts short', async () => {
  const site = await startSite();
  const school = await openClass(site, ['Ann', 'Bo']);
  const pupils = await Promise.all(['Ann', 'Bo'].map((name) => school.signIn(name)));
  const { id } = await school.hold({ format: 'race', secrets: ['0123'], closesAt: tomorrow() });
  for (const [index, codes] of [
    ['4567', '0123'],
    ['4567', '7654'],
  ].entries()) {
    await askTournament(pupils[index], 'join', { id });
    await tryCodes(pupils[index], (await pupils[index].ask('tournament:play', { id })).id, codes);
  }
  const removed = await removeExpired(site.app, Date.now() + 40 * DAY_MS, 30, new AbortController().signal);
  expect(removed.matches).toBe(1);
  await askTournament(school.leader, 'finish', { id });
  await school.reaches(({ table }) => table.length > 0);
  expect((await site.api(`groups/${school.id}/progress`, school.leader)).events[0].results).toMatchObject([
    { member: pupils[0].member, tablePoints: 2, tried: 1, solved: 1, meanTries: 2 },
    { member: pupils[1].member, tablePoints: 1, tried: 1, solved: 0, meanTries: null, contradictions: 1 },
  ]);
});

test('a removed member can be put back, and one who joins the club again gets no second go', async () => {
  const club = await openClub(await startSite('sqlite', { RATE_LIMIT: 'off' }), ['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = club.players;
  const { id } = await club.hold({ format: 'race', secrets: ['0123', '4567'], closesAt: tomorrow() });
  const join = (player) => player.send('tournament:join', { id });
  const release = ({ member }) => club.leader.send('tournament:release', { id, entrant: member });
  for (const player of club.players) await join(player);
  for (const player of [ann, bo])
    await tryCodes(player, (await player.ask('tournament:play', { id })).id, ['0123']);

  await askTournament(club.leader, 'remove', { id, entrant: ann.member });
  expect((await join(ann)).error.reason).toBe('removed');
  expect([(await release(ann)).ok, (await release(ann)).ok]).toEqual([true, true]);
  expect((await join(ann)).tournament.you).toMatchObject({
    entrant: ann.member,
    status: 'active',
    points: 10,
  });
  expect((await ann.ask('tournament:play', { id })).tournament.round).toBe(2);

  for (const player of [bo, cy]) await askGroup(player, 'leave', { id: club.id });
  await askGroup(bo, 'join', { code: club.code });
  const { you } = await askGroup(cy, 'join', { code: club.code });
  await eventually(async () => (await join(bo)).error?.reason === 'removed');
  expect((await release(bo)).error.reason).toBe('not_member');
  expect((await join(cy)).tournament.you).toMatchObject({ entrant: you, status: 'active' });
  expect((await cy.ask('tournament:play', { id })).tournament.round).toBe(1);
});

test('an admin who hands over or deletes another’s group is in the audit list, and a leader is not', async () => {
  const site = await startSite();
  const [admin, heir] = [await connectAdmin(site), await site.connect()];
  const [school, club] = [await openClass(site, ['Ann']), await openClub(site, [])];
  await club.ask('hand-over', { player: heir.id });
  for (let times = 0; times < 2; times++)
    await askGroup(admin, 'hand-over', { id: school.id, player: admin.id });
  for (const { id } of [school, club]) await admin.ask('group:delete', { id });
  const entries = (await admin.send('admin:audit')).entries.filter(({ action }) => action.endsWith('-group'));
  expect(entries.map(({ by, action, player, details }) => [by.id, action, player.id, details])).toEqual([
    [admin.id, 'delete-group', heir.id, { group: club.id }],
    [admin.id, 'hand-over-group', admin.id, { group: school.id }],
  ]);
});

test('a group may have 20 unfinished events, apart from its leader’s own', async () => {
  let now = 0;
  const club = await openClub(await startSite('sqlite', {}, { limitClock: () => (now += 60_000) }), []);
  const events = [];
  while (events.length < 20) events.push(await club.hold());
  await expect(club.hold()).rejects.toThrow('20 unfinished events');
  await club.hold({ group: undefined });
  await askTournament(club.leader, 'finish', { id: events[0].id });
  await club.hold();
});

test('nobody in a group is removed as a guest who never played', async () => {
  const site = await startSite();
  const [school, club, guest] = [
    await openClass(site, ['Ann']),
    await openClub(site, ['Bo']),
    await site.connect(),
  ];
  const heir = await site.connect();
  await club.ask('hand-over', { player: heir.id });
  await removeExpired(site.app, Date.now() + 400 * DAY_MS, 30, new AbortController().signal);
  await expect(guest.again()).rejects.toMatchObject({ data: { code: 'unknown_token' } });
  await Promise.all([
    school.signIn('Ann'),
    ...[school.leader, heir, ...club.players].map((each) => each.again()),
  ]);
});

test('a command that deletes a pupil erases their name, even while no server runs', async () => {
  const site = await startSite();
  const ada = await (await openClass(site, ['Pupil Ada', 'Pupil Ben'])).signIn('Pupil Ada');
  await site.stop();
  await site.command(['delete-player', ada.id]);
  expect([...new Set((await site.command(['export', '-'])).match(/Pupil \w+/g))]).toEqual(['Pupil Ben']);
});

test('a new leader runs the events, and the old one no longer sees them', async () => {
  const site = await startSite();
  const club = await openClub(site, ['Ann']);
  const [ann] = club.players;
  const { id } = await club.hold();
  await askTournament(ann, 'watch', { id });
  expect(await club.refusal('hand-over', { player: 'nobody' })).toMatchObject({ code: 'not_found' });
  const farewell = await club.ask('hand-over', { player: ann.member });
  expect([farewell.leader, farewell.code]).toEqual([false, undefined]);
  await Promise.all([club.leader, ann].map((player) => wasDismissed(player, 'tournament', id)));
  await wasDismissed(club.leader, 'group', club.id);
  await eventually(() => ann.events('group:update').at(-1)?.code === club.code);
  expect(await codeOf(club.leader.send('tournament:finish', { id }))).toBe('not_found');
  expect(await askTournament(ann, 'finish', { id })).toMatchObject({ status: 'over', organiser: true });
});

test('a banned leader keeps their groups; a deleted one’s club passes on, and their class is erased', async () => {
  const site = await startSite();
  const school = await openClass(site, ['Pupil Ada']);
  const club = await openClub(site, ['Ann', 'Bo'], school.leader);
  const [ann, bo] = club.players;
  for (const { id } of [school.leader, ann]) await site.command(['ban', id]);
  await club.reaches(({ members }) => members.length === 1, bo);
  const ada = await school.signIn('Pupil Ada');

  await site.command(['delete-player', school.leader.id]);
  await club.reaches(({ leader }) => leader, bo);
  await eventually(() => ada.socket.disconnected);
  await expect(school.signIn('Pupil Ada')).rejects.toMatchObject({ data: { reason: 'no_such_pupil' } });
});

test('the table is the sum of the events’ points, however often they are corrected', () => {
  const ranks = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 6 });
  const resultsOf = (drawn) =>
    withTablePoints(
      drawn.map((rank, index) => ({ member: `m${index}`, rank })).sort((a, b) => a.rank - b.rank),
    );
  const property = fc.property(fc.array(fc.tuple(fc.nat(3), ranks)), (steps) => {
    const events = new Map();
    let season = NEW_SEASON;
    for (const [event, drawn] of steps) {
      season = recount(season, resultsOf(events.get(event) ?? []), resultsOf(drawn));
      events.set(event, drawn);
    }
    const expected = {};
    for (const drawn of events.values())
      drawn.forEach((rank, index) => {
        const total = (expected[`m${index}`] ??= { member: `m${index}`, points: 0, played: 0 });
        total.points += 1 + drawn.filter((other) => other > rank).length;
        total.played++;
      });
    expect(Object.fromEntries(season.totals.map((total) => [total.member, total]))).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});
