import { join } from 'node:path';
import { scratchFolder } from '../support/cleanup.ts';
import { guess, hostWins, openDuel, playRound, secret, SECRETS } from '../support/duel.ts';
import { codeOf, idsOf, placeStone, twoInHall, watchTopic } from '../support/hall.ts';
import { startDuel } from '../support/player.ts';
import { newStore, runCli } from '../support/processes.ts';
import { test } from '../support/side-by-side.ts';
import { serve } from '../support/site.ts';
import { describeOnBothStores } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const DAY_MS = 86_400_000;

describeOnBothStores('the hall', (kind) => {
  test('the lobby counts each player once, and shows queues, open matches of connected hosts, and live ones', async () => {
    const { site, far, ada, ming } = await twoInHall(kind);
    const lobby = await watchTopic(ming, 'lobby');
    const secondTab = await ada.again(far.url);
    const { id } = await ada.ask('match:create', { game: 'gomoku', open: true, listed: true });
    await ada.ask('match:create', { game: 'gomoku' });
    await ming.ask('queue:join', { game: 'snake' });
    const seen = await lobby(({ open, queues }) => open.length > 0 && queues.length > 0);
    expect(seen).toMatchObject({
      online: 2,
      queues: [{ game: 'snake', waiting: 1 }],
      open: [{ id }],
      live: [],
    });
    expect(JSON.stringify(seen)).not.toContain(ada.view(id).invite);

    ada.close();
    secondTab.close();
    await lobby(({ online, open }) => online === 1 && open.length === 0);
    const back = await ada.again();
    await lobby(({ open }) => open.length === 1);
    expect(await codeOf(back.send('match:accept', { id }))).toBe('forbidden');

    const third = await site.connect();
    const acks = await Promise.all([ming, third].map((player) => player.send('match:accept', { id })));
    expect(acks.map(({ error }) => error?.code).sort()).toEqual(['seat_taken', undefined]);
    await lobby(({ open, live }) => open.length === 0 && live[0]?.id === id);
    expect((await [ming, third][acks.findIndex(({ ok }) => ok)].ask('match:accept', { id })).you).toBe(1);
  });

  test('the inbox follows the name, the queue, and whose move it is', async () => {
    const { ada, ming } = await twoInHall(kind);
    const home = await ming.again(ada.url);
    const inbox = await watchTopic(home, 'inbox');
    expect(await inbox()).toMatchObject({
      player: { name: '小明' },
      queued: null,
      matches: [],
      challenges: [],
      rematches: [],
    });
    await ming.ask('player:rename', { name: 'Ming' });
    await ming.ask('queue:join', { game: 'snake' });
    const { queued } = await inbox((view) => view.player.name === 'Ming' && view.queued);
    expect(queued).toEqual({ game: 'snake', preset: 'classic' });

    const id = await openDuel(ada, ming);
    await inbox(({ matches }) => matches[0]?.id === id && matches[0].seats[1].toAct);
    await ming.act(id, guess('0123'));
    await inbox(({ matches }) => !matches[0].seats[1].toAct);
    await ada.act(id, guess('4567'));
    await inbox(({ matches }) => matches[0].seats[1].toAct);
    await ada.ask('match:resign', { id });
    await ada.ask('match:rematch', { id });
    await inbox(({ matches, rematches }) => matches.length === 0 && rematches[0]?.id === id);
    for (const code of SECRETS)
      expect(JSON.stringify(home.events('inbox:update'))).not.toContain(`"${code}"`);
  });

  test('a challenge waits for its player, once for each pair, and only they can answer it', async () => {
    const { site, ada, ming, skip } = await twoInHall(kind);
    const challenge = (more = {}) => ada.ask('match:create', { game: 'bulls', challenge: ming.id, ...more });
    ming.close();
    const first = await challenge();
    expect(first).toMatchObject({ status: 'waiting', challenged: { id: ming.id, name: '小明' } });
    expect(first.invite).toBeUndefined();
    expect((await challenge()).id).toBe(first.id);
    const { id } = await challenge({ game: 'gomoku' });
    await ada.sees(first.id, (view) => view.result?.reason === 'aborted');

    const back = await ming.again();
    const inbox = await watchTopic(back, 'inbox');
    expect([back.welcome.matches, idsOf((await inbox()).challenges)]).toEqual([[], [id]]);
    const stranger = await site.connect();
    for (const request of ['match:accept', 'match:decline'])
      for (const player of [stranger, ada])
        expect(await codeOf(player.send(request, { id }))).toBe('forbidden');
    await back.ask('match:decline', { id });
    await back.ask('match:decline', { id });
    await ada.sees(id, (view) => view.declined && view.result.reason === 'aborted');
    expect(await codeOf(back.send('match:accept', { id }))).toBe('match_over');

    const expiring = await challenge();
    await inbox(({ challenges }) => challenges[0]?.id === expiring.id);
    await skip(DAY_MS);
    await inbox(({ challenges }) => challenges.length === 0);
    const taken = await challenge();
    expect(await back.ask('match:accept', { id: taken.id })).toMatchObject({
      status: 'playing',
      you: 1,
      rated: true,
    });
    expect(await codeOf(back.send('match:decline', { id: taken.id }))).toBe('seat_taken');
    await inbox(({ challenges, matches }) => challenges.length === 0 && matches[0]?.id === taken.id);
  });

  test('a challenge or open match that makes no sense is refused, and an invitation cannot be taken by its id', async () => {
    const { ada, ming } = await twoInHall(kind);
    const create = (more) => codeOf(ada.send('match:create', { game: 'bulls', ...more }));
    for (const more of [
      { challenge: ada.id },
      { challenge: ming.id, open: true },
      { open: true, opponent: 'bot' },
      { challenge: ming.id, opponent: 'none' },
    ])
      expect(await create(more)).toBe('bad_request');
    for (const challenge of ['nobody', 'bot-easy', '']) expect(await create({ challenge })).toBe('not_found');
    const { id } = await ada.ask('match:create', { game: 'bulls' });
    expect(await codeOf(ming.send('match:accept', { id }))).toBe('forbidden');
  });

  test('a draw is offered, withdrawn, declined by a move, and agreed', async () => {
    const { ada, ming } = await twoInHall(kind);
    const draw = (player, id, offer) => player.send('match:draw', { id, offer });
    const id = await startDuel(ada, ming);
    expect(await codeOf(draw(ada, id, true))).toBe('illegal_move');
    await playRound(id, [ada, ming], SECRETS.map(secret));

    await draw(ada, id, true);
    expect((await draw(ada, id, true)).match).toMatchObject({ drawOffer: 0, drawOffersLeft: 2 });
    expect((await ada.act(id, guess('0123'))).match.drawOffer).toBe(0);
    expect((await ming.act(id, guess('0123'))).match.drawOffer).toBeNull();
    for (const ender of [ada, ming]) {
      await draw(ada, id, true);
      expect((await draw(ender, id, false)).match.drawOffer).toBeNull();
    }
    expect((await draw(ada, id, true)).error.reason).toBe('draw_limit');
    await draw(ming, id, true);
    const agreed = { result: { winner: null, reason: 'agreed', ratings: [{}, {}] }, drawOffer: null };
    for (let times = 0; times < 2; times++) expect((await draw(ada, id, true)).match).toMatchObject(agreed);

    const snake = await startDuel(ada, ming, { game: 'snake' });
    for (const player of [ada, ming]) await player.act(snake, { type: 'ready' });
    const solo = await ada.ask('match:create', { game: 'bulls', opponent: 'none' });
    const bot = await ada.ask('match:create', { game: 'bulls', opponent: 'bot', level: 'easy' });
    await ada.act(bot.id, secret('0123'));
    await ada.sees(bot.id, (view) => view.turn === 1);
    for (const each of [snake, solo.id, bot.id])
      expect(await codeOf(draw(ada, each, true))).toBe('illegal_move');
  });

  test('a reaction goes from a seat to all followers, one in two seconds', async () => {
    const { far, ada, ming } = await twoInHall(kind);
    const id = await startDuel(ada, ming);
    const watcher = await far.connect();
    await watcher.ask('match:watch', { id });
    const react = (player, reaction) => codeOf(player.send('match:react', { id, reaction }));
    expect([await react(watcher, 'nice'), await react(ada, 'you are bad')]).toEqual([
      'not_seated',
      'bad_request',
    ]);
    expect(await Promise.all([react(ada, 'good_luck'), react(ada, 'oops')])).toEqual([
      undefined,
      'rate_limited',
    ]);
    for (const player of [ada, ming, watcher])
      expect(await eventually(() => player.events('match:reaction')[0])).toEqual({
        id,
        seat: 0,
        reaction: 'good_luck',
      });
  });

  test('blocking stops challenges, rematch offers and reactions unnoticed, and closes open matches', async () => {
    const { far, ada, ming } = await twoInHall(kind);
    const played = await hostWins(ada, ming);
    const before = await ada.ask('match:create', { game: 'bulls', challenge: ming.id });
    await ada.ask('match:rematch', { id: played });
    const inbox = await watchTopic(ming, 'inbox');
    expect(await inbox()).toMatchObject({ challenges: [{}], rematches: [{}] });
    for (let times = 0; times < 2; times++) await ming.ask('player:block', { id: ada.id, blocked: true });
    await inbox(
      ({ blocked, challenges, rematches }) =>
        blocked[0] === ada.id && challenges.length + rematches.length === 0,
    );

    expect(await ada.ask('match:create', { game: 'bulls', challenge: ming.id })).toEqual(before);
    const after = await ada.ask('match:create', { game: 'bulls', challenge: ming.id, listed: true });
    expect({ ...after, id: before.id, listed: false }).toEqual(before);
    expect((await ada.ask('match:rematch', { id: played })).rematch.asked).toEqual([true, false]);
    expect((await ming.ask('match:watch', { id: played })).rematch.asked).toEqual([false, false]);
    const watcher = await far.connect();
    await watcher.ask('match:watch', { id: played });
    await ada.ask('match:react', { id: played, reaction: 'hello' });
    await eventually(() => watcher.events('match:reaction').length > 0);
    const open = await ming.ask('match:create', { game: 'gomoku', open: true });
    expect(ming.events('match:reaction')).toEqual([]);
    expect(await codeOf(ada.send('match:accept', { id: open.id }))).toBe('forbidden');
    expect(await codeOf(ada.send('match:join', { invite: open.invite }))).toBe('forbidden');

    await ming.ask('player:block', { id: ada.id, blocked: false });
    expect(await inbox(({ blocked }) => blocked.length === 0)).toMatchObject({
      challenges: [],
      rematches: [],
    });
    const again = await ada.ask('match:create', { game: 'bulls', challenge: ming.id, listed: true });
    await inbox(({ challenges }) => challenges[0]?.id === again.id);
    expect((await ada.ask('match:accept', { id: open.id })).status).toBe('playing');
    expect(await codeOf(ada.send('player:block', { id: ada.id, blocked: true }))).toBe('bad_request');
    expect(await codeOf(ada.send('player:block', { id: 'nobody', blocked: true }))).toBe('not_found');
  });

  test('in slow play each action has the full time, and nothing is rated, claimed or won by speed', async () => {
    const { ada, ming, skip } = await twoInHall(kind);
    const clock = { initialMs: 3 * DAY_MS, incrementMs: 0, daysPerMove: 3 };
    const id = await startDuel(ada, ming, { game: 'bulls', clock: { daysPerMove: 3 } });
    expect(ada.view(id)).toMatchObject({ clock, rated: false, claimable: false });
    await skip(2.5 * DAY_MS);
    await playRound(id, [ada, ming], SECRETS.map(secret));
    await skip(2 * DAY_MS);
    const days = ({ seats }) => seats.map(({ clockMs }) => Math.round(clockMs / DAY_MS));
    expect(days((await ada.act(id, guess('0123'))).match)).toEqual([3, 1]);
    expect(days((await ming.act(id, guess('0123'))).match)).toEqual([3, 3]);
    await ada.act(id, guess(SECRETS[1]), { turn: 2 });
    ming.close();
    await ada.sees(id, (view) => !view.seats[1].online);
    await skip(DAY_MS);
    expect(await codeOf(ada.send('match:claim', { id }))).toBe('too_early');
    const back = await ming.again();
    expect((await back.act(id, guess(SECRETS[0]), { turn: 2 })).match.result).toEqual({
      winner: null,
      reason: 'both_solved',
    });

    const gomoku = await startDuel(ada, back, { game: 'gomoku', clock });
    await placeStone(gomoku, [ada, back], 7, 7);
    const last = await placeStone(gomoku, [ada, back], 8, 8);
    await skip(3 * DAY_MS);
    expect((await ada.sees(gomoku, (view) => view.result)).result).toEqual({
      winner: last,
      reason: 'timeout',
    });

    for (const wrong of [
      { daysPerMove: 0 },
      { daysPerMove: 15 },
      { daysPerMove: 1.5 },
      { ...clock, incrementMs: 5 },
      { ...clock, daysPerMove: 2 },
      { initialMs: DAY_MS, incrementMs: 0 },
      {},
    ])
      expect(await codeOf(ada.send('match:create', { game: 'bulls', clock: wrong }))).toBe('bad_request');
    expect(await codeOf(ada.send('match:create', { game: 'snake', clock }))).toBe('bad_request');
  });

  test('two players have a score, ratings by their names, and each other as recent opponents', async () => {
    const { site, ada, ming } = await twoInHall(kind);
    const id = await hostWins(ada, ming);
    await hostWins(ming, ada);
    await hostWins(ada, ming, { rated: false });
    const next = await startDuel(ada, ming);
    const { ratings, online } = await site.api(`players/${ming.id}`);
    expect(online).toBe(true);
    expect(ada.view(next).seats[1].rating).toEqual({ rating: ratings.bulls.rating, provisional: true });
    await ada.ask('match:abort', { id: next });
    const { match } = await site.api(`matches/${id}`);
    expect(match.seats[0].rating.rating).toBe(match.result.ratings[0].after);

    const versus = async (one, other) => (await site.api(`players/${one}/versus/${other}`)).games;
    expect(await versus(ada.id, ming.id)).toEqual({ bulls: { wins: 2, losses: 1, draws: 0 } });
    expect(await versus(ming.id, ada.id)).toEqual({ bulls: { wins: 1, losses: 2, draws: 0 } });
    expect((await site.api(`players/${ada.id}/versus/nobody`)).error.code).toBe('not_found');

    const third = await site.connect();
    await hostWins(third, ada);
    const bot = await ada.ask('match:create', { game: 'bulls', opponent: 'bot', level: 'easy' });
    await ada.act(bot.id, secret('0123'));
    await ada.sees(bot.id, (view) => view.turn === 1);
    await ada.ask('match:resign', { id: bot.id });
    expect(idsOf((await site.api('players/bot-easy/matches')).matches)).toEqual([bot.id]);
    const inbox = await watchTopic(ada, 'inbox');
    await inbox(({ opponents }) => opponents[1].online);
    ming.close();
    await inbox(({ opponents }) => !opponents[1].online);
    expect((await site.api(`players/${ming.id}`)).online).toBe(false);
    expect((await site.api(`players/${ada.id}/opponents`)).opponents).toMatchObject([
      { player: { id: third.id }, online: true },
      { player: { name: '小明' }, online: false },
    ]);
  });

  test('scores, blocks, challenges and offers are in the export', async () => {
    const { site, ada, ming } = await twoInHall(kind);
    const played = await hostWins(ada, ming);
    const challenge = { game: 'gomoku', challenge: ming.id };
    const { id } = await ada.ask('match:create', challenge);
    await ada.ask('match:rematch', { id: played });
    const third = await site.connect();
    await ming.ask('player:block', { id: third.id, blocked: true });
    const file = join(scratchFolder(), 'hall.jsonl');
    await runCli(['export', file], site.storeEnv);
    const { env } = await newStore('sqlite');
    await runCli(['import', file], env);

    const copy = await serve(env);
    const [adaThere, mingThere] = await Promise.all([ada, ming].map((player) => player.again(copy.url)));
    expect((await mingThere.send('inbox:watch')).inbox).toMatchObject({
      challenges: [{ id }],
      rematches: [{ id: played }],
      blocked: [third.id],
    });
    expect((await adaThere.ask('match:create', challenge)).id).toBe(id);
    expect((await copy.api(`players/${ada.id}/versus/${ming.id}`)).games.bulls.wins).toBe(1);
  });
});

test('the terms say what will hold for the one who joins', async () => {
  const { site, ada, ming } = await twoInHall('sqlite', { RATE_LIMIT: 'off' });
  const terms = async (request, player) => {
    const { id } = await ada.ask('match:create', { game: 'bulls', ...request });
    return (await site.api(`matches/${id}/terms?player=${player.id}`)).terms;
  };
  expect(await terms({ listed: true }, ming)).toEqual({ rated: true, listed: true, claimable: true });
  expect(await terms({ clock: null }, ming)).toEqual({ rated: false, listed: false, claimable: true });
  expect(await terms({ game: 'snake' }, await site.connect({ bot: true }))).toMatchObject({
    rated: false,
    claimable: false,
  });
  for (let count = 0; count < 10; count++) await hostWins(ada, ming);
  expect([(await terms({}, ming)).rated, (await terms({}, await site.connect())).rated]).toEqual([
    false,
    true,
  ]);
});

test('a link to a match previews with its players and state, as text', async () => {
  const { site, ada, ming } = await twoInHall('sqlite');
  await ada.ask('player:rename', { name: '"><b>Ada' });
  const page = async (id) => (await fetch(`${site.url}m/${id}`)).text();
  const id = await openDuel(ada, ming);
  expect(await page(id)).toMatch(/og:title" content="&#34;&#62;&#60;b&#62;Ada vs 小明 · 1A2B".*Live now/);
  await ada.ask('match:resign', { id });
  expect(await page(id)).toContain('小明 won');
  expect(await page('nothing2')).toContain('og:title" content="duelhall"');
});

test('an unlisted tournament shows on no page or score, and a listed one shows its entrant names nowhere', async () => {
  const { site, ada, ming } = await twoInHall('sqlite');
  const inbox = await watchTopic(ada, 'inbox');
  for (const listed of [false, true]) {
    const { tournament } = await ada.send('tournament:create', {
      name: 'Cup',
      format: 'knockout',
      game: 'bulls',
      listed,
    });
    await ada.ask('tournament:join', { code: tournament.code, name: 'Pupil One' });
    await ming.ask('tournament:join', { code: tournament.code, name: 'Pupil Two' });
    await ada.ask('tournament:start', { id: tournament.id });
    const { id } = await eventually(() => ada.events('tournament:paired')[Number(listed)]);
    for (const player of [ada, ming]) await player.ask('match:watch', { id });
    for (const request of ['match:abort', 'match:claim'])
      expect(await codeOf(ada.send(request, { id }))).toBe('forbidden');
    const shown = [await inbox(({ matches }) => matches[0]?.id === id), await site.api('matches/live')];
    await playRound(id, [ada, ming], SECRETS.map(secret));
    await ming.ask('match:resign', { id });

    const { matches } = await site.api(`players/${ada.id}/matches`);
    expect(idsOf(matches)).toEqual(listed ? [id] : []);
    expect((await site.api(`players/${ada.id}/versus/${ming.id}`)).games.bulls?.wins).toBe(
      listed ? 1 : undefined,
    );
    expect((await site.api(`players/${ada.id}/opponents`)).opponents).toEqual([]);
    expect(JSON.stringify([shown, matches])).not.toContain('Pupil');
    expect(await (await fetch(`${site.url}m/${id}`)).text()).not.toMatch(/Pupil|Ada|小明/);
    if (listed) await ming.ask('player:delete');
    expect(await codeOf(ada.send('match:rematch', { id }))).toBe('forbidden');
  }
});
