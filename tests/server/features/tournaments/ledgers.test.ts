import { transact } from '../../../../server/core/store/draft.ts';
import { JOURNAL } from '../../../../server/core/store/store.ts';
import { Ledgers } from '../../../../server/features/tournaments/ledgers.ts';
import { TOURNAMENT_LISTS } from '../../../../server/features/tournaments/records.ts';
import { viewOf } from '../../../../shared/tournament/overview.ts';
import { bearer } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { organise } from '../../../support/tournament.ts';

/** Another server's cache on the same store, which notes the entrants and pairings that it reads. */
function cacheOn({ app }, mostBytes?: number) {
  const keysRead = [];
  const store = {
    rows: (list, page) => app.store.rows(list, page),
    read(kind, keys) {
      if (kind !== 'tournament') keysRead.push(...keys);
      return app.store.read(kind, keys);
    },
  };
  return Object.assign(new Ledgers({ ...app, store }, mostBytes), { keysRead });
}

const shown = (ledger) => viewOf(ledger, { now: 0, date: 0 });

describeOnBothStores('a server that has read a tournament', (kind) => {
  test('reads again only what has changed, and knows what a new reader knows', async () => {
    const cup = await organise(await startSite(kind), 6);
    await cup.ask('start');
    const [first] = await cup.seated();
    const cache = cacheOn(cup.site);
    await cache.load(cup.id);
    cache.keysRead.length = 0;

    await cup.play(first, 0);
    const { entrant } = cup.players[0];
    await cup.ask('rename', { entrant, name: 'Zed' });
    const ledger = await cache.load(cup.id);
    expect(cache.keysRead).toEqual([`${cup.id}:${entrant}`, `${cup.id}:1:1`]);
    expect(shown(ledger)).toEqual(shown(await cacheOn(cup.site).load(cup.id)));
  });

  test('misses no change that the journal has dropped', async () => {
    const cup = await organise(await startSite(kind), 2);
    const cache = cacheOn(cup.site);
    await cache.load(cup.id);
    const [renamed, other] = cup.players.map(({ entrant }) => entrant);
    await cup.ask('rename', { entrant: renamed, name: 'Zed' });
    const row = { list: TOURNAMENT_LISTS.journal(cup.id), row: other };
    await transact(cup.site.app.store, (draft) =>
      draft.appendRows.push(...Array(JOURNAL.rowsKept).fill(row)),
    );
    expect((await cache.load(cup.id)).nameOf(renamed)).toBe('Zed');
  });
});

test('the cache lets go of the tournaments used longest ago, by what they hold', async () => {
  const site = await startSite();
  const roster = Array.from({ length: 400 }, (_, index) => `Pupil ${index}`);
  const [small, other, large] = [
    await organise(site, 1),
    await organise(site, 1),
    await organise(site, 0, { roster }),
  ];
  const cache = cacheOn(site, 1_000_000);
  const [kept] = [await cache.load(small.id), await cache.load(other.id)];
  expect(await cache.load(small.id)).toBe(kept);
  await cache.load(large.id);
  expect(await cache.load(small.id)).not.toBe(kept);
});

test('a long CSV arrives whole, in parts', async () => {
  const roster = Array.from({ length: 450 }, (_, index) => `Pupil ${index}`);
  const cup = await organise(await startSite(), 0, { roster });

  const response = await fetch(
    `${cup.site.url}api/tournaments/${cup.id}/standings.csv`,
    bearer(cup.organiser),
  );
  expect(response.headers.get('transfer-encoding')).toBe('chunked');
  const rows = (await response.text()).trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(',')[1])).toEqual(roster);
});
