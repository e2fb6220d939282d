import { transact } from '../../../../server/core/store/draft.ts';
import { PLAYER } from '../../../../server/features/players/player-record.ts';
import { openDuel } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const SHOW_UP_MS = 61_000;
const table = ({ standings }) => standings.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
const isOver = ({ status, playing }) => status === 'over' && playing === 0;

async function goOffline(cup, players) {
  for (const player of players) player.close();
  await eventually(async () => (await cup.ask('watch')).offline.length === players.length);
}

test.each(['swiss', 'round_robin', 'knockout'])(
  'a round of a %s that is finished before any of its matches counts for nothing',
  async (format) => {
    const cup = await organise(await startSite(), 5, { format });
    await cup.ask('start');
    await cup.seated();
    await cup.ask('finish');
    const end = await cup.reaches(isOver);
    expect(end.hasWinner).toBe(false);
    expect(table(end)).toEqual([1, 2, 3, 4, 5].map((number) => `1 P${number} 0`));
    for (const board of await cup.boards()) expect(board).toMatchObject({ aborted: true, points: null });
  },
);

test('an unplayed round leaves the tie-breaks as they were, until a result is set in it', async () => {
  const cup = await organise(await startSite(), 5);
  await cup.ask('start');
  for (const board of (await cup.seated()).slice(0, 2)) await cup.play(board, 0);
  const { standings } = await cup.reaches(({ playing }) => playing === 0);
  await cup.ask('next', { round: 2 });
  const [first] = await cup.seated(2);
  await cup.ask('finish');
  expect((await cup.reaches(isOver)).standings).toEqual(standings);
  await cup.ask('decide', { round: 2, board: 1, winner: first.entrants[0] });
  expect((await cup.boards(2))[2]).toMatchObject({ kind: 'bye', points: [1, 0] });
});

test('a removed semi-finalist forfeits at once, and a board of two removed entrants holds up nothing', async () => {
  const cup = await organise(await startSite(), 4, { format: 'knockout' });
  await cup.ask('start');
  const [one, both] = await cup.seated();
  await cup.open(one);
  await cup.open(both);
  await cup.ask('remove', { entrant: one.entrants[0] });
  expect((await cup.boards())[0]).toMatchObject({ kind: 'forfeit', points: [0, 1] });
  const ended = await cup.playerOf(one.entrants[1]).sees(one.match, ({ result }) => result);
  expect(ended.result).toEqual({ winner: 1, reason: 'forfeit' });
  await Promise.all(both.entrants.map((entrant) => cup.ask('remove', { entrant })));
  await cup.reaches(({ playing }) => playing === 0);
  await cup.ask('next', { round: 2 });
  const end = await cup.reaches(isOver);
  expect(end.standings.map(({ rank }) => rank)).toEqual([1, null, null, null]);
  expect(end).toMatchObject({ hasWinner: true, standings: { 0: { entrant: one.entrants[1] } } });
});

test('a ban forfeits the match in play, and ranks pass over the banned, the removed and the absent', async () => {
  const site = await startSite();
  const cup = await organise(site, 0, { roster: ['Absent', 'P1', 'P2', 'P3', 'P4'], rounds: 2 });
  while (cup.players.length < 4) await cup.enter();
  await cup.ask('start');
  const [first, second] = await cup.seated();
  await cup.play(first, 0);
  await cup.open(second);
  const admin = await site.connect();
  await transact(site.app.store, (draft) =>
    draft.update(PLAYER, admin.id, (each) => ({ ...each, admin: true })),
  );
  const ban = await admin.send('admin:ban', { id: cup.playerOf(second.entrants[0]).id });
  expect(ban).toMatchObject({ ok: true });
  await eventually(async () => (await cup.ask('watch')).playing === 0);
  expect(table(await cup.ask('remove', { entrant: first.entrants[0] }))).toEqual([
    `1 ${second.names[1]} 1`,
    `2 ${first.names[1]} 0`,
    'null Absent 0',
    `null ${first.names[0]} 1`,
    `null ${second.names[0]} 0`,
  ]);
  const csv = await fetch(`${site.url}api/tournaments/${cup.id}/standings.csv`, {
    headers: { authorization: `Bearer ${cup.organiser.welcome.token}` },
  });
  const ranks = (await csv.text())
    .trim()
    .split('\r\n')
    .map((line) => line.split(',')[0]);
  expect(ranks.slice(1)).toEqual(['1', '2', '', '', '']);
});

test('in Gomoku the second player wins by forfeit only if they were at the match, or are connected', async () => {
  const cup = await organise(await startSite(), 6, { game: 'gomoku' });
  await cup.ask('start');
  const [gone, looked] = await cup.seated();
  await cup.playerOf(looked.entrants[1]).ask('match:watch', { id: looked.match });
  await goOffline(cup, [...gone.entrants, ...looked.entrants].map(cup.playerOf));
  await cup.site.skip(SHOW_UP_MS);
  await cup.reaches(({ playing }) => playing === 0);
  expect((await cup.boards()).map(({ points }) => points)).toEqual([
    [0, 0],
    [0, 1],
    [0, 1],
  ]);
  expect((await cup.organiser.ask('match:watch', { id: gone.match })).result).toEqual({
    winner: null,
    reason: 'forfeit',
  });
});

test.each([
  ['comes in time', [0, 1]],
  ['never comes', [0, 0]],
])('an offline opponent of a removed entrant who %s scores %j', async (_, points) => {
  const cup = await organise(await startSite(), 2);
  await cup.ask('start');
  const [board] = await cup.seated();
  const opponent = cup.playerOf(board.entrants[1]);
  await goOffline(cup, [opponent]);
  await cup.ask('remove', { entrant: board.entrants[0] });
  expect(await cup.boards()).toMatchObject([{ waiting: true, kind: null }]);
  await (points[1] ? opponent.again() : cup.site.skip(SHOW_UP_MS));
  await cup.reaches(({ playing }) => playing === 0);
  expect(await cup.boards()).toMatchObject([{ kind: 'forfeit', points }]);
});

test('nobody wins a final that both finalists miss', async () => {
  const cup = await organise(await startSite(), 4, { format: 'knockout', pauseMs: 0 });
  await cup.ask('start');
  for (const board of await cup.seated()) await cup.play(board, 0);
  await cup.seated(2);
  await cup.site.skip(SHOW_UP_MS);
  expect(await cup.reaches(isOver)).toMatchObject({ hasWinner: false });
});

test('a bye does not make a champion of someone who never came', async () => {
  const cup = await organise(await startSite(), 3, { format: 'knockout', pauseMs: 0 });
  await goOffline(cup, cup.players);
  await cup.ask('start');
  await cup.seated();
  await cup.site.skip(SHOW_UP_MS);
  const end = await cup.reaches(isOver);
  expect([end.hasWinner, ...table(end)]).toEqual([false, '1 P1 0', '1 P2 0', '1 P3 0']);
});

test('two arenas that start at once do not both take a player', async () => {
  const site = await startSite();
  const cups = [await organise(site, 2, { format: 'arena' }), await organise(site, 0, { format: 'arena' })];
  for (const player of cups[0].players)
    await askTournament(player, 'join', { code: cups[1].code, name: player.name });
  await Promise.all(cups.map((cup) => cup.ask('start')));
  const boards = async () => (await Promise.all(cups.map((cup) => cup.boards()))).flat();
  await eventually(async () => (await boards()).some(({ match }) => match));
  expect(await boards()).toHaveLength(1);
});

test('an arena waits for someone who is in another timed match, but not in a slow one', async () => {
  const cup = await organise(await startSite(), 3, { format: 'arena' });
  const [busy, slow, free] = cup.players;
  const friend = await cup.site.connect();
  const id = await openDuel(busy, friend);
  await openDuel(slow, friend, { clock: { daysPerMove: 1 } });
  await cup.ask('start');
  const [board] = await cup.seated();
  expect([...board.names].sort()).toEqual(['P2', 'P3']);
  await askTournament(slow, 'leave', { id: cup.id });
  await cup.play(board, 0);
  await cup.site.skip(20_000);
  expect((await cup.ask('start')).boards).toBe(1);
  await friend.ask('match:resign', { id });
  await cup.reaches(({ boards }) => boards === 2);
  expect([...(await cup.boards())[1].entrants].sort()).toEqual([busy.entrant, free.entrant].sort());
});
