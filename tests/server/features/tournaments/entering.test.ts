import { hostWins } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const CUP = { name: 'Cup', format: 'swiss', game: 'bulls' };

test('bad settings are refused with their cause', async () => {
  const player = await (await startSite()).connect();
  const names = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index}`);
  for (const [settings, code, cause] of [
    [{ clock: null }, 'bad_request', /needs a clock/],
    [{ clock: { daysPerMove: 3 } }, 'bad_request', /needs a clock/],
    [{ game: 'snake', clock: { initialMs: 60_000, incrementMs: 0 } }, 'bad_request', /takes no clock/],
    [{ rounds: 21 }, 'bad_request', /rounds/],
    [{ showUpMs: 1999 }, 'bad_request', /showUpMs/],
    [{ startsAt: 'tomorrow' }, 'bad_request', /startsAt/],
    [{ roster: ['Ann'], listed: true }, 'bad_request', /roster cannot be listed/],
    [{ format: 'round_robin', roster: names(33) }, 'bad_request', /32 entrants/],
    [{ roster: ['Ann', 'ANN'] }, 'invalid_name', /looks like another/],
    [{ roster: ['Ann', ' '] }, 'invalid_name', /Name 2/],
    [{ rated: true }, 'forbidden', /admin/],
  ]) {
    const { error } = await player.send('tournament:create', { ...CUP, ...settings });
    expect(error).toMatchObject({ code, message: expect.stringMatching(cause) });
  }
  expect((await player.send('tournament:mine')).tournaments).toEqual([]);
});

test('a player may have 5 unfinished tournaments and make 30 a day, and sending one again makes none', async () => {
  let clock = 0;
  const site = await startSite('sqlite', {}, { limitClock: () => (clock += 100) });
  const player = await site.connect();
  const made = [];
  for (let count = 0; count < 30; count++) {
    if (count === 5)
      expect((await player.send('tournament:create', CUP)).error.message).toMatch(/5 unfinished/);
    if (count >= 5) await askTournament(player, 'finish', made[count - 5]);
    made.push({ id: (await askTournament(player, 'create', { ...CUP, actionId: `a${count}` })).id });
  }
  await askTournament(player, 'finish', made[25]);
  expect(await askTournament(player, 'create', { ...CUP, actionId: 'a29' })).toMatchObject(made[29]);
  expect((await player.send('tournament:create', CUP)).error).toMatchObject({
    code: 'rate_limited',
    message: expect.stringMatching(/30/),
  });
  await site.skip(24 * 3_600_000);
  expect((await player.send('tournament:create', CUP)).ok).toBe(true);
});

test('entering takes the code, a name of one’s own and a free place, and doing it twice changes nothing', async () => {
  const cup = await organise(await startSite(), 31, { format: 'round_robin' });
  const [one, other, bot] = await Promise.all([{}, {}, { bot: true }].map((auth) => cup.site.connect(auth)));
  const typed = ` ${cup.code.slice(0, 4).toUpperCase()}-${cup.code.slice(4)}`;
  expect(await cup.refusal('join', { name: 'Ann' }, one)).toMatchObject({ code: 'forbidden' });
  expect(await cup.refusal('join', { code: cup.id, name: 'Ann' }, one)).toMatchObject({ code: 'not_found' });
  expect(await cup.refusal('join', { code: typed, name: '\u0420l\u3164' }, one)).toMatchObject({
    code: 'invalid_name',
  });
  expect(await cup.refusal('join', { code: typed, entrant: cup.players[0].entrant }, one)).toMatchObject({
    code: 'seat_taken',
  });
  expect(await cup.refusal('join', { code: typed, name: 'Bot' }, bot)).toMatchObject({
    reason: 'not_admitted',
  });

  const acks = await Promise.all(
    [one, other].map((each) => each.send('tournament:join', { code: typed, name: each.id.slice(0, 8) })),
  );
  expect(acks.map(({ error }) => error?.code).sort()).toEqual(['match_over', undefined]);
  const before = await cup.view();
  const { you, version } = await askTournament(cup.players[0], 'join', { code: cup.code, name: 'Other' });
  expect([you.name, version, before.total]).toEqual(['P1', before.version, 32]);
});

test('a class picks from its roster; a place can be mended, removed, and freed for a new device with its results', async () => {
  const cup = await organise(await startSite(), 0, { roster: ['王小明', 'Ann'] });
  await cup.ask('enrol', { names: ['Ann', 'Bo', 'Bo'] });
  const roster = async () => (await cup.site.api(`tournaments/code/${cup.code}`)).roster;
  const [ming, ann, bo] = await roster();
  expect([ming, bo]).toMatchObject([{ name: '王小明', taken: false }, { name: 'Bo' }]);
  const stranger = await cup.site.connect();
  const pick = (place, from = stranger) =>
    cup.refusal('join', { code: cup.code, entrant: place.entrant }, from);
  expect(await cup.refusal('join', { code: cup.code, name: 'Zed' }, stranger)).toMatchObject({
    code: 'invalid_name',
  });
  const [first] = [await cup.enter('王小明'), await cup.enter('Ann')];
  expect(await pick(ming)).toMatchObject({ code: 'seat_taken' });

  await cup.ask('start');
  const [board, ...others] = await cup.seated();
  expect(others).toEqual([]);
  const seat = board.entrants.indexOf(ming.entrant);
  await cup.open(board);
  expect(await cup.refusal('rename', { entrant: ann.entrant, name: 'bo' })).toMatchObject({
    code: 'invalid_name',
  });
  await cup.ask('rename', { entrant: ann.entrant, name: 'Anna' });
  await first.sees(board.match, ({ seats }) => seats[1 - seat].player.name === 'Anna');
  await cup.play(board, seat);

  await cup.ask('remove', ming);
  expect(await pick(bo, first)).toMatchObject({ code: 'forbidden', reason: 'removed' });
  expect(await pick(ming)).toMatchObject({ code: 'seat_taken' });
  await cup.ask('release', ming);
  expect(await cup.rowOf(ming)).toMatchObject({ status: 'unclaimed', points: 1 });
  expect(await pick(ming)).toBeUndefined();
  expect((await askTournament(stranger, 'watch', { id: cup.id })).you).toMatchObject({
    name: '王小明',
    points: 1,
  });
  expect((await askTournament(first, 'watch', { id: cup.id, code: cup.code })).you).toBeNull();
  expect((await roster()).map(({ taken }) => taken)).toEqual([true, true, false]);

  // A match in play goes with the place, so the old device cannot give it up.
  await cup.ask('next', { round: 2 });
  const [{ match }] = await cup.seated(2);
  await cup.ask('release', ming);
  const { entry } = await askTournament(first, 'join', { code: cup.code, entrant: ming.entrant });
  expect(entry).toMatchObject({ match, board: { match } });
  expect((await stranger.send('match:resign', { id: match })).ok).toBe(false);
  expect(await cup.rowOf(ming)).toMatchObject({ status: 'active', points: 1 });
});

test('without a roster, a removed entrant returns after release, to the same row', async () => {
  const cup = await organise(await startSite(), 1);
  const [player] = cup.players;
  await cup.ask('remove', { entrant: player.entrant });
  expect(await cup.refusal('join', { code: cup.code, name: 'New' }, player)).toMatchObject({
    code: 'forbidden',
  });
  await cup.ask('release', { entrant: player.entrant });
  const { you, total } = await askTournament(player, 'join', { code: cup.code, name: 'New' });
  expect([you.entrant, you.status, total]).toEqual([player.entrant, 'active', 1]);
});

test('the code, players’ ids and entrant names stay where they belong', async () => {
  const site = await startSite();
  const cup = await organise(site, 0);
  const players = [await cup.enter('Secret Sam'), await cup.enter('Secret Sue')];
  const spectator = await site.connect();
  await askTournament(spectator, 'watch', { id: cup.id });
  await players[0].send('queue:join', { game: 'gomoku' });
  expect(await cup.ask('start')).toMatchObject({ code: cup.code, offline: [], unfinished: [{ board: 1 }] });
  const [board] = await cup.seated();
  const { match } = await site.api(`matches/${board.match}`);
  expect(match.seats.map(({ player }) => player.name)).toEqual(board.names);
  expect(match.tournament).toEqual({ id: cup.id, name: 'Cup', round: 1, board: 1 });
  expect((await site.api('queue')).queues).toEqual([]);
  expect((await players[0].again()).welcome.matches).toEqual([board.match]);
  expect((await players[0].send('tournament:mine')).tournaments).toMatchObject([
    { id: cup.id, match: board.match },
  ]);
  for (const request of ['abort', 'claim', 'rematch'])
    expect((await players[0].send(`match:${request}`, { id: board.match })).error.code).toBe('forbidden');
  expect(await site.api('matches/live')).toEqual({ matches: [] });
  await cup.play(board, 0);
  await eventually(() => spectator.events('tournament:update').at(-1)?.standings[0].points === 1);

  const read = async (paths) =>
    (await Promise.all(paths.map(async (path) => (await fetch(site.url + path)).text()))).join();
  const routes = ['', '/standings', '/crosstable', '/rounds/1', '/report', '/standings.csv', '/matches.csv'];
  const shown =
    (await read(routes.map((path) => `api/tournaments/${cup.id}${path}`))) + JSON.stringify(spectator.frames);
  for (const hidden of [cup.code, cup.organiser.id, ...players.map(({ id }) => id)])
    expect(shown).not.toContain(hidden);
  expect(JSON.stringify(players[0].frames)).not.toContain(cup.code);

  const pages = ['', '/matches', '/opponents', `/versus/${players[1].id}`].map(
    (path) => `api/players/${players[0].id}${path}`,
  );
  const elsewhere = await read([
    ...pages,
    'api/matches/recent',
    'api/tournaments',
    `m/${board.match}`,
    `t/${cup.id}`,
    `join/${cup.code}`,
  ]);
  expect(elsewhere).not.toMatch(new RegExp(`Secret|${board.match}|"wins":1|"losses":1`));
  expect(elsewhere).toMatch(/Cup · Tournament[^]*Cup · Enter/);
});

test('a listed tournament is in the lobby, is entered by its id, and seeds by rating', async () => {
  const site = await startSite();
  const cup = await organise(site, 2, { listed: true, format: 'knockout' });
  const strong = await site.connect();
  await hostWins(strong, await site.connect());
  await askTournament(strong, 'join', { id: cup.id, name: 'Strong' });
  await cup.ask('start');
  const [bye, board] = await cup.seated();
  expect(bye).toMatchObject({ names: ['Strong', null], seeds: [1, null] });
  expect((await site.api('tournaments')).tournaments).toMatchObject([
    { id: cup.id, status: 'running', entered: 3 },
  ]);
  expect((await strong.send('lobby:watch')).lobby.tournaments).toMatchObject([{ id: cup.id }]);
  expect((await site.api('matches/live')).matches).toMatchObject([{ id: board.match }]);
});
