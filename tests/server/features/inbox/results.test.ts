import { UNSEEN_RESULTS } from '../../../../server/features/inbox/results.ts';
import { readRecord } from '../../../../server/core/store/records.ts';
import { guess, hostWins, openDuel, SECRETS } from '../../../support/duel.ts';
import { startDuel } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { idsOf, watchTopic } from '../../../support/topics.ts';
import { organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const DAY_MS = 86_400_000;
const resultsOf = async (player) => (await player.send('inbox:watch')).inbox.results;
const stored = (site, player) => readRecord(site.app.store, UNSEEN_RESULTS, player.id);

/** Ada resigns a duel that Ming has stopped following. */
async function endUnseen(ada, ming) {
  const id = await openDuel(ada, ming);
  await ming.ask('match:unwatch', { id });
  await ada.ask('match:resign', { id });
  return id;
}

describeOnBothStores('the results in the inbox', (kind) => {
  test('a result waits for whoever was not following, until they watch it on any server', async () => {
    const { ada, ming } = await twoOnSite(kind);
    const inbox = await watchTopic(ming, 'inbox');
    const id = await endUnseen(ada, ming);
    const { results, matches } = await inbox((view) => view.results.length > 0);
    expect(results).toMatchObject([{ id, status: 'over', result: { winner: 1, reason: 'resigned' } }]);
    expect(matches).toEqual([]);
    expect(await resultsOf(ada)).toEqual([]);
    for (const code of SECRETS) expect(JSON.stringify(results)).not.toContain(`"${code}"`);

    await ada.ask('match:watch', { id });
    expect(idsOf(await resultsOf(ming))).toEqual([id]);
    await (await ming.again(ada.url)).ask('match:watch', { id });
    expect(await resultsOf(ming)).toEqual([]);
  });

  test('nothing is kept for those who saw the end, whichever server ended it', async () => {
    const { site, ada, ming } = await twoOnSite(kind);
    await hostWins(ada, ming);
    expect([await resultsOf(ada), await resultsOf(ming)]).toEqual([[], []]);
    await eventually(async () => !(await stored(site, ada)) && !(await stored(site, ming)));
  });

  test('a slow match that is lost on time waits for both, through a restart', async () => {
    const { site, ada, ming, skip } = await twoOnSite(kind);
    const id = await openDuel(ada, ming, { clock: { daysPerMove: 1 } });
    await ada.act(id, guess('0123'));
    for (const player of [ada, ming]) await player.ask('match:unwatch', { id });
    await skip(DAY_MS + 1000);
    await eventually(() => stored(site, ming));
    await site.restart();
    for (const player of [ada, ming])
      expect(await resultsOf(await player.again(site.url))).toMatchObject([
        { id, result: { winner: 0, reason: 'timeout' } },
      ]);
  });

  test('a declined challenge is told to its sender, and one that they replaced is not', async () => {
    const { ada, ming } = await twoOnSite(kind);
    const first = await ada.ask('match:create', { game: 'bulls', challenge: ming.id });
    await ada.ask('match:unwatch', first);
    const { id } = await ada.ask('match:create', { game: 'gomoku', challenge: ming.id });
    await ada.ask('match:unwatch', { id });
    await ming.ask('match:decline', { id });
    expect(await resultsOf(ada)).toMatchObject([
      { id, challenged: { id: ming.id }, aborted: { cause: 'declined' } },
    ]);
    expect(await resultsOf(ming)).toEqual([]);
  });

  test('an unlisted tournament’s result gives neither the id nor the site name of the opponent', async () => {
    const { site } = await twoOnSite(kind);
    const cup = await organise(site, 0);
    const [away, other] = [await cup.enter('P1'), await cup.enter('P2', { name: 'Secret Squirrel' })];
    await cup.ask('start');
    const [{ match }] = await cup.seated();
    await watchTopic(away, 'inbox');
    await other.ask('match:resign', { id: match });
    expect(idsOf(await resultsOf(away))).toEqual([match]);
    expect(JSON.stringify(away.frames)).not.toMatch(new RegExp(`${other.id}|Squirrel`));
  });

  test('the newest 20 are shown, newest first', async () => {
    const { ada, ming } = await twoOnSite(kind, { LIMITS: 'off' });
    const ids = [];
    while (ids.length < 22) {
      const id = await startDuel(ada, ming);
      await ming.ask('match:unwatch', { id });
      await ada.ask('match:abort', { id });
      ids.unshift(id);
    }
    expect(idsOf(await resultsOf(ming))).toEqual(ids.slice(0, 20));
  });

  test('they are in the export, and erased with their owner', async () => {
    const { site, ada, ming } = await twoOnSite(kind);
    await endUnseen(ada, ming);
    expect(await site.command(['export', '-'])).toContain(UNSEEN_RESULTS.name);
    const id = await openDuel(ada, ming);
    await ming.ask('match:unwatch', { id });
    await ming.send('player:delete');
    await ada.sees(id, (view) => view.result);
    await eventually(async () => !(await stored(site, ming)) && !(await stored(site, ada)));
    expect(await site.command(['export', '-'])).not.toContain(UNSEEN_RESULTS.name);
  });
});
