import { guess, placeStone, playRound, secret, SECRETS } from '../../../support/duel.ts';
import { codeOf, startDuel } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';

const DAY_MS = 86_400_000;

describeOnBothStores('slow play', (kind) => {
  test('in slow play each action has the full time, and nothing is rated, claimed or won by speed', async () => {
    const { ada, ming, skip } = await twoOnSite(kind);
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
});
