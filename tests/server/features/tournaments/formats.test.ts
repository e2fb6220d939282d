import { secret, SECRETS } from '../../../support/duel.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const pointsByName = ({ standings }) =>
  Object.fromEntries(standings.map(({ name, points }) => [name, points]));
const namesOn = (boards) => boards.map(({ names }) => names.filter(Boolean).sort().join(' '));

describeOnBothStores('a Swiss', (kind) => {
  test('runs by itself from the start to the standings, and tells everyone', async () => {
    const cup = await organise(await startSite(kind), 5, { rounds: 3, pauseMs: 0 });
    const idle = await cup.players[0].again();
    expect(await cup.ask('start')).toMatchObject({ status: 'running', round: 1, rounds: 3, boards: 3 });

    const [all, expected] = [[], Object.fromEntries(cup.players.map(({ name }) => [name, 0]))];
    for (const round of [1, 2, 3]) {
      const boards = await cup.seated(round);
      expect(boards[2]).toMatchObject({ board: 3, match: null, kind: 'bye', points: [1, 0] });
      expect(boards[0]).toMatchObject({ board: 1, kind: null, points: null });
      await cup.play(boards[0], 0);
      await cup.play(boards[1], round === 2 ? null : 1);
      expected[boards[0].names[0]] += 1;
      expected[boards[1].names[0]] += round === 2 ? 0.5 : 0;
      expected[boards[1].names[1]] += round === 2 ? 0.5 : 1;
      expected[boards[2].names[0]] += 1;
      all.push(...boards);
    }
    const end = await cup.reaches(({ status }) => status === 'over');
    expect(pointsByName(end)).toEqual(expected);
    expect(new Set(namesOn(all)).size).toBe(9);
    expect(Object.keys(end.standings[0].tiebreaks)).toEqual(['buchholz', 'sonnebornBerger', 'wins']);

    const [first] = cup.players;
    const own = all.filter(({ entrants, match }) => match && entrants.includes(first.entrant));
    for (const connection of [first, idle])
      expect(connection.events('tournament:paired')).toEqual(
        own.map(({ match }) => ({ tournament: cup.id, id: match })),
      );
    const last = await eventually(() =>
      first.events('tournament:update').find(({ status }) => status === 'over'),
    );
    expect(last.you).toEqual(await cup.rowOf(first));
    expect(idle.events('tournament:update')).toEqual([]);
  });
});

test('a field too large for the server’s own thread is paired in a worker', async () => {
  const cup = await organise(await startSite(), 61);
  await cup.ask('start');
  const boards = await cup.seated();
  expect(new Set(boards.flatMap(({ entrants }) => entrants)).size).toBe(62);
  expect(await cup.view()).toMatchObject({ rounds: 7, total: 61, standings: { length: 50 }, playing: 30 });
  expect((await cup.site.api(`tournaments/${cup.id}/standings?offset=50`)).entries).toHaveLength(11);
});

test('a no-show forfeits and is paused; leaving and entering again earns nothing', async () => {
  const cup = await organise(await startSite(), 6, { rounds: 3 });
  await cup.ask('start');
  const [half, empty, resigned] = await cup.seated();
  const [came, stayedAway] = half.entrants.map(cup.playerOf);
  await came.act(half.match, secret(SECRETS[0]));
  const resignation = await cup.playerOf(resigned.entrants[0]).ask('match:resign', { id: resigned.match });
  expect(resignation).toMatchObject({ rated: false, result: { winner: 1, reason: 'forfeit' } });
  await cup.site.skip(61_000);
  await cup.reaches(({ playing }) => playing === 0);
  expect((await cup.boards()).map(({ kind, points }) => [kind, ...points])).toEqual([
    ['forfeit', 1, 0],
    ['forfeit', 0, 0],
    ['forfeit', 0, 1],
  ]);
  expect((await cup.site.api(`matches/${empty.match}`)).match.result).toEqual({
    winner: null,
    reason: 'forfeit',
  });
  await eventually(() => stayedAway.events('tournament:update').at(-1)?.entry.pausedBy === 'forfeit');

  await askTournament(came, 'leave', { id: cup.id });
  expect(await cup.refusal('next', { round: 2 })).toMatchObject({ code: 'too_early', reason: 'too_few' });
  await askTournament(stayedAway, 'join', { id: cup.id });
  await cup.ask('next', { round: 2 });
  expect(await cup.seated(2)).toHaveLength(1);
  const late = await cup.enter('Late');
  expect((await askTournament(came, 'join', { code: cup.code })).you).toMatchObject({
    points: 1,
    status: 'active',
  });
  expect(await cup.rowOf(late)).toMatchObject({ points: 0 });
});

test('a round robin rests each of an odd field once, takes nobody late, and forfeits the paused', async () => {
  const cup = await organise(await startSite(), 3, { format: 'round_robin', pauseMs: 0 });
  await cup.ask('start');
  expect(await cup.refusal('join', { code: cup.code, name: 'Late' }, await cup.site.connect())).toMatchObject(
    {
      code: 'match_over',
    },
  );
  const [first, rest] = await cup.seated();
  expect(rest).toMatchObject({ names: ['P1', null], kind: 'bye', points: [0, 0] });
  await askTournament(cup.players[0], 'leave', { id: cup.id });
  await cup.play(first, 0);
  const end = await cup.reaches(({ status }) => status === 'over');
  expect(end.standings.map(({ name, points, tiebreaks }) => [name, points, tiebreaks])).toEqual([
    [first.names[0], 2, { sonnebornBerger: 1, wins: 1 }],
    [first.names[1], 1, { sonnebornBerger: 0, wins: 0 }],
    ['P1', 0, { sonnebornBerger: 0, wins: 0 }],
  ]);
});

test('a knock-out plays a draw again with the other opener, and goes on when neither player shows up', async () => {
  const cup = await organise(await startSite(), 5, { format: 'knockout' });
  await cup.ask('start');
  expect(namesOn(await cup.seated())).toEqual(['P1', 'P4 P5', 'P2', 'P3']);
  for (const [count, opener] of ['P4', 'P5', 'P4'].entries()) {
    const board = await eventually(async () =>
      (await cup.boards()).find(({ matches }) => matches.length > count),
    );
    expect(board).toMatchObject({ names: { 0: opener }, kind: null, match: board.matches[count] });
    await cup.play(board, null);
  }
  expect((await cup.boards())[1]).toMatchObject({ kind: 'played', points: [1, 0], matches: { length: 3 } });
  expect(await cup.refusal('decide', { round: 1, board: 2, winner: null })).toMatchObject({
    code: 'bad_request',
  });

  await cup.ask('next', { round: 2 });
  const semifinals = await cup.seated(2);
  expect(namesOn(semifinals)).toEqual(['P1 P4', 'P2 P3']);
  await cup.play(semifinals[0], semifinals[0].names.indexOf('P4'));
  await cup.site.skip(61_000);
  await cup.reaches(({ playing }) => playing === 0);
  await cup.ask('next', { round: 3 });
  const end = await cup.reaches(({ status }) => status === 'over');
  expect(await cup.boards(3)).toMatchObject([{ names: ['P4', null], kind: 'bye', slot: 0 }]);
  expect(end.standings.map(({ name, rank }) => `${rank} ${name}`)).toEqual([
    '1 P4',
    '2 P1',
    '2 P2',
    '2 P3',
    '5 P5',
  ]);
});

test('an arena pairs whoever is free and connected, on any page, and counts a match that outlasts the bell', async () => {
  const cup = await organise(await startSite(), 5, { format: 'arena', minutes: 2 });
  cup.players.pop().close();
  for (const player of cup.players) await player.send('tournament:unwatch', { id: cup.id });
  await eventually(async () => (await cup.ask('watch')).offline.length === 1);
  await cup.ask('start');
  expect(await cup.refusal('next', { round: 2 })).toMatchObject({ code: 'bad_request' });
  const [quick, slow] = await cup.seated();
  await cup.open(slow);
  await cup.play(quick, 0);

  // With nobody else coming free, the same two meet again.
  await cup.site.skip(15_000);
  const again = await eventually(async () =>
    (await cup.boards()).find(({ board, match }) => board === 3 && match),
  );
  expect(again.entrants).toEqual([...quick.entrants].reverse());
  await cup.open(again);
  await cup.site.skip(120_000);
  await cup.play(slow, 1);
  expect(await cup.view()).toMatchObject({ status: 'running', endsInMs: 0, playing: 1 });
  await cup.play(again, 1);
  const end = await cup.reaches(({ status }) => status === 'over');
  expect(end.boards).toBe(3);
  expect(end.standings.map(({ points, tiebreaks: { wins, played } }) => [points, wins, played])).toEqual([
    [4, 2, 2],
    [2, 1, 1],
    [0, 0, 1],
    [0, 0, 2],
    [0, 0, 0],
  ]);
});

test('a timed start waits for two entrants, and a tournament left alone for 60 days finishes', async () => {
  const site = await startSite();
  const timed = await organise(site, 1, { startsAt: new Date().toISOString() });
  const later = await organise(site, 2, { startsAt: new Date(Date.now() + 3_600_000).toISOString() });
  expect(await timed.view()).toMatchObject({ status: 'open', nextInMs: 0 });
  await timed.enter();
  await timed.play((await timed.seated())[0], 0);
  expect(await later.view()).toMatchObject({ status: 'open', round: 0 });

  await timed.ask('decide', { round: 1, board: 1, winner: null });
  await timed.reaches(({ lapsesInMs }) => lapsesInMs > 0);
  await site.skip(59 * 24 * 3_600_000);
  const waiting = await timed.view();
  expect([waiting.status, Math.round(waiting.lapsesInMs / 3_600_000)]).toEqual(['running', 24]);
  await site.skip(24 * 3_600_000 + 1000);
  expect(await timed.reaches(({ status }) => status === 'over')).toMatchObject({ round: 1, rounds: 2 });
});
