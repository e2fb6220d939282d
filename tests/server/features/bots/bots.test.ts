import { peekMatch } from '../../../../server/features/matches/match-store.ts';
import { candidates } from '../../../../shared/games/bulls/candidates.ts';
import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { guess, secret } from '../../../support/duel.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';

describeOnBothStores('a duel', (kind) => {
  test('against a bot is unrated, survives a restart, and gets its rematch at once', async () => {
    const site = await startSite(kind, { BOT_DELAY_MS: '150' });
    const first = await site.connect();
    const { id, rated, seats } = await first.ask('match:create', {
      game: 'bulls',
      opponent: 'bot',
      level: 'hard',
    });
    expect([rated, seats[1].player.bot, seats[1].online]).toEqual([false, true, true]);
    await first.act(id, secret('5091'));
    await site.restart();

    const ada = await first.again();
    let view = await ada.ask('match:watch', { id });
    const { secrets } = (await peekMatch(site.app, id)).state;
    const wrong = candidates(PRESETS.standard, []).filter((code) => !secrets.includes(code));
    while (!view.result) {
      view = await ada.sees(id, ({ seats, result }) => seats[0].toAct || result);
      if (!view.result) await ada.act(id, guess(wrong.pop()));
    }
    expect(view.state.guesses[1].at(-1)).toMatchObject({ guess: '5091', a: 4 });
    expect((await site.api(`matches/${id}/analysis`)).seats[1][0].before).toBe(5040);
    expect((await ada.ask('match:rematch', { id })).rematch.next).toEqual(expect.any(String));
    expect((await site.api('leaderboards/bulls')).total).toBe(0);
  });
});
