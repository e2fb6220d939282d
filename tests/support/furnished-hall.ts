import { guess, playRound, secret, SECRETS } from './duel.ts';
import { eventually } from './waiting.ts';

/** Adds to a furnished site one of everything that format 2 brought, and gives what is needed to find it again. */
export async function furnishHall(site, { tokens }) {
  const [ada, ming] = await Promise.all(tokens.map((token) => site.connect({ token })));
  const [teacher, pest] = await Promise.all(['王老师', 'Pest'].map((name) => site.connect({ name })));
  // A guest who never took a seat would be removed from the fixtures in time.
  await pest.ask('match:create', { game: 'gomoku' });
  await teacher.ask('admin:claim', {
    code: /admin#(\S+)/.exec(await site.command(['admin']))[1],
  });
  await teacher.ask('admin:site', { name: '棋社', notice: 'Cup on Friday' });
  await ada.ask('player:report', { id: pest.id, reason: 'name' });
  await ada.ask('player:block', { id: pest.id, blocked: true });
  const { key } = await ming.send('player:recovery');
  const challenge = await ming.ask('match:create', {
    game: 'gomoku',
    preset: 'renju',
    challenge: ada.id,
    clock: { daysPerMove: 3 },
  });
  const daily = await ada.ask('match:create', { game: 'bulls', opponent: 'none', daily: true });
  await ada.act(daily.id, guess('0123'));
  await ada.ask('match:resign', { id: daily.id });

  const request = {
    name: '七年级',
    format: 'swiss',
    game: 'bulls',
    rounds: 2,
    pauseMs: null,
    roster: ['甲', '乙', '丙'],
  };
  const { id, code } = (await teacher.send('tournament:create', request)).tournament;
  const { roster } = await site.api(`tournaments/code/${code}`);
  for (const [index, pupil] of [ada, ming].entries())
    await pupil.ask('tournament:join', { code, entrant: roster[index].entrant });
  await teacher.ask('tournament:start', { id });
  const match = (await eventually(() => ada.events('tournament:paired')[0])).id;
  for (const pupil of [ada, ming]) await pupil.ask('match:watch', { id: match });
  await playRound(match, [ada, ming], SECRETS.map(secret));
  await playRound(match, [ada, ming], [guess(SECRETS[1]), guess('0123')]);
  await eventually(
    async () => (await site.api(`tournaments/${id}/standings`, teacher)).entries[0].points === 1,
  );

  const paths = [
    `tournaments/${id}/standings`,
    `tournaments/${id}/rounds/1`,
    `players/${ada.id}/versus/${ming.id}`,
  ];
  const face = Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await site.api(path, teacher)])),
  );
  return {
    admin: teacher.welcome.token,
    key,
    pest: pest.id,
    challenge: challenge.id,
    tournament: id,
    code,
    face,
    day: daily.daily,
  };
}

/** All of that is still there, and the tournament goes on. */
export async function expectHall(site, { tokens, players }, hall) {
  const [ada, teacher] = await Promise.all([tokens[0], hall.admin].map((token) => site.connect({ token })));
  // Format 2 gave a rank to those who never came.
  const asToday = (name, field) =>
    name === 'online' ? undefined : field?.status === 'unclaimed' ? { ...field, rank: null } : field;
  for (const [path, answer] of Object.entries(hall.face))
    expect(await site.api(path, teacher)).toMatchObject(JSON.parse(JSON.stringify(answer, asToday)));
  const [{ match }] = hall.face[`tournaments/${hall.tournament}/rounds/1`].boards;
  for (const path of [`tournaments/${hall.tournament}`, `matches/${match}`])
    expect([(await site.api(path)).error?.code, (await site.api(path, ada)).error]).toEqual([
      'not_found',
      undefined,
    ]);
  expect(await site.api('site')).toMatchObject({ name: '棋社', notice: 'Cup on Friday' });
  expect((await site.connect({ recovery: hall.key })).id).toBe(players[1]);
  expect((await ada.send('inbox:watch')).inbox).toMatchObject({
    challenges: [{ id: hall.challenge }],
    blocked: [hall.pest],
  });
  expect((await teacher.send('admin:players', { list: 'admins' })).players).toMatchObject([
    { id: teacher.id },
  ]);
  expect((await teacher.send('tournament:next', { id: hall.tournament, round: 2 })).tournament.code).toBe(
    hall.code,
  );
  await eventually(() => ada.events('tournament:paired').length > 0);
}

/** What retention removes in time, so that a fixture cannot be asked for it. */
export async function expectRecentHall(site, hall) {
  const teacher = await site.connect({ token: hall.admin });
  expect((await teacher.send('admin:players', { list: 'reported' })).players).toMatchObject([
    { id: hall.pest },
  ]);
  expect(await site.api(`daily?day=${hall.day}`)).toMatchObject({ played: 1, solved: 0 });
}
