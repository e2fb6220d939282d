import { transact } from '../../../../server/core/store/draft.ts';
import { PLAYER } from '../../../../server/features/players/player-record.ts';
import { guess, playRound, SECRETS } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const problemsIn = ({ attention }) => attention.map(({ entrant, problem }) => [entrant, problem]);

async function takePlace(cup, entrant) {
  const phone = await cup.site.connect();
  return { phone, view: await askTournament(phone, 'join', { code: cup.code, entrant }) };
}

test('a swap leaves the point with whoever earned it, and sent again it is not undone', async () => {
  const cup = await organise(await startSite(), 0, { roster: ['Ann', 'Bo', 'Cy'] });
  const [cy, bo] = [await cup.enter('Ann'), await cup.enter('Bo')];
  const {
    standings,
    unfinished: [board],
  } = await cup.ask('start');
  await cup.play(board, board.entrants.indexOf(cy.entrant));
  const swap = {
    entrant: cy.entrant,
    other: standings.find(({ name }) => name === 'Cy').entrant,
    actionId: 'a',
  };
  await cup.ask('swap', swap);
  await cup.ask('swap', swap);
  expect((await askTournament(cy, 'watch', { id: cup.id })).you).toMatchObject({
    name: 'Cy',
    points: 1,
    rank: 1,
  });
  await bo.sees(board.match, ({ seats }) => seats.some(({ player }) => player.name === 'Cy'));
  expect((await cup.site.api(`tournaments/code/${cup.code}`)).roster).toMatchObject([
    { name: 'Ann', taken: false },
    { name: 'Bo', taken: true },
    { name: 'Cy', taken: true },
  ]);
  expect(await cup.rowOf(await cup.enter('Ann'))).toMatchObject({ name: 'Ann', points: 0 });
  expect(await cup.refusal('swap', { entrant: cy.entrant, other: cy.entrant })).toMatchObject({
    code: 'bad_request',
  });
  expect(await cup.refusal('swap', { entrant: cy.entrant, other: 'x' })).toMatchObject({ code: 'not_found' });
});

describeOnBothStores('a freed place', (kind) => {
  test('takes its match in play along, which is then unrated and says so', async () => {
    const site = await startSite(kind);
    const admin = await site.connect();
    await transact(site.app.store, (draft) =>
      draft.update(PLAYER, admin.id, (each) => ({ ...each, admin: true })),
    );
    const cup = await organise(site, 2, { format: 'knockout', rated: true }, admin);
    await cup.ask('start');
    const [board] = await cup.seated();
    const [old, opponent] = await cup.open(board);
    expect(opponent.view(board.match).rated).toBe(true);
    expect(problemsIn(await cup.ask('release', { entrant: old.entrant }))).toEqual([[old.entrant, 'freed']]);
    expect((await site.api(`tournaments/code/${cup.code}`)).roster).toEqual([
      { entrant: old.entrant, name: old.name, taken: false },
    ]);

    const { phone, view } = await takePlace(cup, old.entrant);
    expect(view.entry.match).toBe(board.match);
    await eventually(() => phone.events('tournament:paired').length === 1);
    expect(await phone.ask('match:watch', { id: board.match })).toMatchObject({
      you: 0,
      rated: false,
      takenOver: true,
      state: { secrets: [SECRETS[0], null] },
    });
    await opponent.sees(board.match, ({ takenOver, seats }) => takenOver && seats[0].online);
    await old.sees(board.match, ({ you }) => you === null);
    expect((await old.act(board.match, guess('0123'))).error).toMatchObject({ code: 'not_seated' });
    const inboxes = await Promise.all([old, phone].map((each) => each.send('inbox:watch')));
    expect(inboxes.map(({ inbox }) => inbox.matches.length)).toEqual([0, 1]);

    await playRound(board.match, [phone, opponent], [SECRETS[1], '0123'].map(guess));
    const end = await cup.reaches(({ status }) => status === 'over');
    expect(end.standings[0]).toMatchObject({ entrant: old.entrant, points: 1 });
    expect((await site.api('leaderboards/bulls')).total).toBe(0);
  });
});

test('whoever takes over a match in its opening has the whole time to show up', async () => {
  const cup = await organise(await startSite(), 2);
  await cup.ask('start');
  const [{ match, entrants }] = await cup.seated();
  await cup.ask('release', { entrant: entrants[0] });
  await cup.site.skip(40_000);
  const { phone } = await takePlace(cup, entrants[0]);
  await cup.site.skip(40_000);
  expect(await phone.ask('match:watch', { id: match })).toMatchObject({ status: 'playing', you: 0 });
});

test.each([
  ['knockout', undefined],
  ['round_robin', ['P1', 'P2', 'P3', 'P4']],
])(
  'a place that is free when a round of a %s starts has the usual time to be taken',
  async (format, roster) => {
    const cup = await organise(await startSite(), 4, { format, roster });
    for (const board of (await cup.ask('start')).unfinished)
      await cup.play(board, board.names.indexOf('P1') === 1 ? 1 : 0);
    const { entrant } = cup.players[0];
    await cup.ask('release', { entrant });
    const ownBoard = ({ unfinished }) => unfinished.find(({ entrants }) => entrants.includes(entrant));
    expect(ownBoard(await cup.ask('next', { round: 2 }))).toMatchObject({ waiting: true, match: null });
    const { view } = await takePlace(cup, entrant);
    expect(view.you).toMatchObject({ name: 'P1', points: 1 });
    expect(view.entry.match).toEqual(expect.any(String));
  },
);

test('a freed place that nobody takes in time forfeits', async () => {
  const cup = await organise(await startSite(), 3, { format: 'knockout' });
  await cup.play((await cup.ask('start')).unfinished[0], 0);
  await cup.ask('release', { entrant: cup.players[0].entrant });
  const [{ entrants }] = (await cup.ask('next', { round: 2 })).unfinished;
  await cup.site.skip(61_000);
  await cup.reaches(({ status }) => status === 'over');
  const points = entrants.map((each) => Number(each !== cup.players[0].entrant));
  expect(await cup.boards(2)).toMatchObject([{ kind: 'forfeit', points }]);
});

test('a place that was free at the end can still be taken, and has its rank again', async () => {
  const cup = await organise(await startSite(), 2, { roster: ['P1', 'P2', 'P3'] });
  const [board] = (await cup.ask('start')).unfinished;
  await cup.play(board, 0);
  await cup.ask('release', { entrant: board.entrants[0] });
  expect(problemsIn(await cup.ask('finish'))).toEqual([[board.entrants[0], 'freed']]);
  expect((await takePlace(cup, board.entrants[0])).view).toMatchObject({ hasWinner: true, you: { rank: 1 } });
  const late = await cup.refusal('join', { code: cup.code, name: 'P3' }, await cup.site.connect());
  expect(late).toMatchObject({ reason: 'over' });
});

test('the desk is told of a dead phone in a match and of a forfeit, and can have the entrant paired again', async () => {
  const cup = await organise(await startSite(), 2);
  await cup.ask('start');
  const [board] = await cup.seated();
  const [dead, other] = board.entrants.map(cup.playerOf);
  await other.ask('match:watch', { id: board.match });
  await other.act(board.match, { type: 'secret', code: SECRETS[1] });
  dead.close();
  const told = (problem) =>
    eventually(() => cup.organiser.events('tournament:update').at(-1)?.attention[0]?.problem === problem);
  await told('offline');
  await cup.site.skip(61_000);
  await told('forfeited');
  expect(await askTournament(other, 'watch', { id: cup.id })).not.toHaveProperty('attention');
  expect(await cup.ask('resume', { entrant: dead.entrant })).toMatchObject({ active: 2, attention: [] });
  await cup.ask('release', { entrant: dead.entrant });
  expect(await cup.refusal('resume', { entrant: dead.entrant })).toMatchObject({ code: 'bad_request' });
});
