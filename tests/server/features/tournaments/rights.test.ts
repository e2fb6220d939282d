import { connect } from '../../../../client/sdk/client.ts';
import { Moderation } from '../../../../server/features/admin/moderation.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { onCleanup } from '../../../support/cleanup.ts';
import { bearer, codeOf } from '../../../support/player.ts';
import { classInPlay } from '../../../support/school.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite, twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { watchTopic } from '../../../support/topics.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const unfollowed = (player, count = 1) =>
  eventually(() => player.events('unfollowed').length >= count && player.events('unfollowed'));

test('a class is read by its organiser, admins, entrants and whoever has the code, and its files by the first two', async () => {
  const site = await startSite();
  const cup = await classInPlay(site);
  const readers = [bearer(cup.organiser), bearer(await connectAdmin(site)), bearer(cup.players[0])];
  const statuses = async (path) => {
    const url = `${site.url}api/${path}`;
    const asked = [
      ...readers.map((init) => fetch(url, init)),
      fetch(`${url}?code=${cup.code.toUpperCase()}`),
      fetch(url),
    ];
    return [path, (await Promise.all(asked)).map(({ status }) => status)];
  };
  const tables = ['', '/standings', '/crosstable', '/rounds/1'].map((part) => `tournaments/${cup.id}${part}`);
  const matches = ['', '/replay', '/terms'].map((part) => `matches/${cup.over.match}${part}`);
  for (const path of [...tables, ...matches, `matches/${cup.live.match}`])
    expect(await statuses(path)).toEqual([path, [200, 200, 200, 200, 404]]);
  for (const path of ['report', 'standings.csv', 'matches.csv'].map(
    (file) => `tournaments/${cup.id}/${file}`,
  ))
    expect(await statuses(path)).toEqual([path, [200, 200, 403, 403, 404]]);
});

test('a route answers as for the player whose token it is given', async () => {
  const site = await startSite();
  const cup = await classInPlay(site);
  const pupil = cup.playerOf(cup.live.entrants[1]);
  const { state } = pupil.view(cup.live.match);
  expect((await site.api(`matches/${cup.live.match}`, pupil)).match).toMatchObject({ you: 1, state });
  expect((await site.api(`tournaments/${cup.id}`, pupil)).tournament.you.name).toBe(pupil.name);
  expect((await site.api(`tournaments/${cup.id}`, cup.organiser)).tournament).toMatchObject({
    organiser: true,
    code: cup.code,
  });
});

test('a popular replay never gives one player’s view to another', async () => {
  const site = await startSite('sqlite', { RATE_LIMIT: 'on' });
  const cup = await classInPlay(site);
  const path = `matches/${cup.over.match}/replay`;
  const pupil = cup.playerOf(cup.over.entrants[0]);
  await Promise.all(Array.from({ length: 12 }, () => site.api(path, pupil)));
  expect(JSON.stringify(await site.api(`${path}?code=${cup.code}`))).not.toContain(pupil.id);
});

test('an unlisted tournament’s match gives only one’s own id, and a stand-in is good for a report alone', async () => {
  const site = await startSite();
  const cup = await organise(site, 2);
  await cup.ask('start');
  const [{ match, entrants }] = await cup.seated();
  const [first, second] = await cup.open({ match, entrants });
  await (
    await watchTopic(first, 'inbox')
  )(({ matches }) => matches.length > 0);
  const [own, standIn] = first.view(match).seats.map(({ player }) => player.id);
  expect(own).toBe(first.id);
  expect(JSON.stringify([first.frames, await site.api(`matches/${match}`)])).not.toContain(second.id);

  expect((await site.api(`players/${standIn}`)).error.code).toBe('not_found');
  expect(await codeOf(first.send('match:create', { game: 'bulls', challenge: standIn }))).toBe('not_found');
  expect(await codeOf(first.send('player:report', { id: standIn, reason: 'name' }))).toBe('not_found');
  expect(await codeOf(second.send('player:report', { id: standIn, reason: 'name', match }))).toBe(
    'bad_request',
  );
  await first.ask('player:report', { id: standIn, reason: 'name', match });
  const { players } = await (await connectAdmin(site)).send('admin:players', { list: 'reported' });
  expect(players.map(({ id }) => id)).toEqual([second.id]);
});

describeOnBothStores('a watcher who loses the right', (kind) => {
  test('hears no more once a roster makes the tournament private, unless they gave its code', async () => {
    const { site, far, ming: stranger } = await twoOnSite(kind);
    const cup = await organise(site, 2);
    await cup.ask('start');
    const [board] = await cup.seated();
    const parent = await far.connect();
    for (const [watcher, code] of [[stranger], [parent, cup.code]]) {
      await askTournament(watcher, 'watch', { id: cup.id, code });
      await watcher.ask('match:watch', { id: board.match, code });
    }
    await cup.ask('enrol', { names: ['Pupil Zoé'] });
    expect((await unfollowed(stranger, 2)).map(({ id }) => id).sort()).toEqual([cup.id, board.match].sort());
    const heard = stranger.frames.length;

    await cup.play(board, 0);
    await parent.sees(board.match, ({ result }) => result);
    await eventually(() => parent.events('tournament:update').at(-1)?.playing === 0);
    expect(stranger.frames.slice(heard)).toEqual([]);
    expect(JSON.stringify(stranger.frames)).not.toContain('Zoé');
  });

  test('is dismissed when their place is freed, or their role of admin is taken', async () => {
    const { site, far } = await twoOnSite(kind);
    const cup = await classInPlay(site);
    const pupil = cup.playerOf(cup.over.entrants[0]);
    const admin = await connectAdmin(far);
    await askTournament(admin, 'watch', { id: cup.id });
    for (const watcher of [pupil, admin]) await watcher.ask('match:watch', { id: cup.live.match });

    await cup.ask('release', { entrant: pupil.entrant });
    await new Moderation(site.app.store, { id: null, at: Date.now() }).removeAdmin(admin.id);
    for (const watcher of [pupil, admin]) {
      expect((await unfollowed(watcher, 2)).map(({ id }) => id).sort()).toEqual(
        [cup.id, cup.live.match].sort(),
      );
      expect(await codeOf(watcher.send('tournament:watch', { id: cup.id }))).toBe('not_found');
    }
  });
});

test('the SDK gives the code again after a restart, and tells its followers of a deletion', async () => {
  const site = await startSite();
  const cup = await classInPlay(site);
  const client = await connect({ url: site.url });
  onCleanup(() => client.close());
  const seen = {};
  client.follow('tournament', { id: cup.id, code: cup.code }, (view) => (seen.tournament = view));
  client.follow('match', { id: cup.live.match, code: cup.code }, (view) => (seen.match = view));
  await eventually(() => seen.tournament && seen.match);

  await site.restart();
  await cup.reconnect();
  await cup.play(cup.live, 0);
  await eventually(() => seen.tournament.value?.playing === 0 && seen.match.value?.result);
  await cup.organiser.ask('tournament:delete', { id: cup.id });
  await eventually(() => [seen.tournament, seen.match].every(({ error }) => error?.code === 'not_found'));
});
