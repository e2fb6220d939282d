import { guess, openDuel, placeStone, secret, SECRETS } from '../../../support/duel.ts';
import { startDuel } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';

const DAY_MS = 86_400_000;

describeOnBothStores('an abort says why', (kind) => {
  test('a no-show, a change of mind and a week of silence', async () => {
    const { ada, ming, skip } = await twoOnSite(kind);
    const missed = await startDuel(ada, ming);
    await ada.act(missed, secret(SECRETS[0]));
    const cancelled = await startDuel(ada, ming);
    await ming.ask('match:abort', { id: cancelled });
    const idle = await openDuel(ada, ming, { clock: null });
    await skip(7 * DAY_MS);
    const causeOf = async (id) => (await ada.ask('match:watch', { id })).aborted;
    expect(await Promise.all([missed, cancelled, idle].map(causeOf))).toEqual([
      { cause: 'no_show', seats: [1] },
      { cause: 'cancelled', seats: [1] },
      { cause: 'idle', seats: [] },
    ]);
  });

  test('a claim against someone who left in the opening is known to abort before it is made', async () => {
    const { ada, ming, skip } = await twoOnSite(kind);
    const id = await startDuel(ada, ming, { game: 'gomoku' });
    await ming.sees(id, (view) => view.status === 'playing');
    const seat = await placeStone(id, [ada, ming], 7, 7);
    const [leaver, stayer] = seat === 0 ? [ada, ming] : [ming, ada];
    leaver.close();
    await stayer.sees(id, (view) => !view.seats[seat].online);
    await stayer.act(id, { type: 'place', x: 8, y: 8 });
    await stayer.sees(id, (view) => view.claimAborts);
    await skip(45_000);
    expect((await stayer.ask('match:claim', { id })).aborted).toEqual({ cause: 'left', seats: [seat] });
  });

  test('a claim that will win does not say so', async () => {
    const { ada, ming } = await twoOnSite(kind);
    const id = await openDuel(ada, ming);
    await ada.act(id, guess('0123'));
    ming.close();
    expect((await ada.sees(id, (view) => view.claimInMs !== null)).claimAborts).toBeUndefined();
  });
});
