import { PLAYER } from '../../../../server/features/players/player-record.ts';
import { transact } from '../../../../server/core/store/draft.ts';
import { guess, SECRETS } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const resultOf = async (cup, { match }) => (await cup.site.api(`matches/${match}`)).match.result;

async function connectAdmin(site) {
  const admin = await site.connect();
  await transact(site.app.store, (draft) =>
    draft.update(PLAYER, admin.id, (player) => ({ ...player, admin: true })),
  );
  return admin;
}

test('the organiser’s powers are theirs and the admins’ alone', async () => {
  const cup = await organise(await startSite(), 2);
  const [entrant] = cup.players;
  const payload = {
    entrant: entrant.entrant,
    other: 'x',
    name: 'X',
    names: ['X'],
    round: 1,
    board: 1,
    winner: null,
  };
  for (const request of [
    'start',
    'finish',
    'enrol',
    'next',
    'end-round',
    'decide',
    'rename',
    'swap',
    'resume',
    'remove',
    'release',
  ])
    expect(await cup.refusal(request, payload, entrant)).toMatchObject({ code: 'forbidden' });
  const view = await askTournament(await connectAdmin(cup.site), 'start', { id: cup.id });
  expect([view.status, view.organiser, view.code]).toEqual(['running', true, undefined]);

  entrant.close();
  await eventually(() => cup.organiser.events('tournament:update').at(-1)?.offline[0] === entrant.entrant);
});

test('a result can be set until the next round, and the last round’s for 24 h', async () => {
  const cup = await organise(await startSite(), 4, { rounds: 2 });
  await cup.ask('start');
  await cup.ask('start');
  const [inOpening, played] = await cup.seated();
  const decide = (round, { board, entrants }, seat) =>
    cup.refusal('decide', { round, board, winner: entrants[seat] ?? null });
  expect(await cup.refusal('next', { round: 2 })).toMatchObject({ code: 'too_early' });
  expect(await decide(1, { ...played, board: 1 }, 0)).toMatchObject({ code: 'bad_request' });
  await decide(1, inOpening, 1);
  expect(await resultOf(cup, inOpening)).toEqual({ winner: 1, reason: 'decided' });
  await cup.play(played, 0);
  await decide(1, played, null);
  expect(await resultOf(cup, played)).toEqual({ winner: 0, reason: 'solved' });
  expect((await cup.view()).standings.map(({ points, tiebreaks }) => [points, tiebreaks.wins])).toEqual([
    [1, 1],
    [0.5, 0],
    [0.5, 0],
    [0, 0],
  ]);

  await Promise.all([cup.ask('next', { round: 2 }), cup.ask('next', { round: 2 })]);
  expect([await decide(1, played, null), await decide(1, played, 0)]).toMatchObject([
    undefined,
    { code: 'match_over' },
  ]);
  const [finished, unfinished] = await cup.seated(2);
  await cup.play(finished, 0);
  await cup.open(unfinished);
  await cup.ask('finish');
  await cup.reaches(({ status, playing }) => status === 'over' && playing === 0);
  expect(await resultOf(cup, unfinished)).toEqual({ winner: null, reason: 'aborted' });
  expect((await cup.boards(2))[1]).toMatchObject({ kind: null, points: null, aborted: true });
  await decide(2, unfinished, 0);
  expect((await cup.boards(2))[1]).toMatchObject({ kind: 'decided', points: [1, 0] });
  await cup.site.skip(24 * 3_600_000);
  expect(await decide(2, unfinished, 1)).toMatchObject({ code: 'match_over' });
});

test('only an admin’s tournament is rated, under any clock, and only by matches that were played', async () => {
  const site = await startSite();
  const cup = await organise(site, 2);
  await cup.ask('start');
  await cup.play((await cup.seated())[0], 0);
  expect((await site.api('leaderboards/bulls')).total).toBe(0);

  const settings = { rated: true, clock: { initialMs: 200_000, incrementMs: 0 } };
  const rated = await organise(site, 6, settings, await connectAdmin(site));
  await rated.ask('start');
  const [played, decided, forfeited] = await rated.seated();
  await rated.play(played, 0);
  await rated.open(decided);
  await rated.playerOf(forfeited.entrants[0]).ask('match:resign', { id: forfeited.match });
  for (const { board, entrants } of [played, decided])
    await rated.ask('decide', { round: 1, board, winner: entrants[1] });
  expect((await site.api('leaderboards/bulls')).entries.map(({ player, wins }) => [player.id, wins])).toEqual(
    played.entrants.map((entrant, seat) => [rated.playerOf(entrant).id, 1 - seat]),
  );
});

test('the CSV files open in a spreadsheet, and the class report finds the guesses that went against a clue', async () => {
  const cup = await organise(await startSite(), 0, { name: '七年级', rounds: 1 });
  await cup.enter('王, "小明"');
  await cup.enter('=1+1');
  await cup.ask('start');
  const [board] = await cup.seated();
  const players = await cup.open(board);
  // Seat 0 looks for 2736: 0145 scores 0A0B, which rules out the 0 that it then tries.
  for (const codes of [
    ['0145', '2346'],
    ['2367', '5097'],
    ['2730', '5098'],
    [SECRETS[1], '8091'],
  ])
    for (const [seat, code] of codes.entries()) {
      await players[seat].ask('match:watch', { id: board.match });
      await players[seat].act(board.match, guess(code));
    }
  await cup.reaches(({ status }) => status === 'over');

  const { entrants, mistakes } = await cup.site.api(`tournaments/${cup.id}/report`);
  expect(entrants).toMatchObject([
    { name: board.names[0], matches: 1, solved: 1, meanTries: 4, guesses: 4, contradictions: 1 },
    { name: board.names[1], matches: 1, solved: 0, meanTries: null, contradictions: 1 },
  ]);
  expect(mistakes.find(({ seat }) => seat === 0)).toMatchObject({
    match: board.match,
    index: 2,
    step: 5,
    detail: { guess: '2730', clue: { guess: '0145', a: 0, b: 0 }, would: { a: 0, b: 1 } },
  });

  const download = async (file) =>
    Buffer.from(
      await (await fetch(`${cup.site.url}api/tournaments/${cup.id}/${file}`)).arrayBuffer(),
    ).toString();
  const [winner, loser] = board.names.map((name) => (name === '=1+1' ? "'=1+1" : '"王, ""小明"""'));
  expect(await download('standings.csv')).toBe(
    `\ufeffrank,name,points,Buchholz,Sonneborn-Berger,wins,status\r\n1,${winner},1,0,0,1,active\r\n2,${loser},0,1,0,0,active\r\n`,
  );
  expect(await download('matches.csv?lang=zh-Hans')).toBe(
    `\ufeff轮次,台号,先手,后手,先手得分,后手得分,结果,对局\r\n1,1,${winner},${loser},1,0,已赛,${board.match}\r\n`,
  );
  const [row] = (await cup.site.api(`tournaments/${cup.id}/crosstable`)).entries;
  expect(row.results).toMatchObject([{ round: 1, opens: true, points: 1, opponent: { rank: 2 } }]);
});
