import { ERASURE } from '../../../../server/features/tournaments/erasure.ts';
import { ENTRANT, TOURNAMENT } from '../../../../server/features/tournaments/records.ts';
import { transact } from '../../../../server/core/store/draft.ts';
import { decodeRecord } from '../../../../server/core/store/records.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { codeOf } from '../../../support/player.ts';
import { runCli } from '../../../support/processes.ts';
import { classInPlay } from '../../../support/school.ts';
import { test, testAlone } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { watchTopic } from '../../../support/topics.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

async function exported({ storeEnv }) {
  const { code, stdout } = await runCli(['export', '-'], storeEnv);
  expect(code).toBe(0);
  return stdout;
}

const tracesOf = (cup) =>
  new RegExp(['Pupil', 'Year 7B', cup.id, cup.code, cup.over.match, cup.live.match].join('|'));

/** Has used four names: on the site before and after an admin's rename, and in two tournaments that later got a roster. */
async function playerOfManyNames(site) {
  const admin = await connectAdmin(site);
  const player = await site.connect({ name: 'Quill First' });
  const cups = [await organise(site, 1), await organise(site, 1)];
  for (const [index, cup] of cups.entries()) {
    cup.own = (
      await askTournament(player, 'join', { code: cup.code, name: `Quill Cup ${index}` })
    ).you.entrant;
    await cup.ask('enrol', { names: ['Rosterling'] });
  }
  await cups[1].ask('release', { entrant: cups[1].own });
  await admin.ask('admin:rename', { id: player.id, name: 'Quill Second' });
  await admin.ask('player:report', { id: player.id, reason: 'cheating' });
  expect(new Set((await exported(site)).match(/Quill (First|Second|Cup \d)/g)).size).toBe(4);
  return { admin, player, cups };
}

describeOnBothStores('erasure', (kind) => {
  test('deleting a class leaves nothing of it in the export or an inbox, and ratings stay', async () => {
    const site = await startSite(kind);
    const admin = await connectAdmin(site);
    const cup = await classInPlay(
      { ...site, connect: (auth) => (auth.name ? admin : site.connect(auth)) },
      { rated: true },
    );
    const winner = cup.playerOf(cup.over.entrants[0]);
    const { ratings } = await site.api(`players/${winner.id}`);
    expect(ratings.bulls.wins).toBe(1);
    const inbox = await watchTopic(cup.playerOf(cup.live.entrants[0]), 'inbox');
    expect(await codeOf(winner.send('tournament:delete', { id: cup.id }))).toBe('forbidden');

    await admin.ask('tournament:delete', { id: cup.id });
    expect((await site.api(`tournaments/code/${cup.code}`)).error.code).toBe('not_found');
    await inbox(({ matches }) => matches.length === 0);
    await eventually(async () => !tracesOf(cup).test(await exported(site)));
    expect(await codeOf(winner.send('match:watch', { id: cup.over.match }))).toBe('not_found');
    expect((await site.api(`players/${winner.id}`)).ratings.bulls).toMatchObject({
      rating: ratings.bulls.rating,
      wins: 1,
    });
  });

  test('a server finishes an erasure that was begun and left', async () => {
    const site = await startSite(kind);
    const cup = await classInPlay(site);
    await transact(site.app.store, async (draft) => {
      draft.put(ERASURE, cup.id, { boardCounts: (await draft.get(TOURNAMENT, cup.id)).boardCounts });
      draft.put(TOURNAMENT, cup.id, null);
    });
    await site.restart();
    await eventually(async () => !tracesOf(cup).test(await exported(site)));
  });

  test('a deleted player’s names are nowhere in the export, and a roster’s stay', async () => {
    const site = await startSite(kind);
    const { player, admin, cups } = await playerOfManyNames(site);
    await player.ask('player:delete');
    await eventually(async () => !(await exported(site)).includes('Quill'));
    const shown = JSON.stringify([
      await cups[0].view(),
      await cups[1].view(),
      await admin.send('admin:audit'),
    ]);
    expect([shown.includes('Quill'), shown.includes('Rosterling')]).toEqual([false, true]);
  });

  for (const action of ['ban', 'delete'])
    test(`an entry that waits behind a ${action} is refused`, async () => {
      const site = await startSite(kind);
      const [admin, player, cup] = await Promise.all([connectAdmin(site), site.connect(), organise(site, 1)]);
      const { store } = site.app;
      const commit = store.commit.bind(store);
      let hasCommitted = false;
      store.commit = async (change) => {
        if (!JSON.stringify(change).includes('Latecomer')) return commit(change);
        store.commit = commit;
        await admin.ask(`admin:${action}`, { id: player.id });
        return commit(change).finally(() => (hasCommitted = true));
      };
      // Someone who has played before, since a newcomer's own record is written by the entry.
      await player.ask('match:create', { game: 'bulls' });
      player.socket.emit('tournament:join', { code: cup.code, name: 'Latecomer' });
      await eventually(() => hasCommitted);
      await cup.enter();
      expect((await cup.view()).standings.map(({ name }) => name).sort()).toEqual(['P1', 'P2']);
    });
});

test('the command erases a player’s names while no server runs', async () => {
  const site = await startSite();
  const { player } = await playerOfManyNames(site);
  await site.stop();
  await runCli(['delete-player', player.id], site.storeEnv);
  expect(await exported(site)).not.toContain('Quill');
});

test('a deleted organiser’s listed tournaments go, and an unlisted one goes on', async () => {
  const site = await startSite();
  const unlisted = await organise(site, 2);
  const { organiser } = unlisted;
  await organise(site, 2, { name: 'Rude', listed: true }, organiser);
  await (await organise(site, 0, { name: 'Rude too', listed: true }, organiser)).ask('finish');
  await organiser.ask('player:delete');
  await eventually(async () => (await site.api('tournaments')).tournaments.length === 0);
  expect(await exported(site)).not.toContain('Rude');
  expect(await unlisted.view()).toMatchObject({ status: 'open', entered: 2 });
});

test('an admin takes down another’s tournament, and the audit list has that without its title', async () => {
  const site = await startSite();
  const [admin, cup] = await Promise.all([connectAdmin(site), organise(site, 0, { listed: true })]);
  await admin.ask('tournament:delete', { id: cup.id });
  expect((await site.api('tournaments')).tournaments).toEqual([]);
  const [entry] = (await admin.send('admin:audit')).entries;
  expect([entry.action, entry.player.id, entry.details]).toEqual(['delete-tournament', cup.organiser.id, {}]);
});

testAlone.each([
  ['typed by its player', { added: 3, entered: 4 }, { name: 'Ada', namedBy: 'p' }],
  ['picked from a roster', { added: 3, entered: 9 }, { name: 'Ada', namedBy: null }],
  [
    'typed by a player since deleted',
    { added: 3, entered: 4, player: null, status: 'removed' },
    { name: '' },
  ],
])('format 2 knows whose a name is that was %s', (_, stored, upgraded) => {
  const entrant = {
    ...{ tournament: 't', id: 'e', revision: 2, name: 'Ada', player: { id: 'p', bot: false } },
    ...{ status: 'active', pausedBy: null, isFree: false, enteredDate: 1, ...stored },
  };
  expect(decodeRecord(ENTRANT, 't:e', `2:${JSON.stringify(entrant)}`)).toMatchObject(upgraded);
});
