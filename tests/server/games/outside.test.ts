import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { whyNotJson } from '../../../server/core/games/plain-json.ts';
import { DAY_MS, HOUR_MS } from '../../../shared/time.ts';
import { scratchFolder } from '../../support/cleanup.ts';
import { twoPlayers } from '../../support/duel.ts';
import { ACTIONS, writeGame } from '../../support/outside-games.ts';
import { codeOf, startDuel } from '../../support/player.ts';
import { emptyStore, runCli } from '../../support/processes.ts';
import { startPushService } from '../../support/push.ts';
import { serve, startSite } from '../../support/site.ts';
import { describeOnBothStores } from '../../support/suites.ts';
import { organise } from '../../support/tournament.ts';
import { eventually } from '../../support/waiting.ts';

/** `first` is to act. */
async function duelOn(site, request = {}) {
  const players = await twoPlayers(site);
  const id = await startDuel(...players, { game: 'nim', ...request });
  const [first, second] = players[0].view(id).seats[0].toAct ? players : players.toReversed();
  return { id, first, second };
}

/** The two take turns. */
async function play({ id, first, second }, ...actions) {
  for (const [index, action] of actions.entries()) {
    const player = index % 2 ? second : first;
    await player.ask('match:watch', { id });
    expect(await player.act(id, action)).toMatchObject({ ok: true });
  }
  return first.ask('match:watch', { id });
}

const faultsOf = (site) =>
  site.logs.map((line) => JSON.parse(line)).filter(({ msg }) => msg === 'A game failed');
const nimSite = (fields = '', kind = 'sqlite') => startSite(kind, { GAMES: writeGame(fields) });

describeOnBothStores('a game from outside', (kind) => {
  test('is played, rated and replayed by its views alone', async () => {
    const site = await nimSite('', kind);
    expect((await site.api('games')).games.at(-1)).toMatchObject({
      id: 'nim',
      names: { en: 'Nim' },
      hasBot: false,
      presets: { standard: { options: {}, clock: { initialMs: 600_000 } } },
    });
    const duel = await duelOn(site);
    const { id, first, second } = duel;
    expect(await codeOf(second.act(id, 1))).toBe('wrong_turn');
    expect((await first.act(id, { take: 9 })).error).toMatchObject({
      code: 'illegal_move',
      reason: 'Take 1 to 3.',
    });
    for (const action of [null, Buffer.from('1')])
      expect(await codeOf(first.act(id, action))).toBe('bad_request');
    for (const more of [{ opponent: 'bot' }, { options: { left: 1 } }])
      expect(await codeOf(first.send('match:create', { game: 'nim', ...more }))).toBe('bad_request');

    const end = await play(duel, 1, 2, 2);
    expect(end).toMatchObject({ turn: 3, rated: true, result: { winner: end.you, reason: 'last' } });
    expect(end.result.ratings[end.you].after).toBeGreaterThan(1500);
    const replay = await site.api(`matches/${id}/replay`);
    expect([replay.log, replay.views]).toEqual([[], [5, 4, 2, 0].map((left) => ({ left }))]);
    expect(JSON.stringify([replay, first.frames, second.frames])).not.toContain('under the table');
  });

  test('a new version upgrades a match in play once, and never plays its log', async () => {
    const site = await nimSite('', kind);
    const duel = await duelOn(site);
    await play(duel, 1, 1);
    await site.stop();
    const GAMES = writeGame(`
      version: 3,
      upgrade: ({ left, next }, from) => ({ pile: left * 10 + from, next }),
      start: ({ opener }) => ({ pile: 50, next: opener }),
      act: ({ pile }, seat, take) => ({ pile: pile - take, next: 1 - seat }),
      outcome: ({ pile, next }) => (pile <= 0 ? { winner: 1 - next, reason: 'last' } : null),
      view: ({ pile }) => ({ pile }),`);
    const later = await serve({ ...site.env, GAMES });
    const again = async () => ({
      ...duel,
      first: await duel.first.again(),
      second: await duel.second.again(),
    });
    expect(await play(await again(), 1, 1)).toMatchObject({ state: { pile: 29 }, turn: 4 });
    await later.restart();
    expect((await play(await again(), 29)).result).toMatchObject({ reason: 'last' });
    expect((await later.api(`matches/${duel.id}/replay`)).views).toEqual([{ pile: 0 }]);
  });

  test('its matches are kept, exported and imported while it is not listed', async () => {
    const site = await nimSite('', kind);
    const [over, running] = [await duelOn(site), await duelOn(site)];
    await play(over, 2, 3);
    await play(running, 1, 1);
    await site.stop();
    const without = await serve({ ...site.env, GAMES: '' });
    expect((await without.api(`matches/${over.id}`)).match).toMatchObject({ state: null, status: 'over' });
    expect((await without.api(`matches/${running.id}`)).error.message).toMatch(/does not have/);
    const file = join(scratchFolder(), 'site.jsonl');
    await without.command(['export', file]);

    const other = await emptyStore(kind);
    expect(await runCli(['import', file], other)).toMatchObject({ code: 0 });
    const moved = await serve({ ...other, GAMES: site.env.GAMES });
    const [first, second] = await Promise.all(
      [running.first, running.second].map((each) => each.again(moved.url)),
    );
    expect((await play({ id: running.id, first, second }, 3)).result).toMatchObject({ reason: 'last' });
    expect((await moved.api(`matches/${over.id}/replay`)).views).toHaveLength(3);
  });

  test('the time for which it is not listed is charged to nobody', async () => {
    const site = await nimSite('', kind);
    const [unasked, asked] = [await duelOn(site), await duelOn(site, { clock: { daysPerMove: 1 } })];
    for (const duel of [unasked, asked]) await play(duel, 1, 1);
    for (const { first, second } of [unasked, asked]) [first, second].forEach((player) => player.close());
    await site.stop();
    const without = await serve({ ...site.env, GAMES: '' });
    expect((await without.api(`matches/${asked.id}`)).error).toMatchObject({
      code: 'not_found',
      reason: 'game_unavailable',
    });
    await without.skip(23 * HOUR_MS);
    // Its timer has fired, and found no game.
    await eventually(() => without.logs.some((line) => line.includes(unasked.id)));
    await without.stop();

    const back = await serve(site.env);
    const matchOf = async ({ id }) => (await back.api(`matches/${id}`)).match;
    const leftMs = async (duel) => (await matchOf(duel)).seats.find(({ toAct }) => toAct).clockMs;
    expect(await leftMs(unasked)).toBeGreaterThan(300_000);
    expect(await leftMs(asked)).toBeGreaterThan(23 * HOUR_MS);
    await back.skip(HOUR_MS);
    expect((await matchOf(unasked)).result).toMatchObject({ reason: 'timeout' });
  });
});

test('a failed upgrade keeps the match for a mended one, which may find it decided', async () => {
  const site = await nimSite();
  const duel = await duelOn(site);
  await play(duel, 1, 1);
  await site.stop();
  const broken = await serve({ ...site.env, GAMES: writeGame('version: 2, upgrade: (state) => state.a.b') });
  expect((await broken.api(`matches/${duel.id}`)).error.message).toMatch(/upgrade has failed/);
  expect(faultsOf(broken)[0].problem).toMatch(/^upgrade threw TypeError/);
  await broken.stop();
  const mended = await serve({
    ...site.env,
    GAMES: writeGame('version: 2, upgrade: (s) => ({ ...s, left: 0 })'),
  });
  expect((await mended.api(`matches/${duel.id}`)).match.result).toMatchObject({ reason: 'last' });
});

test('a fault in any function is internal, is explained in the log, and changes nothing', async () => {
  const site = await nimSite(`
    act(state, seat, action) {
      if (action === 1) return base.act(state, seat, action);
      state.left = 1;
      if (action === 'throw') throw new RangeError('no such stick');
      const odd = { map: new Map(), nan: NaN, hole: Array(1), big: 'x'.repeat(300_000), loop: state };
      if (action === 'async') return Promise.reject(new Error('late'));
      return action === 'nothing' ? undefined : Object.assign(state, { fail: action, odd: odd[action] });
    },
    toAct: (state) => ({ seats: [2], nobody: [] })[state.fail] ?? base.toAct(state),
    outcome: (state) => ({ winner: { winner: 'me' }, aborted: { winner: 0, reason: 'aborted' } })[state.fail] ?? base.outcome(state),
    view: (state, seat) => (state.fail === 'view' && seat === null ? state.a.b : base.view(state)),`);
  const duel = await duelOn(site);
  const before = duel.first.view(duel.id);
  const problems = {
    throw: 'act threw RangeError: no such stick',
    map: 'state.odd is a Map',
    nan: 'state.odd is NaN',
    hole: 'state.odd[0] is undefined',
    loop: 'state.odd holds itself',
    big: 'the most is 256 KB',
    async: 'must not be async',
    nothing: 'act must return the state',
    seats: 'toAct must return a list of seats',
    nobody: 'toAct gave no seat',
    winner: 'outcome must return null or',
    aborted: 'only the site may give',
    view: 'view threw TypeError',
  };
  for (const [action, problem] of Object.entries(problems)) {
    const { error } = await duel.first.act(duel.id, action);
    expect(error).toEqual({ code: 'internal', message: expect.not.stringContaining(problem) });
    expect(faultsOf(site).at(-1)).toMatchObject({ game: 'nim', problem: expect.stringContaining(problem) });
  }
  expect(faultsOf(site)[0].stack[0]).toMatch(/game\.mjs:\d+/);
  expect(await play(duel, 1)).toMatchObject({ version: before.version + 1, state: { left: 4 } });
});

test('a game that cannot start, show its end or run its bot hurts no other match', async () => {
  const GAMES = [
    writeGame("id: 'dud', start() { throw new Error('dud'); }"),
    writeGame(
      "view: (state, seat, { over }) => (over ? state.a.b : base.view(state)), bot() { throw 'shy'; }",
    ),
  ].join(', ');
  const site = await startSite('sqlite', { GAMES });
  const [ada, ming] = await twoPlayers(site);
  expect(
    await codeOf(
      ada
        .send('match:create', { game: 'dud' })
        .then(({ match }) => ming.send('match:join', { invite: match.invite })),
    ),
  ).toBe('internal');
  for (const player of [ada, ming]) await player.ask('queue:join', { game: 'dud' });
  await eventually(async () => (await site.api('queue')).queues.length === 0);

  const duel = await duelOn(site);
  await play(duel, 1, 1);
  expect(await duel.first.ask('match:resign', { id: duel.id })).toMatchObject({
    state: null,
    status: 'over',
  });

  await ada.ask('match:create', { game: 'nim', opponent: 'bot', opener: 1 });
  await eventually(() => faultsOf(site).some(({ problem }) => problem === 'bot threw shy'));
  const { id } = await ada.ask('match:create', { game: 'gomoku', opponent: 'bot', level: 'easy', opener: 1 });
  await ada.sees(id, (view) => view.turn > 0);
  expect(site.logs.join()).not.toContain('worker_failed');
});

test('it has challenges, slow play, draws, rematches, and notifications that name it', async () => {
  const service = await startPushService();
  const GAMES = writeGame("name: { en: 'Nim', 'zh-Hans': '尼姆' }");
  const site = await startSite('sqlite', { GAMES, ...service.settings });
  const players = await twoPlayers(site);
  const [ada, ming] = players;
  const phone = await service.subscribe(ming, 'zh-CN');
  const { id } = await ada.ask('match:create', {
    game: 'nim',
    challenge: ming.id,
    clock: { daysPerMove: 2 },
  });
  expect(await phone.gets(1)).toMatchObject({ kind: 'challenge', body: expect.stringMatching(/^尼姆 · /) });
  const [first, second] = (await ming.ask('match:accept', { id })).seats[0].toAct
    ? players
    : players.toReversed();
  await play({ id, first, second }, 1, 1);
  await ada.ask('match:draw', { id, offer: true });
  expect((await ming.ask('match:draw', { id, offer: true })).result).toMatchObject({
    winner: null,
    reason: 'agreed',
  });

  await ada.ask('match:rematch', { id });
  const { next } = (await ming.ask('match:rematch', { id })).rematch;
  expect((await play({ id: next, first: second, second: first }, 1, 1)).state).toEqual({ left: 3 });
  await site.skip(2 * DAY_MS + 60_000);
  const { result, you } = await first.sees(next, (view) => view.result);
  expect(result).toMatchObject({ winner: you, reason: 'timeout' });
});

test.each([
  ['cannot start', () => writeGame("start() { throw new Error('dud'); }"), 'start threw Error: dud'],
  ['is no longer listed', () => '', 'it is no longer listed in GAMES'],
])(
  'a tournament whose game %s is logged once, hurts no other, and can be ended',
  async (_, games, problem) => {
    const before = await nimSite();
    const cup = await organise(before, 2, { game: 'nim' });
    await before.stop();
    const site = await serve({ ...before.env, GAMES: games() });
    await cup.reconnect(site);
    await cup.ask('start');
    await eventually(() => faultsOf(site).length > 0);

    const other = await organise(site, 2, { format: 'knockout' });
    await other.ask('start');
    await site.skip(5000);
    await other.play((await other.seated())[0], 0);
    await site.skip(5000);
    await other.reaches(({ status }) => status === 'over');
    await cup.ask('finish');
    await cup.reaches(({ status, playing }) => status === 'over' && playing === 0);
    expect(faultsOf(site)).toMatchObject([{ game: 'nim', tournament: cup.id, problem }]);
  },
);

test('only a listed action reaches act, in any order of keys, and the bot picks among them', async () => {
  const site = await nimSite(`
    actions: () => [{ type: 'take', count: 1 }],
    act: (state, seat, { count }) => ({ ...state, left: state.left - count, next: 1 - seat }),`);
  const ada = await site.connect();
  const { id } = await ada.ask('match:create', { game: 'nim', opponent: 'bot', opener: 0 });
  expect(await codeOf(ada.act(id, { type: 'take', count: 5 }))).toBe('illegal_move');
  await ada.act(id, { count: 1, type: 'take' });
  await ada.sees(id, (view) => view.state.left === 3);
});

test('while both may act the turn stays, and a bot, built in or on the site, takes all its actions', async () => {
  const site = await nimSite(`
    start: () => ({ made: [0, 0] }),
    toAct: ({ made }) => [0, 1].filter((seat) => made[seat] < 3),
    act: (state, seat) => (state.made[seat]++, state),
    outcome: ({ made }) => (made[0] + made[1] === 6 ? { winner: null, reason: 'done' } : null),
    view: (state) => state,
    actions: () => ['step'],`);
  const ada = await site.connect();
  const own = await ada.ask('match:create', { game: 'nim', opponent: 'bot' });
  const invited = await ada.ask('match:create', { game: 'nim' });
  const flags = [
    '--url',
    site.url,
    '--invite',
    invited.invite,
    '--token-file',
    join(scratchFolder(), 'token'),
  ];
  const running = runCli(['bot', 'nim', 'easy', ...flags], { GAMES: site.env.GAMES });
  for (const { id } of [own, invited]) {
    expect(await ada.sees(id, (view) => view.state?.made[1] === 3)).toMatchObject({ turn: 0 });
    for (const turn of [1, 2, 3]) expect((await ada.act(id, 'step')).match.turn).toBe(turn);
  }
  expect(await running).toMatchObject({ code: 0 });
});

test('a win before the other seat has moved stands, unrated', async () => {
  const site = await nimSite('start: ({ opener }) => ({ left: 1, next: opener })');
  const end = await play(await duelOn(site), 1);
  expect(end).toMatchObject({ rated: false, result: { winner: end.you, reason: 'last' } });
});

test('chance differs by match and by action, and a replay after a restart draws the same', async () => {
  const site = await nimSite(`
    start: (setup) => ({ ...base.start(setup), drawn: [setup.random()] }),
    act: (state, seat, take, { random }) => ({ ...base.act(state, seat, take), drawn: [...state.drawn, random(), random()] }),
    view: ({ drawn }) => drawn,`);
  const ends = [await play(await duelOn(site), 2, 3), await play(await duelOn(site), 2, 3)];
  const drawn = ends.flatMap(({ state }) => state);
  expect(new Set(drawn.filter((each) => each >= 0 && each < 1)).size).toBe(10);
  await site.restart();
  expect((await site.api(`matches/${ends[0].id}/replay`)).views[1]).toEqual(ends[0].state.slice(0, 3));
});

test('only the web files in a screen’s folder are served', async () => {
  const folder = writeGame();
  for (const name of ['notes.txt', 'page.html', '.hidden.js', 'style.css'])
    writeFileSync(join(folder, 'screen', name), '');
  symlinkSync(join(folder, 'game.mjs'), join(folder, 'screen/rules.js'));
  const site = await startSite('sqlite', { GAMES: folder, PUBLIC_URL: 'http://example.test/club/' });
  const { screen } = (await site.api('games')).games.at(-1);
  const statusOf = async (path) => (await fetch(site.url + path)).status;
  expect([await statusOf(screen), await statusOf('games/nim/style.css')]).toEqual([200, 200]);
  for (const path of [
    'notes.txt',
    'page.html',
    '.hidden.js',
    'rules.js',
    '..%2Fgame.mjs',
    '%00.js',
    'none.js',
  ])
    expect([path, await statusOf(`games/nim/${path}`)]).toEqual([path, 404]);
});

test('a module that cannot be used stops the start, with one line that names the field', async () => {
  const causes = {
    'view: undefined': 'view must be a function',
    "id: 'My Game'": 'id must be up to 32',
    "id: 'gomoku'": 'id is "gomoku", which another game has',
    'name: {}': 'name must be',
    "screen: './screen/main.js'": 'screen must be a file’s URL',
    "screen: new URL('./none.js', import.meta.url)": 'screen must be a file, and there is none at',
    'screen: new URL(import.meta.url)': 'holds the rules of nim',
    'presets: { big: 3 }': 'presets.big must be an object',
    'clock: { initialMs: 60 }': 'clock.initialMs must be a whole number of milliseconds',
    'version: 1.5': 'version must be a whole number',
    'bot: true': 'bot must be a function',
    'name: nobody': 'does not load: ReferenceError: nobody is not defined (at file:',
  };
  const refusalOf = (env) => startSite('sqlite', env).catch(({ message }) => message);
  for (const [fields, cause] of Object.entries(causes)) {
    const message = await refusalOf({ GAMES: writeGame(fields) });
    expect([message.includes('\n'), message]).toEqual([false, expect.stringContaining(cause)]);
  }
  const GAMES = writeGame();
  for (const [setting, what] of [
    ['DATA_DIR', 'the data'],
    ['BACKUP_DIR', 'the backups'],
  ])
    expect(await refusalOf({ GAMES, [setting]: join(GAMES, 'screen/deep/down') })).toContain(`holds ${what}`);
  expect(await refusalOf({ GAMES: 'no-such-game' })).toMatch(/no file, folder or installed package/);
});

test('GAMES takes a module, a folder and a package, as people type them', async () => {
  const cwd = scratchFolder();
  const folders = ['my game', 'node_modules/@club/nim'].map((name) => join(cwd, name));
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  writeGame(ACTIONS, { folder: folders[0] });
  writeGame(`${ACTIONS} id: 'packed'`, { folder: folders[1] });
  writeFileSync(
    join(folders[1], 'package.json'),
    '{ "name": "@club/nim", "exports": { "import": "./game.mjs" } }',
  );
  const GAMES = ' my game/ , "./my game/game.mjs"，@club/nim, node_modules/@club/nim,';
  const { stdout } = await runCli(
    ['spar', 'packed', 'easy', 'hard', '--games', '4', '--json'],
    { GAMES },
    { cwd },
  );
  expect(JSON.parse(stdout).games).toBe(4);
});

test('whatever passes as JSON comes back from it the same', () => {
  const anything = fc.anything({ withMap: true, withDate: true, withBigInt: true, withSparseArray: true });
  const withoutLoss = (value) => JSON.parse(JSON.stringify(value));
  // JSON has no minus zero, and leaves out a property that is undefined.
  const normal = (value) =>
    Array.isArray(value)
      ? Array.from(value, normal)
      : value?.constructor?.name === 'Object'
        ? Object.entries(value).flatMap(([key, part]) => (part === undefined ? [] : [[key, normal(part)]]))
        : value === 0
          ? 0
          : value;
  fc.assert(
    fc.property(anything, (value) => {
      if (!whyNotJson(value)) expect(normal(withoutLoss(value))).toEqual(normal(value));
    }),
    { seed: 31, numRuns: 300 },
  );
  fc.assert(
    fc.property(fc.jsonValue(), (value) => !whyNotJson(value)),
    { seed: 31 },
  );
});
