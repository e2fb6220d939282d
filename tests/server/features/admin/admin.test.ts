import { join } from 'node:path';
import { beginClearing } from '../../../../server/features/admin/clearing.ts';
import { REQUESTS } from '../../../../shared/protocol/requests.ts';
import { ROUTES } from '../../../../shared/protocol/routes.ts';
import { adminCode, connectAdmin } from '../../../support/admin.ts';
import { scratchFolder } from '../../../support/cleanup.ts';
import { hostWins, openDuel, SECRETS, twoPlayers } from '../../../support/duel.ts';
import { getJson } from '../../../support/player.ts';
import { newStore, runCli, spawnServer } from '../../../support/processes.ts';
import { serve, startSite } from '../../../support/site.ts';
import { soloWin } from '../../../support/solo.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const GUARDED = Object.keys(REQUESTS).filter((name) => name.startsWith('admin:') && name !== 'admin:claim');
const refusal = (connecting) =>
  connecting.then(
    () => 'welcomed',
    ({ data }) => data,
  );
const codeOf = async (player, name, payload) => (await player.send(name, payload)).error?.code;
const names = async (admin, payload) =>
  (await admin.send('admin:players', payload)).players.map(({ name }) => name);
const actions = async (admin, payload = {}) =>
  (await admin.send('admin:audit', payload)).entries.map(
    ({ by, action }) => `${by?.name ?? 'command'} ${action}`,
  );

describeOnBothStores('the console', (kind) => {
  test('every admin request refuses a guest, a bot, a former admin and a banned admin', async () => {
    const site = await startSite(kind);
    const other = kind === 'redis' ? await serve(site.storeEnv) : site;
    const admin = await connectAdmin(site);
    const [former, banned] = [await connectAdmin(other, 'Former'), await connectAdmin(other, 'Banned')];
    const [guest, bot, target] = await Promise.all(
      [{}, { bot: true }, { name: 'Target' }].map((auth) => other.connect(auth)),
    );
    expect(await codeOf(bot, 'admin:claim', { code: await adminCode(site) })).toBe('forbidden');
    expect((await runCli(['unadmin', former.id], site.storeEnv)).stdout).toContain('is no longer an admin');
    // Written without the hint that closes their connection, so that the role check alone stands in their way.
    const [stored] = await site.app.store.read('player', [banned.id]);
    const records = [{ kind: 'player', key: banned.id, value: stored.replace('"active"', '"banned"') }];
    await site.app.store.commit({ matches: [], records });

    const payload = { id: target.id, name: 'Changed', game: 'bulls' };
    const before = await actions(admin);
    expect(GUARDED).toEqual(expect.arrayContaining(['admin:ban', 'admin:site']));
    for (const caller of [guest, bot, former, banned])
      for (const name of GUARDED)
        expect([name, await codeOf(caller, name, payload)]).toEqual([name, 'forbidden']);
    expect(await actions(admin)).toEqual(before);
    expect(await refusal(banned.again())).toMatchObject({ code: 'banned' });

    // The console has no routes, so nothing of it is to be had over HTTP.
    expect(Object.keys(ROUTES).filter((path) => path.includes('admin'))).toEqual([]);
    for (const name of GUARDED)
      expect((await getJson(site.url, `api/${name.replace(':', '/')}`)).status).toBe(404);

    for (const name of GUARDED) {
      const { id } = await site.connect();
      if (name === 'admin:unban') await admin.ask('admin:ban', { id });
      if (name === 'admin:dismiss') await guest.ask('player:report', { id, reason: 'name' });
      const { code } = name === 'admin:withdraw' ? await admin.send('admin:invite') : {};
      if (name === 'admin:expel') await admin.ask('admin:site', { access: 'members', keep: true });
      await admin.ask(name, { ...payload, id, code });
      if (name === 'admin:expel') await admin.ask('admin:site', { access: 'open' });
    }
    expect(await actions(admin, { reads: true })).toEqual(
      expect.arrayContaining(GUARDED.map((name) => name.replace('admin:', 'Host '))),
    );
  });

  test('finds players by the start of a name or by id, and lists the newest first', async () => {
    const site = await startSite(kind);
    const admin = await connectAdmin(site);
    const all = ['Ann Lee', 'ＡＮＮＡ', 'Ann', 'Joanna', 'José', '小明', '小明😀', '100%_', '[a'];
    const players = [];
    for (const name of all) players.push(await site.connect({ name }));
    const found = {
      ａｎＮ: ['Ann', 'Ann Lee', 'ＡＮＮＡ'],
      ' ann  l': ['Ann Lee'],
      jose: ['José'],
      小: ['小明', '小明😀'],
      '%': [],
      '100%': ['100%_'],
      '[': ['[a'],
      [players[3].id.toUpperCase()]: ['Joanna'],
      [`${site.url}player/${players[3].id}?x`]: ['Joanna'],
    };
    for (const [query, expected] of Object.entries(found))
      expect(await names(admin, { query })).toEqual(expected);
    expect(await admin.send('admin:players', { query: 'ann', offset: 1, limit: 1 })).toMatchObject({
      players: [{ name: 'Ann Lee', status: 'active' }],
      more: true,
    });
    expect(await names(admin, {})).toEqual([...all.toReversed(), 'Host']);

    await players[0].ask('player:rename', { name: 'Zed' });
    await players[2].ask('player:delete');
    expect(await names(admin, { query: 'ann' })).toEqual(['ＡＮＮＡ']);
    expect(await names(admin, { list: 'named', limit: 1 })).toEqual(['Zed']);
  });

  test('a reported name is renamed and banned, and is then gone from all but the console', async () => {
    const site = await startSite(kind);
    const other = kind === 'redis' ? await serve(site.storeEnv) : site;
    const admin = await connectAdmin(site);
    const [rude, ada] = [await other.connect({ name: 'Rude' }), await other.connect({ name: 'Ada' })];
    const finished = await hostWins(rude, ada, { listed: true });
    const playing = await openDuel(rude, ada);
    const { id } = rude;
    for (const reason of ['name', 'name', 'cheating'])
      await ada.ask('player:report', { id, reason, match: finished });
    expect(await codeOf(ada, 'player:report', { id: ada.id, reason: 'name' })).toBe('bad_request');
    expect(await codeOf(ada, 'player:report', { id: 'bot-easy', reason: 'name' })).toBe('not_found');
    expect((await admin.send('admin:players', { list: 'reported' })).players).toMatchObject([
      {
        id,
        reports: [
          { reason: 'cheating', match: finished },
          { reason: 'name', name: 'Rude', by: { name: 'Ada' } },
        ],
      },
    ]);
    const { overview } = await admin.send('admin:overview');
    expect(overview).toMatchObject({ online: 3, playing: 1, tournaments: 0, reported: 1 });
    expect(overview.days.map(({ matches }) => matches)).toEqual([...Array(13).fill(0), 1]);
    expect(JSON.stringify(admin.frames)).not.toMatch(new RegExp(`"(${SECRETS.join('|')})"`));

    expect(await codeOf(admin, 'admin:rename', { id, name: ' ' })).toBe('invalid_name');
    expect((await admin.send('admin:rename', { id, name: 'Renamed' })).player.reports).toMatchObject([
      { reason: 'cheating' },
    ]);
    await ada.sees(playing, ({ seats }) => seats[0].player.name === 'Renamed');
    expect(await codeOf(admin, 'admin:ban', { id: admin.id })).toBe('forbidden');
    for (let time = 0; time < 2; time++) await admin.ask('admin:ban', { id });
    await eventually(() => rude.socket.disconnected);
    const { seats } = await ada.sees(playing, (view) => view.result && view.seats[0].player.banned);
    expect(seats[0].player).toMatchObject({ id, name: '', banned: true });
    const paths = [
      `players/${id}`,
      `players/${ada.id}/matches`,
      `matches/${finished}/replay`,
      'matches/recent',
      'leaderboards/bulls',
    ];
    for (const path of paths) expect(JSON.stringify(await site.api(path))).not.toMatch(/Rude|Renamed/);
    expect(await names(admin, { list: 'banned' })).toEqual(['Renamed']);
    expect(await names(admin, { list: 'reported' })).toEqual([]);

    await runCli(['unban', id], site.storeEnv);
    expect((await rude.again()).welcome.player.name).toBe('Renamed');
    // The link and its claim may share a millisecond, so they have no fixed order.
    expect((await actions(admin)).filter((action) => action !== 'command invite-admin')).toEqual([
      'command unban',
      'Host ban',
      'Host rename',
      'Host claim',
    ]);
    await admin.ask('admin:delete', { id });
    expect(await refusal(rude.again())).toMatchObject({ code: 'unknown_token', reason: 'deleted' });
    expect(JSON.stringify(await admin.send('admin:audit'))).not.toMatch(/Rude|Renamed/);
  });

  test('a rename also replaces a name in a tournament that is like the old one or was reported, but not a roster’s', async () => {
    const site = await startSite(kind);
    const admin = await connectAdmin(site);
    const rude = await site.connect({ name: 'Rude' });
    async function enter(name: string, settings = {}) {
      const cup = await organise(site, 0, settings, admin);
      await askTournament(rude, 'join', { code: cup.code, name });
      return cup;
    }
    const cups = [
      await enter('RUDE'),
      await enter('Worse'),
      await enter('Ben'),
      await enter('Rude', { roster: ['Rude'] }),
      await enter('Rude'),
    ];
    await cups[4].enter('Polite');
    const ada = await cups[1].enter('Ada');
    await cups[1].ask('start');
    const [{ match }] = await cups[1].seated();
    await ada.ask('match:watch', { id: match });
    await ada.ask('player:report', { id: rude.id, reason: 'name', match });
    expect((await admin.send('admin:players', { query: rude.id })).players[0].reports).toMatchObject([
      { name: 'Rude', entrantName: 'Worse' },
    ]);

    for (let time = 0; time < 2; time++) await admin.ask('admin:rename', { id: rude.id, name: 'Polite' });
    const rows = await Promise.all(
      cups.map(async ({ id }) => (await askTournament(rude, 'watch', { id })).you),
    );
    expect(rows.map(({ name }) => name)).toEqual(['Polite', 'Polite', 'Ben', 'Rude', rows[4].entrant]);
    await ada.sees(match, ({ seats }) => seats.some(({ player }) => player.name === 'Polite'));
    expect((await actions(admin)).filter((action) => action === 'Host rename')).toHaveLength(1);
  });

  test('a recovery link signs the other devices out, tells them why, and voids the key', async () => {
    const site = await startSite(kind);
    const admin = await connectAdmin(site);
    const [ada, ming] = await twoPlayers(site);
    const { key } = await ada.send('player:recovery');
    const { code, expiresInMs } = await admin.send('admin:recover', { id: ada.id });
    expect(expiresInMs).toBe(24 * 3_600_000);
    const own = await ada.send('player:transfer');
    expect((await site.connect({ transfer: code })).id).toBe(ada.id);
    await eventually(() => ada.socket.disconnected);
    expect(await refusal(ada.again())).toMatchObject({ code: 'unknown_token', reason: 'recovered' });

    const early = await admin.send('admin:recover', { id: ming.id });
    await ming.ask('admin:claim', { code: await adminCode(site) });
    expect(await codeOf(admin, 'admin:recover', { id: ming.id })).toBe('forbidden');
    for (const auth of [{ recovery: key }, ...[code, own.code, early.code].map((transfer) => ({ transfer }))])
      expect(await refusal(site.connect(auth))).toMatchObject({ code: 'unknown_token' });
  });

  test('a cleared board stays as a season, once, and all of the console is in the export', async () => {
    const site = await startSite(kind);
    const admin = await connectAdmin(site);
    const [ada, ming] = await twoPlayers(site);
    await hostWins(ada, ming);
    await soloWin(ada);
    const [board, records] = await Promise.all(
      ['leaderboards/bulls', 'records/bulls/standard?sort=tries'].map((path) => site.api(path)),
    );
    expect(await codeOf(admin, 'admin:clear-board', { game: 'gomoku', preset: 'classic' })).toBe(
      'bad_request',
    );
    const clear = { game: 'bulls', actionId: 'once' };
    await eventually(async () => (await admin.send('admin:clear-board', clear)).finished);
    expect((await site.api('leaderboards/bulls')).total).toBe(0);
    await hostWins(ming, ada);
    await admin.ask('admin:clear-board', clear);
    expect((await site.api('leaderboards/bulls')).total).toBe(2);
    await runCli(['clear-board', 'bulls', 'standard', '--yes'], site.storeEnv);
    await admin.ask('admin:site', { name: 'Chess & Co', notice: 'Finals at 7' });
    await ada.ask('player:report', { id: ming.id, reason: 'stalling' });
    const { key } = await ada.send('player:recovery');

    const file = join(scratchFolder(), 'backup.jsonl');
    const { env } = await newStore('sqlite');
    await runCli(['export', file], site.storeEnv);
    expect(await runCli(['import', file], env)).toMatchObject({ code: 0 });
    const copy = await serve(env);
    const adminThere = await admin.again(copy.url);
    const { seasons } = await copy.api('seasons/bulls');
    expect(seasons.map(({ preset }) => preset)).toEqual(['standard', null]);
    const season = async (index) => (await copy.api(`seasons/bulls/${seasons[index].id}`)).season;
    expect((await season(0)).records.tries).toEqual(records.entries);
    expect((await season(1)).leaderboard).toEqual(board.entries);
    expect(await copy.api('site')).toMatchObject({ name: 'Chess & Co', notice: 'Finals at 7' });
    expect(await actions(adminThere)).toEqual(await actions(admin));
    expect(await names(adminThere, { list: 'reported' })).toEqual(['小明']);
    expect((await adminThere.send('admin:overview')).overview.days.at(-1).matches).toBe(3);
    expect((await copy.connect({ recovery: key })).id).toBe(ada.id);
    await adminThere.ask('admin:ban', { id: ada.id });
    expect((await season(1)).leaderboard).toEqual([{ ...board.entries[1], rank: 1 }]);
  });

  test('a server finishes a clearing that was begun and left', async () => {
    const site = await startSite(kind);
    await hostWins(...(await twoPlayers(site)));
    await beginClearing(site.app.store, { id: null, at: Date.now() }, { game: 'bulls', preset: null }, null);
    await site.skip(11_000);
    await eventually(async () => (await site.api('leaderboards/bulls')).total === 0);
    expect((await site.api('seasons/bulls')).seasons).toHaveLength(1);
  });
});

test('the overview counts what is in play, and not a match that was set aside', async () => {
  const site = await startSite();
  const admin = await connectAdmin(site);
  const [ada, ming] = await twoPlayers(site);
  await site.app.store.setAside(await openDuel(ada, ming));
  const { tournament } = await admin.send('tournament:create', {
    name: 'Cup',
    game: 'bulls',
    format: 'swiss',
  });
  for (const player of [ada, ming])
    await player.ask('tournament:join', { code: tournament.code, name: player.welcome.player.name });
  await admin.ask('tournament:start', { id: tournament.id });
  await eventually(() => ada.events('tournament:paired').length > 0);
  expect((await admin.send('admin:overview')).overview).toMatchObject({
    online: 3,
    playing: 1,
    tournaments: 1,
  });
});

test('a site without an admin says so, and the command’s link makes one, once', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const { stdout } = await runCli(['admin'], site.env);
  const [page, code] = stdout.trim().split('\n').at(-1).split('#');
  expect(page).toBe(`${site.url}admin`);
  for (let time = 0; time < 2; time++) await ada.ask('admin:claim', { code });
  expect((await ming.send('admin:claim', { code })).error).toMatchObject({
    code: 'forbidden',
    reason: 'spent',
  });
  await site.stop();

  const server = await spawnServer(site.storeEnv);
  expect(server.output).not.toContain('no admin');
  await runCli(['unadmin', ada.id], site.storeEnv);
  expect(await codeOf(await ada.again(server.url), 'admin:claim', { code })).toBe('forbidden');
  await server.kill();
  await server.start();
  expect(server.output).toContain('has no admin');
});
