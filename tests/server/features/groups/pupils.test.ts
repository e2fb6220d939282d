import { connect } from '../../../../client/sdk/index.ts';
import { DAY_MS, HOUR_MS } from '../../../../shared/time.ts';
import { onCleanup } from '../../../support/cleanup.ts';
import { DAILY, learnSecret, solveIn } from '../../../support/daily.ts';
import { guess, hostWins } from '../../../support/duel.ts';
import { askGroup, beat, openClass, skipDate } from '../../../support/groups.ts';
import { codeOf } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite, twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const NAMES = ['Pupil Ada', 'Pupil Ben', '王小明'];
const wrong = ({ pin, ...auth }) => ({ ...auth, pin: pin === '0000' ? '0001' : '0000' });
const reasonOf = (connecting) =>
  connecting.then(
    () => 'welcome',
    ({ data }) => `${data.code} ${data.reason}`,
  );
const closed = (player) => eventually(() => player.socket.disconnected);
const namesIn = ({ seats }) => seats.map(({ player }) => player?.name);

describeOnBothStores('a pupil', (kind) => {
  test('is the same player on every device and server, until a new PIN signs them out everywhere', async () => {
    const { site, far } = await twoOnSite(kind);
    const school = await openClass(site, NAMES);
    const auth = school.authOf('Pupil Ada');
    expect(school.members).toEqual(
      NAMES.map((name) => ({ member: expect.any(String), name, pin: expect.stringMatching(/^\d{4}$/) })),
    );
    const typedCode = school.code.toUpperCase().replace(/^..../, '$& ');
    expect(await far.api(`groups/code/${typedCode}`)).toEqual({
      group: { id: school.id, name: 'Year 7B', kind: 'class' },
      members: school.members.map(({ member, name }) => ({ member, name })),
    });

    const fullWidth = auth.pin.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
    const devices = [
      await site.connect(auth),
      await far.connect({ ...auth, group: typedCode, pin: fullWidth }),
    ];
    expect(devices[1].welcome).toMatchObject({
      player: { id: devices[0].id, name: 'Pupil Ada' },
      named: true,
      pupil: { group: school.id, member: auth.member },
    });

    const reset = { member: auth.member, actionId: 'new PIN' };
    const [{ pin }] = (await school.ask('reset', reset)).members;
    for (const device of devices) {
      await closed(device);
      expect(await reasonOf(device.again())).toBe('unknown_token signed_out');
    }
    expect(await reasonOf(far.connect(auth))).toBe('unknown_token wrong_pin');
    const back = await far.connect({ ...auth, pin });

    expect((await school.ask('reset', reset)).members[0].pin).toBe(pin);

    const { code } = await school.ask('reset', { actionId: 'new code' });
    expect((await school.ask('reset', { actionId: 'new code' })).code).toBe(code);
    expect(await reasonOf(far.connect({ ...auth, pin }))).toBe('unknown_token no_such_pupil');
    expect((await far.connect({ ...auth, pin, group: code })).id).toBe(devices[0].id);
    await back.ask('player:sign-out');
    expect(await reasonOf(back.again())).toBe('unknown_token signed_out');
  });

  test('is locked by ten wrong PINs in a day, however they come, until the leader unlocks', async () => {
    const { site, far } = await twoOnSite(kind, { RATE_LIMIT: 'off' });
    const school = await openClass(site, NAMES);
    const [ada, ben] = NAMES.map(school.authOf);
    const tries = (count, auth) =>
      Promise.all(
        Array.from({ length: count }, (_, index) => reasonOf([site, far][index % 2].connect(auth))),
      );

    const answers = await tries(16, wrong(ada));
    expect(answers.filter((each) => each === 'unknown_token wrong_pin')).toHaveLength(9);
    expect(await tries(2, ada)).toEqual(['unknown_token locked', 'unknown_token locked']);
    await eventually(() => school.leader.events('group:update').at(-1)?.members[0].locked);

    await tries(9, wrong(ben));
    skipDate([site, far], DAY_MS);
    await tries(9, wrong(ben));
    expect(await tries(1, ben)).toEqual(['welcome']);
    expect(await tries(1, ada)).toEqual(['unknown_token locked']);
    expect((await school.ask('unlock')).members).toEqual(school.members);
    expect([...(await tries(1, wrong(ada))), ...(await tries(1, ada))]).toEqual([
      'unknown_token wrong_pin',
      'welcome',
    ]);
  });

  test('who is removed is erased, and a deleted class leaves nothing', async () => {
    const site = await startSite(kind);
    const school = await openClass(site, NAMES);
    const [ada, ben] = [await school.signIn(NAMES[0]), await school.signIn(NAMES[1])];
    await school.play([ben, ada]);
    expect(await site.command(['export', '-'])).toContain('Pupil Ada');

    const { members, table } = await school.ask('remove', { member: ada.member });
    expect(await site.command(['export', '-'])).not.toContain('Pupil Ada');
    expect(members.map(({ name }) => name)).toEqual(NAMES.slice(1));
    expect(table).toEqual([{ member: ben.member, name: 'Pupil Ben', rank: 1, points: 2, played: 1 }]);
    await closed(ada);
    expect(await reasonOf(ada.again())).toBe('unknown_token deleted');
    expect(await school.refusal('remove', { member: ada.member })).toBeUndefined();

    await school.hold();
    await school.ask('season');
    await school.leader.ask('group:delete', { id: school.id });
    await closed(ben);
    await eventually(
      async () => !/Pupil|王小明|Year 7B|Week|"group/.test(await site.command(['export', '-'])),
    );
    expect((await site.api(`groups/code/${school.code}`)).error.code).toBe('not_found');
  });
});

test('a pupil’s sign-in ends after two idle hours, connected or not, and using it puts that off', async () => {
  const site = await startSite();
  const school = await openClass(site, NAMES);
  const [busy, idle, away] = await Promise.all(NAMES.map((name) => school.signIn(name)));
  away.close();
  const seenAt = async () => (await busy.send('player:account')).account.devices[0].seenAt;
  const before = await seenAt();
  skipDate([site], 1.5 * HOUR_MS);
  await idle.ask('inbox:watch');
  await busy.ask('queue:leave');
  await eventually(async () => (await seenAt()) > before);

  skipDate([site], 0.5 * HOUR_MS);
  await closed(idle);
  for (const each of [idle, away]) expect(await reasonOf(each.again())).toBe('unknown_token signed_out');
  expect((await site.api(`groups/${school.id}`, away)).error.code).toBe('unknown_token');
  expect(await reasonOf(busy.again())).toBe('welcome');
  expect(await reasonOf(school.leader.again())).toBe('welcome');
});

test('a pupil cannot change who they are, or make what a stranger could join', async () => {
  const site = await startSite();
  const school = await openClass(site, NAMES);
  const ada = await school.signIn('Pupil Ada');
  const cup = await organise(site, 0, { listed: true });
  const club = await askGroup(cup.organiser, 'create', { name: 'Club', kind: 'club' });
  for (const [name, payload] of Object.entries({
    'player:rename': { name: 'Me' },
    'player:delete': {},
    'player:recovery': {},
    'player:transfer': {},
    'admin:claim': { code: 'any' },
    'group:create': { name: 'Mine', kind: 'club' },
    'group:join': { code: club.code },
    'tournament:create': { name: 'Mine', format: 'swiss', game: 'bulls' },
    'tournament:join': { code: cup.code, name: 'Me' },
    'match:create': { game: 'bulls', open: true },
  }))
    expect([name, (await ada.send(name, payload)).error]).toMatchObject([
      name,
      { code: 'forbidden', reason: 'pupil' },
    ]);
  for (const name of ['leave', 'unlock', 'reset', 'season', 'delete'])
    expect([name, (await school.refusal(name, {}, ada)).code]).toEqual([name, 'forbidden']);
  expect(await school.refusal('hand-over', { player: ada.id })).toMatchObject({ reason: 'pupil' });
  expect(await codeOf(cup.organiser.send('group:join', { code: school.code }))).toBe('forbidden');
  expect((await ada.send('player:account')).account.hasSomethingToLose).toBe(false);
  expect((await school.leader.send('player:account')).account.hasSomethingToLose).toBe(true);
});

test('a pupil meets only classmates and bots', async () => {
  const site = await startSite();
  const school = await openClass(site, NAMES);
  const [ada, ben] = [await school.signIn(NAMES[0]), await school.signIn(NAMES[1])];
  const others = [school.leader, await (await openClass(site, ['Zoe'])).signIn('Zoe')];
  const duel = { game: 'bulls' };
  for (const other of others) {
    for (const [host, guest] of [
      [ada, other],
      [other, ada],
    ]) {
      const { id, invite } = await host.ask('match:create', duel);
      expect(await codeOf(guest.send('match:join', { invite }))).toBe('forbidden');
      expect(await codeOf(host.send('match:create', { ...duel, challenge: guest.id }))).toBe('forbidden');
      await host.ask('match:resign', { id });
    }
  }
  const open = await school.leader.ask('match:create', { ...duel, open: true });
  expect(await codeOf(ada.send('match:accept', { id: open.id }))).toBe('forbidden');

  for (const player of [ada, ...others]) await player.ask('queue:join', duel);
  expect((await site.api('queue')).queues).toMatchObject([{ waiting: 1 }]);
  await ben.ask('queue:join', duel);
  const { id } = await eventually(() => ada.events('queue:matched')[0]);
  const match = await ada.ask('match:watch', { id });
  expect([namesIn(match).sort(), match.listed]).toEqual([NAMES.slice(0, 2), false]);
  expect(others.flatMap((other) => other.events('queue:matched'))).toEqual([]);
  expect((await ada.ask('match:create', { ...duel, opponent: 'bot' })).status).toBe('playing');
});

test('a pupil challenges a classmate by their member id, and alone finds their own matches and practice', async () => {
  const site = await startSite();
  const school = await openClass(site, NAMES);
  const [ada, ben, ming] = await Promise.all(NAMES.map((name) => school.signIn(name)));
  const zoe = await (await openClass(site, ['Zoe'])).signIn('Zoe');
  const challenge = { game: 'bulls', challenge: ben.member };
  for (const other of [zoe, school.leader])
    expect(await codeOf(other.send('match:create', challenge))).toBe('not_found');
  const { id, challenged } = await ada.ask('match:create', challenge);
  expect(challenged.name).toBe('Pupil Ben');
  await ben.ask('match:accept', { id });
  await beat(id, ada, ben);
  const solo = await ada.ask('match:create', { game: 'bulls', opponent: 'none' });
  await ada.act(solo.id, guess('0123'));
  await ada.send('match:resign', { id: solo.id });

  const own = async (as) => (await site.api('matches/in-class', as)).matches;
  expect((await own(ada)).map((match) => match.id).sort()).toEqual([solo.id, id].sort());
  expect((await own(ben)).map((match) => namesIn(match))).toEqual([NAMES.slice(0, 2)]);
  const practice = async (as) => Object.keys((await site.api(`players/${ada.id}/practice`, as)).games);
  expect(await practice(ada)).toEqual(['bulls']);
  for (const other of [ming, school.leader, undefined])
    expect([await own(other), await practice(other)]).toEqual([[], []]);
});

test('a pupil’s name shows to their class and its leader, and they are on no list', async () => {
  const site = await startSite();
  const school = await openClass(site, NAMES);
  const [ada, ben, ming] = await Promise.all(NAMES.map((name) => school.signIn(name)));
  const stranger = await site.connect();
  const id = await hostWins(ada, ben, { game: 'bulls', listed: true });
  for (const insider of [ming, school.leader])
    expect(namesIn(await insider.ask('match:watch', { id }))).toEqual(NAMES.slice(0, 2));
  const madeUp = namesIn(await stranger.ask('match:watch', { id }));
  expect(madeUp).toEqual([expect.stringMatching(/^\w+ \w+ \d\d$/), expect.stringMatching(/^\w+ \w+ \d\d$/)]);

  await school.ask('rename', { member: ada.member, name: 'Pupil Adele' });
  await ming.sees(id, (view) => namesIn(view)[0] === 'Pupil Adele');
  await ada.ask('match:rematch', { id });
  const { next } = (await ben.ask('match:rematch', { id })).rematch;
  expect((await ben.ask('match:watch', { id: next })).listed).toBe(false);
  await ada.ask('match:create', { game: 'bulls', challenge: ming.id });
  expect(namesIn((await ming.send('inbox:watch')).inbox.challenges[0])[0]).toBe('Pupil Adele');

  const secret = await learnSecret(stranger);
  await solveIn(ada, (await ada.ask('match:create', DAILY)).id, secret, 1);
  const withBot = await ada.ask('match:create', { game: 'bulls', opponent: 'bot', listed: true });
  await ada.act(withBot.id, { type: 'secret', code: '0123' });
  await ada.sees(withBot.id, ({ turn }) => turn > 0);
  await ada.ask('match:resign', { id: withBot.id });
  const lists = [
    ...['matches/live', 'matches/recent', 'leaderboards/bulls', 'daily', 'players/bot-medium/matches'],
    ...[`players/${ada.id}/matches`, `players/${ada.id}/opponents`],
  ];
  for (const path of lists) {
    const { matches, entries, opponents } = await site.api(path);
    expect([path, matches ?? entries ?? opponents]).toEqual([path, []]);
  }
  expect(await site.api(`players/${ada.id}`)).toEqual({
    player: { id: ada.id, name: madeUp[0], bot: false },
    ratings: {},
    points: {},
  });
  const dailyFor = async (asker) => (await site.api(`daily?player=${ada.id}`, asker)).own;
  expect(await dailyFor(ada)).toMatchObject({ status: 'solved', streak: 1 });
  for (const other of [undefined, stranger, ben]) expect(await dailyFor(other)).toBeNull();
  expect(JSON.stringify(stranger.frames)).not.toContain('Pupil');
});

test('a class list is taken whole or not at all, and holds 500', async () => {
  const site = await startSite();
  const numbered = (from, count) => Array.from({ length: count }, (_, index) => `P${from + index}`);
  const school = await openClass(site, numbered(0, 49));
  for (let from = 49; from < 499; from += 50) await school.ask('enrol', { names: numbered(from, 50) });
  const create = (request) =>
    school.leader.send('group:create', { name: 'Year 8', kind: 'class', ...request });
  expect((await create({ roster: ['Ann', ' ann '] })).error).toMatchObject({ reason: 'taken' });
  expect((await create({ roster: ['Ann', ''] })).error.message).toMatch(/^Name 2 of the list/);
  expect((await create({ kind: 'club', roster: ['Ann'] })).error.code).toBe('bad_request');
  expect((await create({ actionId: 'once' })).group.id).toBe((await create({ actionId: 'once' })).group.id);
  expect(await school.refusal('enrol', { names: numbered(499, 2) })).toMatchObject({ reason: 'full' });
  expect((await school.ask('enrol', { names: numbered(490, 10) })).members).toHaveLength(500);
  const [{ member }] = school.members;
  expect(await school.refusal('rename', { member, name: 'p1' })).toMatchObject({ reason: 'taken' });
});

test('the client signs a pupil in, follows the class and its event, and stays that pupil after a restart', async () => {
  const site = await startSite();
  const school = await openClass(site, NAMES);
  const auth = school.authOf('Pupil Ada');
  await expect(connect({ url: site.url, ...wrong(auth) })).rejects.toMatchObject({
    refusal: { reason: 'wrong_pin' },
  });
  const client = await connect({ url: site.url, ...auth });
  onCleanup(() => client.close());
  const seen = [];
  client.follow('group', { id: school.id }, (view) => seen.push(view));
  await eventually(() => seen.at(-1)?.value.you === auth.member);

  await site.restart();
  school.leader = await school.leader.again();
  const { id } = await school.hold();
  await eventually(() => seen.at(-1).value.events[0]?.id === id);
  expect((await client.request('tournament:join', { id })).tournament.you.name).toBe('Pupil Ada');
  await askTournament(school.leader, 'delete', { id });
  await eventually(() => seen.at(-1).value.events.length === 0);
});
