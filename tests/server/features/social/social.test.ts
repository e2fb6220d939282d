import { join } from 'node:path';
import { scratchFolder } from '../../../support/cleanup.ts';
import { hostWins, secret } from '../../../support/duel.ts';
import { codeOf, startDuel } from '../../../support/player.ts';
import { newStore, runCli } from '../../../support/processes.ts';
import { test } from '../../../support/side-by-side.ts';
import { serve, twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { idsOf, watchTopic } from '../../../support/topics.ts';
import { eventually } from '../../../support/waiting.ts';

describeOnBothStores('between players', (kind) => {
  test('a reaction goes from a seat to all followers, one in two seconds', async () => {
    const { far, ada, ming } = await twoOnSite(kind);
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
    const { far, ada, ming } = await twoOnSite(kind);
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
    expect(await codeOf(ada.send('match:accept', { id: open.id }))).toBe('not_found');
    expect(await codeOf(ada.send('match:join', { invite: open.invite }))).toBe('not_found');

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

  test('two players have a score, ratings by their names, and each other as recent opponents', async () => {
    const { site, ada, ming } = await twoOnSite(kind);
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
    const { site, ada, ming } = await twoOnSite(kind);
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
