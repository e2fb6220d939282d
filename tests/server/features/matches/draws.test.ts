import { guess, openDuel, playRound, secret, SECRETS } from '../../../support/duel.ts';
import { codeOf, startDuel } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';

describeOnBothStores('draws', (kind) => {
  test('a draw is offered, withdrawn, declined by a move, and agreed', async () => {
    const { ada, ming } = await twoOnSite(kind);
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

  test('a declined offer is shown until its maker moves, and a withdrawn one is not', async () => {
    const { ada, ming } = await twoOnSite(kind);
    const id = await openDuel(ada, ming);
    const declinedBy = async () => (await ada.ask('match:watch', { id })).drawDeclinedBy;
    await ada.ask('match:draw', { id, offer: true });
    await ada.ask('match:draw', { id, offer: false });
    expect(await declinedBy()).toBeUndefined();
    await ada.ask('match:draw', { id, offer: true });
    await ming.ask('match:draw', { id, offer: false });
    expect(await declinedBy()).toBe(1);
    await ada.ask('match:draw', { id, offer: true });
    expect(await declinedBy()).toBeUndefined();
    await ming.act(id, guess('0123'));
    expect(await declinedBy()).toBe(1);
    await ada.act(id, guess('4567'));
    expect(await declinedBy()).toBeUndefined();
  });
});
