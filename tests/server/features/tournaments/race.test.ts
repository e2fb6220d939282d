import { PAGES } from '../../../../shared/protocol/pages.ts';
import { ROUTES } from '../../../../shared/protocol/routes.ts';
import { DAY_MS } from '../../../../shared/time.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { skipDays } from '../../../support/daily.ts';
import { guess } from '../../../support/duel.ts';
import { skipDate } from '../../../support/groups.ts';
import { bearer, codeOf } from '../../../support/player.ts';
import { organiseRace, RACE_SECRETS, seatOf, tomorrow, tryCodes } from '../../../support/race.ts';
import { test, testAlone, testOnBothStores } from '../../../support/side-by-side.ts';
import { serve, startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { askTournament } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const [FIRST, SECOND] = RACE_SECRETS;
const MINUTE_MS = 60_000;

/** On Redis, whoever enters is on another server than the organiser. */
async function raceOn(kind, count: number, settings = {}) {
  const site = await startSite(kind, { RATE_LIMIT: 'off' });
  const far = kind === 'redis' ? await serve({ ...site.storeEnv, RATE_LIMIT: 'off' }) : site;
  const cup = await organiseRace(site, 0, settings);
  cup.site = far;
  while (cup.players.length < count) await cup.enter();
  const skip = (ms: number) => site.skip(ms).then(() => far.app.time.beat());
  return Object.assign(cup, { near: site, skip });
}

const play = (player, { id }) => player.ask('tournament:play', { id });
const pointsOf = ({ standings }) => standings.map(({ name, rank, points }) => [name, rank, points]);

async function csvOf(cup, table: string) {
  const text = await (await fetch(`${cup.site.url}api/tournaments/${cup.id}/${table}.csv`)).text();
  return text
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
}

testOnBothStores(
  'a live race shows who is close, seats a latecomer, and scores by tries and time',
  async (kind) => {
    const cup = await raceOn(kind, 3, { secrets: ['５０ ９１', '27-36'] });
    const [ann, bo, cy] = cup.players;
    expect(await cup.ask('start')).toMatchObject({ rounds: 2, minutes: 4, hasOwnSecrets: true, secrets: [] });
    const [annId, boId, cyId] = await Promise.all(cup.players.map((player) => seatOf(player)));
    expect(ann.view(annId)).toMatchObject({ race: 'live', clock: null, seats: [{ player: { name: 'P1' } }] });
    await tryCodes(cy, cyId, ['5019', '2345']);
    await tryCodes(bo, boId, ['1234', FIRST]);
    const progress = await eventually(
      () =>
        cup.organiser.events('tournament:update').findLast((view) => view.progress?.[0]?.solved)?.progress,
    );
    expect(progress).toEqual([
      { entrant: bo.entrant, name: 'P2', tries: 2, a: 4, b: 0, solved: true },
      { entrant: cy.entrant, name: 'P3', tries: 2, a: 2, b: 2, solved: false },
      { entrant: ann.entrant, name: 'P1', tries: 0, a: 0, b: 0, solved: false },
    ]);
    await cup.skip(MINUTE_MS);
    await tryCodes(ann, annId, ['1234', FIRST]);
    const late = await cup.enter('Late');
    await tryCodes(late, await seatOf(late), [FIRST]);
    expect(await cup.refusal('next', { round: 2 })).toMatchObject({ reason: 'round_runs' });
    expect(await cup.refusal('decide', { round: 1, board: 1, winner: null })).toMatchObject({
      code: 'bad_request',
    });

    await cup.skip(4 * MINUTE_MS);
    expect(await codeOf(cy.act(cyId, guess(FIRST)))).toBe('match_over');
    const between = await cup.reaches(({ secrets }) => secrets.length > 0);
    expect(between).toMatchObject({ secrets: [FIRST], endsInMs: null, playing: 0, canCorrect: false });
    expect(pointsOf(between)).toEqual([
      ['Late', 1, 10],
      ['P2', 2, 9],
      ['P1', 3, 9],
      ['P3', 4, 0],
    ]);
    expect((await cy.sees(cyId, ({ state }) => state.secrets[0] === FIRST)).result.reason).toBe('timeout');

    await cup.ask('next', { round: 2 });
    for (const player of cup.players) await tryCodes(player, await seatOf(player, 2), [SECOND]);
    const end = await cup.reaches(({ status }) => status === 'over');
    expect(end).toMatchObject({ secrets: RACE_SECRETS, hasWinner: true });
    const ms = bo.events('tournament:paired').reduce((sum, { id }) => sum + bo.view(id).result.ms, 0);
    const race = { finished: 2, solved: 2, tries: 3 };
    expect(await cup.rowOf(bo)).toMatchObject({ points: 19, tiebreaks: { ms }, race });
    const standings = await csvOf(cup, 'standings');
    expect(
      standings
        .find((row) => row[1] === 'P2')
        .slice(2)
        .join(),
    ).toBe(`19,${ms},2,2,3,active`);
    expect((await csvOf(cup, 'matches')).find((row) => row.at(-1) === cyId).join()).toBe(
      `1,P3,0,0,2,${cy.view(cyId).result.ms},played,${cyId}`,
    );
    expect(bo.view(boId).result).toMatchObject({ winner: 0, points: 0 });
    expect((await cup.site.api('records/bulls/standard')).entries).toEqual([]);
  },
);

testOnBothStores(
  'a self-paced race gives each their own rounds, with no idle limit, until it closes',
  async (kind) => {
    const closesAt = new Date(Date.now() + 30 * DAY_MS).toISOString();
    const cup = await raceOn(kind, 2, { closesAt });
    const [ann, bo] = cup.players;
    expect(await cup.view()).toMatchObject({ status: 'running', closesAt, minutes: null });
    expect(await cup.refusal('play')).toMatchObject({ code: 'forbidden', reason: 'not_entered' });
    const tabs = [ann, await ann.again(), await ann.again(cup.near.url)];
    const ids = (await Promise.all(tabs.map((tab) => play(tab, cup)))).map(({ id }) => id);
    expect(new Set(ids).size).toBe(1);
    await tryCodes(ann, ids[0], ['1234', FIRST]);
    const second = await play(ann, cup);
    expect(second).toMatchObject({ race: 'self_paced', tournament: { round: 2 } });
    const slow = await play(bo, cup);
    await tryCodes(ann, second.id, [SECOND]);
    expect(await cup.refusal('play', {}, ann)).toMatchObject({ code: 'match_over', reason: 'all_played' });

    await cup.skip(10 * DAY_MS);
    expect(await play(bo, cup)).toMatchObject({ id: slow.id, status: 'playing' });
    await tryCodes(bo, slow.id, ['1234', '1243']);
    expect(await cup.view()).toMatchObject({ boards: 3, playing: 1, secrets: [] });

    for (const site of new Set([cup.site, cup.near])) skipDays(site, 31);
    expect(await cup.refusal('play', {}, bo)).toMatchObject({ code: 'match_over', reason: 'over' });
    await cup.skip(2 * MINUTE_MS);
    const end = await cup.reaches(({ secrets }) => secrets.length > 0);
    expect(end.standings).toMatchObject([
      { name: 'P1', points: 19, race: { finished: 2 } },
      { name: 'P2', points: 0, race: { finished: 0 } },
    ]);
    await bo.sees(slow.id, ({ state }) => state.secrets[0] === FIRST);
    expect((await cup.site.api(`tournaments/${cup.id}/crosstable`)).entries[1].results).toMatchObject([
      { round: 1, opponent: null, points: 0, run: { solved: false, tries: 2, timedOut: true } },
    ]);
    expect(ann.events('tournament:paired')).toEqual([]);
  },
);

test('a self-paced race takes no guess and no entrant once its date has come, though its timer is late', async () => {
  const cup = await raceOn('sqlite', 1, { closesAt: tomorrow() });
  const [[ann], late] = [cup.players, await cup.site.connect()];
  const { id } = await play(ann, cup);
  skipDate([cup.site], DAY_MS);
  expect(await codeOf(late.send('tournament:join', { code: cup.code, name: 'Late' }))).toBe('match_over');
  expect(await codeOf(ann.act(id, guess(FIRST)))).toBe('match_over');
  expect(pointsOf(await cup.reaches(({ status }) => status === 'over'))).toEqual([['P1', 1, 0]]);
});

testOnBothStores('the organiser ends a live round without waiting for those who have gone', async (kind) => {
  const cup = await raceOn(kind, 3);
  const [solver, slow, gone] = cup.players;
  expect(await cup.refusal('end-round', { round: 1 })).toMatchObject({ code: 'too_early' });
  gone.close();
  await cup.ask('start');
  const [solved, unsolved] = [await seatOf(solver), await seatOf(slow)];
  await tryCodes(solver, solved, [FIRST]);
  await tryCodes(slow, unsolved, ['1234']);
  await cup.ask('end-round', { round: 1 });
  expect(await cup.reaches(({ secrets }) => secrets.length > 0)).toMatchObject({
    status: 'running',
    secrets: [FIRST],
  });
  expect((await slow.sees(unsolved, ({ state }) => state.secrets[0] === FIRST)).result.reason).toBe(
    'timeout',
  );
  expect((await cup.boards()).map(({ kind }) => kind)).toEqual(['played', 'played', 'forfeit']);

  await cup.ask('next', { round: 2 });
  expect((await cup.ask('end-round', { round: 1 })).endsInMs).toBeGreaterThan(0);
  await tryCodes(slow, await seatOf(slow, 2), [SECOND]);
  await cup.ask('end-round', { round: 2 });
  expect(pointsOf(await cup.reaches(({ status }) => status === 'over')).at(-1)).toEqual(['P3', 3, 0]);
  const homework = await organiseRace(cup.near, 0, { closesAt: tomorrow() });
  expect(await homework.refusal('end-round', { round: 1 })).toMatchObject({ code: 'bad_request' });
});

test('settings that cannot make a race are refused by name, and drawn secrets fit the preset', async () => {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
  const cup = await organiseRace(site, 0);
  const race = { name: 'Race', format: 'race', game: 'bulls' };
  const far = new Date(Date.now() + 61 * DAY_MS).toISOString();
  for (const [settings, message] of [
    [{ secrets: ['1234', '1123'] }, /^Secret 2: A code may not repeat a digit/],
    [{ preset: 'colours', secrets: ['0016'] }, /^Secret 1: .* 0 to 5/],
    [{ secrets: [1234] }, /as a string/],
    [{ secrets: [] }, /secrets/],
    [{ preset: 'slippery' }, /slippery/],
    [{ options: { slippery: true } }, /slippery/],
    [{ game: 'snake' }, /cannot be raced/],
    [{ minutes: 61 }, /60 at most/],
    [{ clock: { initialMs: 60_000, incrementMs: 0 } }, /no clock/],
    [{ closesAt: far }, /60 days/],
    [{ closesAt: '2020-01-01T00:00Z' }, /passed/],
    [{ closesAt: tomorrow(), startsAt: tomorrow() }, /startsAt/],
    [{ format: 'swiss', secrets: ['1234'] }, /Only a race/],
  ])
    expect((await cup.refusal('create', { ...race, ...settings })).message).toMatch(message);
  expect(await cup.refusal('join', { name: 'Me' })).toMatchObject({ reason: 'own_secrets' });
  expect(await cup.refusal('start')).toMatchObject({ reason: 'too_few' });
  expect(await cup.refusal('play')).toMatchObject({ code: 'bad_request' });

  const drawn = await organiseRace(site, 1, { secrets: undefined, preset: 'colours', pauseMs: 0 });
  await drawn.ask('join', { name: 'Me' });
  await drawn.ask('start');
  const ids = [];
  for (const round of [1, 2, 3])
    for (const player of [drawn.organiser, ...drawn.players])
      ids.push((await player.ask('match:resign', { id: await seatOf(player, round) })).id);
  const { secrets, hasWinner } = await drawn.reaches(({ status }) => status === 'over');
  expect([secrets.join(' '), hasWinner]).toEqual([expect.stringMatching(/^([0-5]{4} ?){3}$/), false]);
  const shown = await Promise.all(
    ids.map(async (id) => (await site.api(`matches/${id}`)).match.state.secrets[0]),
  );
  expect(shown).toEqual(secrets.flatMap((secret) => [secret, secret]));
});

for (const pace of ['live', 'self-paced'])
  testOnBothStores(
    `a ${pace} race takes a removal, a new device, a deleted player, its end and its deletion`,
    async (kind) => {
      const cup = await raceOn(kind, 4, pace === 'live' ? {} : { closesAt: tomorrow() });
      const [removed, moved, deleted, cut] = cup.players;
      await cup.ask('start');
      const ids = [];
      for (const player of cup.players)
        ids.push(pace === 'live' ? await seatOf(player) : (await play(player, cup)).id);

      await cup.ask('remove', { entrant: removed.entrant });
      expect(await removed.sees(ids[0], ({ result }) => result)).toMatchObject({
        result: { winner: null, reason: 'forfeit' },
        state: { secrets: [null] },
      });
      await tryCodes(moved, ids[1], ['1234']);
      await cup.ask('release', { entrant: moved.entrant });
      const tablet = await cup.enter('P2');
      await eventually(async () => (await tablet.send('match:watch', { id: ids[1] })).ok);
      await eventually(() => moved.events('unfollowed').some(({ id }) => id === ids[1]));
      await tryCodes(tablet, ids[1], [FIRST]);
      await deleted.send('player:delete');
      const view = await cup.reaches(({ playing, entered }) => playing === 1 && entered === 2);
      expect(pointsOf(view)).toEqual([
        ['P2', 1, 9],
        ['P4', 2, 0],
        ['P1', null, 0],
        ['', null, 0],
      ]);
      expect(view.progress?.map(({ name }) => name)).toEqual(pace === 'live' ? ['P2', 'P4'] : undefined);

      await cup.ask('finish');
      const end = await cup.reaches(({ secrets }) => secrets.length > 0);
      expect(end).toMatchObject({
        playing: 0,
        secrets: pace === 'live' ? [FIRST] : RACE_SECRETS,
        hasWinner: true,
      });
      expect((await cut.sees(ids[3], ({ state }) => state.secrets[0] === FIRST)).result.reason).toBe(
        'timeout',
      );
      await cup.organiser.ask('tournament:delete', { id: cup.id });
      for (const id of ids) await eventually(async () => !(await cup.site.app.store.readMatch(id)));
    },
  );

test('a match that the store has lost is made again, on the same secret', async () => {
  const site = await startSite();
  for (const settings of [{}, { closesAt: tomorrow() }]) {
    const cup = await organiseRace(site, 1, settings);
    const [ann] = cup.players;
    await cup.ask('start');
    const lost = settings.closesAt ? (await play(ann, cup)).id : await seatOf(ann);
    await ann.ask('match:unwatch', { id: lost });
    await site.app.store.commit({ matches: [], removeMatches: [lost] });
    const id = settings.closesAt
      ? (await eventually(async () => (await ann.send('tournament:play', { id: cup.id })).match)).id
      : await seatOf(ann, 2);
    expect(await tryCodes(ann, id, [FIRST])).toMatchObject({
      tournament: { round: 1, board: 1 },
      result: { winner: 0 },
    });
  }
});

describeOnBothStores('a race’s secret, and another’s guess', (kind) => {
  const pace = kind === 'redis' ? 'live' : 'self-paced';
  testAlone(`are in no frame, answer or log of a ${pace} one before their time`, async () => {
    // Six digits, so that no time or id has one by chance between other characters.
    const [secret, next, ...misses] = ['509182', '273645', '346701', '346710'];
    const settings = { secrets: [secret, next], options: { length: 6, tries: 2 }, listed: true };
    const cup = await raceOn(kind, 3, {
      ...settings,
      ...(pace === 'self-paced' && { closesAt: tomorrow() }),
    });
    const [solver, failer, slow] = cup.players;
    const [admin, stranger] = [await connectAdmin(cup.near), await cup.site.connect()];
    for (const viewer of [admin, stranger]) await askTournament(viewer, 'watch', { id: cup.id });
    for (const viewer of [admin, stranger, failer])
      for (const topic of ['lobby', 'inbox']) await viewer.ask(`${topic}:watch`);
    await cup.ask('start');
    const ids = [];
    for (const player of cup.players)
      ids.push(pace === 'live' ? await seatOf(player) : (await play(player, cup)).id);
    await tryCodes(solver, ids[0], [secret]);
    expect(await tryCodes(failer, ids[1], misses)).toMatchObject({
      status: 'over',
      state: { secrets: [null] },
    });

    const usual = { game: 'bulls', preset: 'standard', format: 'psq', round: 1, code: cup.code };
    const patterns = [
      ...Object.keys(ROUTES).map((path) => `api/${path}`),
      ...PAGES.filter((page) => /^(m|t|join)\//.test(page)),
    ];
    const known = [cup.id, ids[0], ids[1]];
    const paths = new Set(
      patterns.flatMap((pattern) =>
        known.map((id) => pattern.replace(/:(\w+)/g, (_, name) => usual[name] ?? id)),
      ),
    );
    paths.add(`api/players/${solver.id}`).add(`api/players/${solver.id}/matches`);
    const codesIn = (text: string) =>
      [secret, next, ...misses].filter((code) => new RegExp(`(?<![\\w.])${code}(?!\\w)`).test(text));
    async function learntBy(viewer) {
      for (const id of ids) await viewer.send('match:watch', { id, code: cup.code });
      await viewer.send('tournament:mine');
      const answers = [];
      for (const path of paths) answers.push(await (await fetch(viewer.url + path, bearer(viewer))).text());
      return codesIn(answers.join() + JSON.stringify(viewer.frames));
    }
    for (const viewer of [cup.organiser, admin, stranger, slow]) {
      expect(await learntBy(viewer)).toEqual([]);
      expect(await codeOf(viewer.send('match:watch', { id: ids[0] }))).toBe('not_found');
    }
    expect(await learntBy(failer)).toEqual(misses);
    expect((await cup.site.api(`matches/${ids[1]}/analysis`, failer)).error.code).toBe('too_early');
    const report = () => cup.site.api(`tournaments/${cup.id}/report`);
    expect(await report()).toMatchObject({
      entrants: [{ solved: 1, meanTries: 1 }, { solved: 0, guesses: 2, contradictions: 1 }, { matches: 0 }],
      mistakes: [],
    });
    expect(codesIn([...cup.site.logs, ...cup.near.logs].join())).toEqual([]);

    await slow.ask('match:resign', { id: ids[2] });
    if (pace === 'self-paced') await cup.ask('finish');
    await failer.sees(ids[1], ({ state }) => state.secrets[0] === secret);
    expect(await learntBy(stranger)).toEqual([secret, ...(pace === 'live' ? [] : [next]), ...misses]);
    expect((await report()).mistakes).toMatchObject([{ name: 'P2', detail: { guess: misses[1] } }]);
    expect(await cup.site.api(`matches/${ids[1]}/analysis`)).toMatchObject({ seats: [[{}, {}]] });
  });
});
