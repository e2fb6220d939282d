import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { connect } from '../../../../client/sdk/index.ts';
import { StoreUnavailable } from '../../../../server/core/base/errors.ts';
import { transact } from '../../../../server/core/store/draft.ts';
import { INVITATION } from '../../../../server/features/members/invitations.ts';
import { PLAYER_ROWS } from '../../../../server/features/players/name-index.ts';
import { DAY_MS } from '../../../../shared/time.ts';
import { adminCode, closeSite, connectAdmin, refusalOf } from '../../../support/admin.ts';
import { onCleanup, scratchFolder } from '../../../support/cleanup.ts';
import { guess, hostWins, openDuel, playRound } from '../../../support/duel.ts';
import { askGroup, openClass, openClub } from '../../../support/groups.ts';
import { bearer, codeOf, getJson } from '../../../support/player.ts';
import { emptyStore, runCli } from '../../../support/processes.ts';
import { startRelay } from '../../../support/relay.ts';
import { test } from '../../../support/side-by-side.ts';
import { serve, startSite, twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores, describeWith } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

const isCutOff = (player) => eventually(() => player.socket.disconnected);
const countPlayers = (site) => site.app.store.countRows(PLAYER_ROWS.newest);
const usesLeft = async (admin) =>
  (await admin.send('admin:invitations')).invitations.map((each) => each.usesLeft);
const statusFor = async (site, player) => (await getJson(site.url, 'api/games', bearer(player))).status;

async function club(kind, keep = false) {
  const both = await twoOnSite(kind);
  const admin = await connectAdmin(both.site);
  return { ...both, admin, close: () => closeSite(admin, keep) };
}

describeOnBothStores('a members’ site', (kind) => {
  test('disconnects all but the admins, makes no guest, and an invitation gives a player back all they had', async () => {
    const { site, far, admin, ada, ming, close } = await club(kind);
    const match = await hostWins(ming, ada);
    const { key } = await ming.send('player:recovery');
    const { code: transfer } = await ming.send('player:transfer');
    const invite = await close();
    await Promise.all([ada, ming].map(isCutOff));
    expect(await far.api('site')).toMatchObject({ access: 'members' });
    for (const auth of [{}, { bot: true }, { token: ming.welcome.token }, { recovery: key }, { transfer }])
      expect(await refusalOf(far.connect(auth))).toBe('members_only');
    expect(await far.connect().catch(({ data }) => data.code)).toBe('forbidden');
    expect(await countPlayers(site)).toBe(3);

    const admission = await invite();
    const back = await far.connect({ token: ming.welcome.token, admission });
    expect((await far.api(`players/${ming.id}/matches`, back)).matches).toMatchObject([{ id: match }]);
    for (const auth of [{ token: ming.welcome.token, admission }, { recovery: key }, { transfer }])
      expect((await site.connect(auth)).id).toBe(ming.id);
    expect(await refusalOf(site.connect({ token: ada.welcome.token, admission }))).toBe('spent_admission');

    // Said again it changes nothing. Opening and closing anew forgets who was a member.
    await closeSite(admin, true);
    expect([await statusFor(far, ming), await statusFor(far, ada)]).toEqual([200, 403]);
    await admin.ask('admin:site', { access: 'open' });
    expect(await refusalOf(far.connect({ admission: 'ignored' }))).toBe('let in');
    await close();
    await isCutOff(back);
    expect(await statusFor(far, ming)).toBe(403);
  });

  test('keeps its players if asked to, until one is expelled', async () => {
    const { site, far, admin, ada, ming, close } = await club(kind, true);
    expect(await codeOf(admin.send('admin:expel', { id: ming.id }))).toBe('bad_request');
    const invite = await close();
    await hostWins(ming, ada);
    expect(await refusalOf(far.connect())).toBe('members_only');
    for (const name of ['admin:invite', 'admin:invitations'])
      expect(await codeOf(ada.send(name))).toBe('forbidden');

    for (let times = 0; times < 2; times++)
      await admin.ask('admin:expel', { id: `${site.url}player/${ming.id}` });
    expect(await statusFor(far, ming)).toBe(403);
    await isCutOff(ming);
    expect(await refusalOf(ming.again())).toBe('members_only');
    await ada.ask('player:account');
    const { players } = await admin.send('admin:players');
    expect(Object.fromEntries(players.map(({ name, member }) => [name, member]))).toEqual({
      Host: true,
      Ada: true,
      小明: false,
    });
    expect(await codeOf(admin.send('admin:expel', { id: admin.id }))).toBe('forbidden');
    expect(await codeOf(admin.send('admin:expel', { id: 'nobody' }))).toBe('not_found');
    expect((await far.connect({ token: ming.welcome.token, admission: await invite() })).id).toBe(ming.id);
    const { entries } = await admin.send('admin:audit');
    expect(
      entries
        .slice(0, 3)
        .map(({ action }) => action)
        .sort(),
    ).toEqual(['expel', 'invite', 'members-keep']);
  });

  test('counts an invitation’s uses exactly, and a retry or a second tab takes none', async () => {
    const { site, far, admin, ada, close } = await club(kind);
    const invite = await close();
    const atOnce = (count, auth) =>
      Array.from({ length: count }, (_, index) => (index % 2 ? far : site).connect(auth));
    const outcomes = await Promise.all(atOnce(12, { admission: await invite({ uses: 5 }) }).map(refusalOf));
    expect(outcomes.sort()).toEqual([...Array(5).fill('let in'), ...Array(7).fill('spent_admission')]);
    expect(await countPlayers(site)).toBe(3 + 5);

    const auth = { admission: await invite(), admissionId: randomUUID() };
    const tabs = [...(await Promise.all(atOnce(4, auth))), await far.connect(auth)];
    expect(new Set(tabs.map(({ id }) => id)).size).toBe(1);
    expect(await refusalOf(site.connect({ ...auth, admissionId: randomUUID() }))).toBe('spent_admission');
    expect(await refusalOf(site.connect({ ...auth, admissionId: '1' }))).toBe('bad_request');
    // The next person at that browser does not become them.
    await tabs[0].ask('player:sign-out');
    expect(await refusalOf(site.connect(auth))).toBe('spent_admission');

    await Promise.all(atOnce(4, { token: ada.welcome.token, admission: await invite() }));
    const admission = await invite({ uses: 3 });
    await site.connect({ token: ada.welcome.token, admission });
    expect(await refusalOf(site.connect({ admission, name: '' }))).toBe('invalid_name');
    expect(await usesLeft(admin)).toEqual([3]);
  });

  test('has a pupil for a member while an admin leads their class, and only admins make classes', async () => {
    const { site, far, admin, ada, close } = await club(kind, true);
    const [old, chess] = [await openClass(site, ['Old Pupil'], ada), await openClub(site, [], ada)];
    const oldPupil = await old.signIn('Old Pupil', far);
    await close();
    await isCutOff(oldPupil);
    expect(await refusalOf(old.signIn('Old Pupil'))).toBe('members_only');
    expect((await ada.send('group:create', { name: 'Mine', kind: 'class' })).error).toMatchObject({
      code: 'forbidden',
      reason: 'admins_only',
    });
    await askGroup(ada, 'create', { name: 'Mine', kind: 'club' });

    const teacher = await far.connect({ admission: await adminCode(site) });
    await teacher.ask('admin:claim', { code: await adminCode(site) });
    const year = await openClass(site, ['Cleo'], admin);
    const lookUps = [year, old, chess].map(({ code }) => getJson(far.url, `api/groups/code/${code}`));
    expect((await Promise.all(lookUps)).map(({ status }) => status)).toEqual([200, 403, 403]);
    expect((await far.api(`groups/code/${chess.code}`, ada)).group.id).toBe(chess.id);

    const losses = [
      () => year.ask('hand-over', { player: ada.id }),
      () => admin.ask('admin:ban', { id: teacher.id }),
      () => site.command(['unadmin', teacher.id]),
    ];
    for (const lose of losses) {
      await admin.ask('admin:unban', { id: teacher.id });
      await year.ask('hand-over', { player: teacher.id });
      const cleo = await year.signIn('Cleo', far);
      expect((await far.api(`groups/${year.id}`, cleo)).group.id).toBe(year.id);
      await lose();
      await isCutOff(cleo);
      expect([await statusFor(far, cleo), await refusalOf(year.signIn('Cleo'))]).toEqual([
        403,
        'members_only',
      ]);
    }
  });

  test('stays one after a restart and in an export, with its members and invitations', async () => {
    const { site, admin, ada, close } = await club(kind);
    const admission = await (await close())({ uses: 2 });
    const member = await site.connect({ admission });
    const file = join(scratchFolder(), 'export.jsonl');
    await runCli(['export', file], site.storeEnv);
    const env = await emptyStore(kind);
    await runCli(['import', file], env);
    await site.restart();
    for (const each of [site, await serve(env)]) {
      expect(await Promise.all([admin, member, ada].map((player) => statusFor(each, player)))).toEqual([
        200, 200, 403,
      ]);
      expect(await refusalOf(each.connect({ admission }))).toBe('let in');
      expect(await refusalOf(each.connect({ admission }))).toBe('spent_admission');
    }
  });

  test('whose settings cannot be read lets in only admins, in its export too, until one mends it', async () => {
    const { site, admin, ada, ming, close } = await club(kind);
    const invite = await close();
    await site.connect({ token: ada.welcome.token, admission: await invite() });
    const records = [{ kind: 'site-settings', key: 'site', value: '3:{"name":' }];
    await site.app.store.commit({ matches: [], records });
    const { stdout: input, stderr } = await runCli(['export', '-'], site.storeEnv);
    expect(stderr).toContain('site-settings site is replaced');
    const env = await emptyStore(kind);
    await runCli(['import', '-'], env, { input });
    await site.restart();
    for (const each of [site, await serve(env)]) {
      expect(await each.api('site')).toMatchObject({ access: 'members' });
      expect(await refusalOf(each.connect())).toBe('members_only');
      expect([await statusFor(each, admin), await statusFor(each, ming)]).toEqual([200, 403]);
    }
    await eventually(() => site.logs.join().includes('"warning":"site_unreadable"'));

    const mender = await site.connect({ admission: await adminCode(site) });
    await mender.ask('admin:claim', { code: await adminCode(site) });
    await closeSite(mender, true);
    expect(await statusFor(site, ming)).toBe(200);
    await eventually(() => site.logs.join().includes('"cleared":"site_unreadable"'));
    // A membership from before the damage is not taken for one of a later term.
    for (let times = 0; times < 2; times++) {
      await mender.ask('admin:site', { access: 'open' });
      await closeSite(mender);
      expect(await statusFor(site, ada)).toBe(403);
    }
  });
});

describeWith(['redis'], 'a server that closes the site', () => {
  test('keeps strangers out even if it never hears that its commit was stored', async () => {
    const far = await startSite('redis');
    const url = new URL(far.storeEnv.REDIS_URL);
    const relay = await startRelay(Number(url.port));
    const site = await serve({ REDIS_URL: Object.assign(url, { port: relay.port }).href });
    const [admin, ada] = [await connectAdmin(site), await site.connect()];
    const { store } = site.app;
    const commit = store.commit;
    const hints = [];
    let heardByFailure;
    store.onHint(({ kind }) => hints.push(kind));
    store.commit = (changes) =>
      commit(changes).catch((error) => {
        if (changes.hints?.some(({ kind }) => kind === 'access')) heardByFailure = [...hints];
        throw error;
      });
    relay.swallows = /keepsPlayers/;
    const closing = admin.send('admin:site', { access: 'members' });
    await eventually(async () => (await far.api('site')).access === 'members');
    relay.cut();
    expect(await codeOf(closing)).toBe('unavailable');
    // At once, and not only if the outage is long enough for a heartbeat to find a gap.
    expect(await eventually(() => heardByFailure)).toContain('missed');
    await isCutOff(ada);
    await eventually(async () => (await getJson(site.url, 'api/games')).status === 403);
  });
});

test('a move reads nothing for its player’s membership, and an open site’s games need no store', async () => {
  const { site, ada, ming, close } = await club('sqlite', true);
  const { store, access } = site.app;
  const id = await openDuel(ada, ming);
  const read = store.read.bind(store);
  store.read = () => Promise.reject(new StoreUnavailable('It is away.'));
  expect((await getJson(site.url, 'api/games')).status).toBe(200);
  store.read = read;

  await close();
  await eventually(() => [ada, ming].every(({ id }) => !access.refusal('anyone', { playerId: id })));
  store.read = () => Promise.reject(new StoreUnavailable('It is away.'));
  await playRound(id, [ada, ming], [guess('0123'), guess('0123')]);
  expect(ming.view(id).turn).toBe(2);
  expect((await getJson(site.url, 'api/games')).status).toBe(503);
  store.read = read;
});

test('an invitation is made once, read as people type it, listed until it ends, and withdrawn', async () => {
  const site = await startSite();
  const admin = await connectAdmin(site);
  const invite = await closeSite(admin);
  const before = site.app.time.wall();
  const single = await admin.send('admin:invite', { actionId: 'a' });
  expect(await admin.send('admin:invite', { actionId: 'a' })).toEqual(single);
  expect(Math.round((Date.parse(single.expiresAt) - before) / DAY_MS)).toBe(7);
  const code = await invite({ uses: 9, days: 30 });
  const typings = [` ${code.toUpperCase().replace(/(.{4})/g, '$1 ')}`, `来吧 ${site.url}welcome#${code}。`];
  for (const admission of typings) await site.connect({ admission });
  expect(await usesLeft(admin)).toEqual([7, 1]);
  for (const terms of [{ uses: 0 }, { days: 0 }, { days: 366 }])
    expect(await codeOf(admin.send('admin:invite', terms))).toBe('bad_request');

  for (let times = 0; times < 2; times++) await admin.ask('admin:withdraw', { code });
  await transact(site.app.store, (draft) =>
    draft.update(INVITATION, single.code, (invitation) => ({ ...invitation, expiresAt: before })),
  );
  for (const admission of [code, single.code])
    expect(await refusalOf(site.connect({ admission }))).toBe('spent_admission');
  expect(await usesLeft(admin)).toEqual([]);
  expect(await codeOf(admin.send('admin:withdraw', { code: 'nothing' }))).toBe('not_found');
});

test('guessing is limited, which neither a stale link nor a member feels', async () => {
  const site = await startSite('sqlite', {}, { limitClock: () => 0 });
  const admin = await connectAdmin(site);
  const invite = await closeSite(admin);
  const [stale, good] = [await invite(), await invite()];
  await admin.ask('admin:withdraw', { code: stale });
  for (let tries = 0; tries < 30; tries++) {
    expect(await refusalOf(site.connect({ admission: stale }))).toBe('spent_admission');
    expect(await refusalOf(site.connect({ admission: `guess ${tries}` }))).toBe('unknown_admission');
  }
  expect(await refusalOf(site.connect({ admission: good }))).toBe('rate_limited');
  expect(await refusalOf(site.connect({ token: admin.welcome.token, admission: 'wrong' }))).toBe('let in');
});

test('an admin link admits one player, who can then claim it, and stays a member without the role', async () => {
  const site = await startSite();
  const first = await connectAdmin(site);
  await closeSite(first);
  const code = await adminCode(site);
  const second = await site.connect({ admission: code });
  expect(await refusalOf(site.connect({ admission: code }))).toBe('spent_admission');
  await second.ask('admin:claim', { code });
  expect(await site.command(['unadmin', first.id])).toContain('no longer');
  expect(await statusFor(site, first)).toBe(200);
});

test('the client library and the bot command come in by an invitation, and then by their token', async () => {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
  const admin = await connectAdmin(site);
  const admission = await (await closeSite(admin))({ uses: 3 });
  await expect(connect({ url: site.url })).rejects.toMatchObject({ refusal: { code: 'forbidden' } });
  const client = await connect({ url: site.url, bot: true, admission });
  onCleanup(() => client.close());
  const refused = new Promise((resolve) => client.on('refused', resolve));
  await admin.ask('admin:expel', { id: client.welcome.player.id });
  // It does not let itself in again with the uses that are left.
  expect(await refused).toMatchObject({ reason: 'members_only' });

  const cwd = scratchFolder();
  const { invite } = await admin.ask('match:create', { game: 'gomoku' });
  const bot = async (...more) =>
    (await runCli(['bot', 'bulls', 'easy', '--url', site.url, '--invite', invite, ...more], {}, { cwd }))
      .stderr;
  expect(await bot()).toContain('--admission');
  // It has signed in, and read the route of the invitation.
  expect(await bot('--admission', `${site.url}welcome#${admission}`)).toContain('is for gomoku');
  expect(await bot()).toContain('is for gomoku');
  expect(await usesLeft(admin)).toEqual([1]);
});
