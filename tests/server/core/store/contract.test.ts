import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { readConfig } from '../../../../server/core/base/config.ts';
import { Warnings } from '../../../../server/core/base/warnings.ts';
import { openStore } from '../../../../server/core/store/open.ts';
import { idIn, orderIn, rowFor } from '../../../../server/core/store/rows.ts';
import { JOURNAL, journalRow } from '../../../../server/core/store/store.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { onCleanup } from '../../../support/cleanup.ts';
import { newStore } from '../../../support/processes.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

const POLICY = { gapMs: 60_000, graceMs: 10_000, graceLimitMs: 35_000, silenceMs: 60_000 };

async function open(env, role = 'server') {
  const store = await openStore(readConfig(env), role, randomUUID(), new Warnings({ warn() {}, info() {} }));
  let closing;
  const close = store.close.bind(store);
  store.close = () => (closing ??= close());
  onCleanup(store.close);
  return store;
}

const create = (id, dueAt = null) => ({
  id,
  expected: null,
  entries: [],
  snapshot: { body: `${id} at first`, dueAt },
});
const record = (key, expected, value, keepMs?) => ({ kind: 'player', key, expected, value, keepMs });

const claimDue = async (store, ...claim) => (await store.claimTimers(...claim)).map(({ id }) => id);

async function all(batches) {
  const items = [];
  for await (const batch of batches) items.push(...batch);
  return items;
}

describeOnBothStores('the store', (kind) => {
  const fresh = async () => open((await newStore(kind)).env);

  test('keeps a snapshot, the entries since, and the whole log, byte for byte', async () => {
    const store = await fresh();
    const odd = JSON.stringify({ list: [], text: '小明 "👨‍👩‍👧" \n\\ \u0000 ;--', number: 2 ** 53 - 1 });
    const [first] = await store.commit({ matches: [create('m')] });
    const [second] = await store.commit({ matches: [{ id: 'm', expected: first, entries: [odd, 'b'] }] });
    expect(await store.readMatch('m')).toEqual({
      revision: second,
      snapshot: 'm at first',
      tail: [odd, 'b'],
    });
    const [third] = await store.commit({
      matches: [{ id: 'm', expected: second, entries: ['c'], snapshot: { body: odd, dueAt: 5 } }],
    });
    const [fourth] = await store.commit({ matches: [{ id: 'm', expected: third, entries: ['d'] }] });
    expect(await store.readMatch('m')).toEqual({ revision: fourth, snapshot: odd, tail: ['d'] });
    expect(await store.readLog('m')).toEqual([odd, 'b', 'c', 'd']);
    expect(new Set([first, second, third, fourth]).size).toBe(4);

    await store.commit({ matches: [], removeMatches: ['m'] });
    expect([await store.readMatch('m'), await store.readLog('m'), await claimDue(store, 9, 99, 9)]).toEqual([
      null,
      [],
      [],
    ]);
  });

  test('takes exactly one of several commits decided on the same revision', async () => {
    const store = await fresh();
    const [expected] = await store.commit({ matches: [create('m')] });
    const results = await Promise.all(
      ['a', 'b', 'c'].map((text) => store.commit({ matches: [{ id: 'm', expected, entries: [text] }] })),
    );
    expect(results.map(Boolean)).toEqual([true, false, false]);
    expect(await store.commit({ matches: [create('m')] })).toBeNull();
    expect(await store.readLog('m')).toEqual(['a']);
  });

  test('stores nothing of a commit when any part is not as expected', async () => {
    const store = await fresh();
    const hints = [];
    store.onHint((hint) => hints.push(hint));
    await store.commit({ matches: [], records: [record('p', null, 'old')] });
    const commit = (expected) => ({
      matches: [create('m', 1)],
      records: [record('q', null, 'new'), record('p', expected, null)],
      addRows: [{ list: 'live', row: 'm' }],
      hints: [{ kind: 'player', id: 'q' }],
    });
    const state = async () => [
      await store.read('player', ['p', 'q']),
      await store.countRows('live'),
      await claimDue(store, 5, 5, 5),
      hints.length,
    ];
    expect(await store.commit(commit('other'))).toBeNull();
    expect(await state()).toEqual([['old', null], 0, [], 0]);
    expect(await store.commit(commit('old'))).toHaveLength(1);
    expect(await state()).toEqual([[null, 'new'], 1, ['m'], 1]);
  });

  test('forgets a record when its time is up', async () => {
    const store = await fresh();
    await store.commit({
      matches: [],
      records: [record('brief', null, 'x', 30), record('long', null, 'y', 600_000)],
    });
    await eventually(async () => (await store.read('player', ['brief']))[0] === null);
    expect(await all(store.scanRecords('player'))).toEqual([{ key: 'long', value: 'y' }]);
  });

  test('hands out each due deadline once, earliest first, until its claim runs out', async () => {
    const store = await fresh();
    const now = 1_800_000_000_123;
    await store.commit({
      matches: [create('late', now + 1), create('b', now), create('a', now - 1), create('never')],
    });
    expect(await claimDue(store, now, now + 50, 1)).toEqual(['a']);
    expect(await claimDue(store, now, now + 60, 9)).toEqual(['b']);
    expect(await claimDue(store, now, now + 70, 9)).toEqual([]);
    await store.setAside('late');
    expect(await claimDue(store, now + 50, now + 99, 9)).toEqual(['a']);
    expect((await all(store.scanMatches())).sort()).toEqual(['a', 'b', 'never']);
  });

  test('keeps a timer for any kind of record, beside those of matches', async () => {
    const store = await fresh();
    const timer = (id, at) => ({ kind: 'thing', id, at });
    await store.commit({
      matches: [create('m', 2)],
      timers: [timer('a:b', 1), timer('gone', 1), timer('later', 3)],
    });
    await store.commit({ matches: [], timers: [timer('gone', null), timer('later', 9)] });
    expect(await store.claimTimers(5, 50, 9)).toEqual([
      { kind: 'thing', id: 'a:b' },
      { kind: 'match', id: 'm' },
    ]);
    expect(await claimDue(store, 9, 50, 9)).toEqual(['later']);
  });

  test('reads and checks what another process wrote, though it has just read the same record', async () => {
    const { env } = await newStore(kind);
    const store = await open(env);
    await store.commit({ matches: [], records: [record('p', null, 'old')] });
    expect(await store.read('player', ['p', 'q'])).toEqual(['old', null]);
    await (
      await open(env, 'admin')
    ).commit({ matches: [], records: [record('p', 'old', 'banned'), record('q', null, '小"')] });
    expect(await store.commit({ matches: [], records: [record('p', 'old', 'stale')] })).toBeNull();
    expect(await store.read('player', ['q', 'p'])).toEqual(['小"', 'banned']);
  });

  test('can require a record to be unchanged without writing it', async () => {
    const store = await fresh();
    await store.commit({ matches: [], records: [record('p', null, 'old')] });
    const commit = (expected) =>
      store.commit({ matches: [], records: [record('p', expected, undefined), record('q', null, 'new')] });
    expect([await commit('other'), await commit('old')]).toEqual([null, []]);
    expect(await store.read('player', ['p', 'q'])).toEqual(['old', 'new']);
  });

  test('numbers a journal’s rows as they are committed, and keeps the latest', async () => {
    const store = await fresh();
    const append = (row, records = []) =>
      store.commit({ matches: [], records, appendRows: [{ list: 'journal', row }] });
    await append('refused', [record('p', 'not there', 'new')]);
    await Promise.all(Array.from({ length: JOURNAL.rowsKept + 2 }, (_, index) => append(`row ${index + 1}`)));
    expect(await store.rows('journal', { offset: 0, limit: 2 * JOURNAL.rowsKept })).toEqual(
      Array.from({ length: JOURNAL.rowsKept }, (_, index) => journalRow(index + 3, `row ${index + 3}`)),
    );
  });

  test('ranks and pages a large board like a sorted array, through additions and removals', async () => {
    const store = await fresh();
    const random = seededRandom('board');
    const list = 'board:test';
    const rows = Array.from({ length: 9000 }, (_, index) =>
      rowFor([random(3) === 0 ? 1662 : random(3000)], `p${index}`),
    );
    await store.commit({ matches: [], addRows: [...rows, rows[0]].map((row) => ({ list, row })) });
    const isRemoved = (row, index) => index % 7 === 0 || orderIn(row) < 1200;
    await store.commit({
      matches: [],
      removeRows: [...rows.filter(isRemoved), 'absent'].map((row) => ({ list, row })),
    });
    const early = rowFor([-5], 'early');
    await store.commit({ matches: [], addRows: [{ list, row: early }] });

    const sorted = [early, ...rows.filter((row, index) => !isRemoved(row, index))].sort();
    expect(await store.countRows(list)).toBe(sorted.length);
    for (let offset = 0; offset < sorted.length + 200; offset += 173) {
      expect(await store.rows(list, { offset, limit: 100 })).toEqual(sorted.slice(offset, offset + 100));
      expect(await store.rankOf({ list, row: sorted[offset] ?? 'absent' })).toBe(
        offset < sorted.length ? offset : null,
      );
    }
    expect(await store.rows(list, { offset: 1, limit: 2, reverse: true })).toEqual(
      sorted.slice(-3, -1).reverse(),
    );
    expect(await store.rows(list, { from: sorted[3000], offset: 2, limit: 3 })).toEqual(
      sorted.slice(3002, 3005),
    );
    expect(await store.rows(list, { from: '~', offset: 0, limit: 3 })).toEqual([]);
    expect(await store.rows(list, { offset: 0, limit: 0 })).toEqual([]);
  });

  test('gives a crash loop no more grace than the limit, and whole grace again once time has moved on', async () => {
    const store = await fresh();
    const timeAfter = async (policy) => {
      const { wallMs, downtimeMs } = await store.beat(policy);
      return wallMs - downtimeMs;
    };
    const outage = { ...POLICY, gapMs: -1 };
    const start = await timeAfter(POLICY);
    const behind = [];
    for (let count = 0; count < 5; count++) behind.push(start - (await timeAfter(outage)));
    expect(behind).toEqual([10_000, 20_000, 30_000, 35_000, 35_000]);
    for (const moved of [start + 100_000, start - 100_000]) {
      await store.setMatchTime(moved);
      expect(await timeAfter(outage)).toBe(moved - 10_000);
    }
  });

  test('books a gap between heartbeats as downtime, with grace', async () => {
    const store = await fresh();
    const first = await store.beat(POLICY);
    expect(first).toMatchObject({ downtimeMs: 0, isNew: true });
    const second = await store.beat(POLICY);
    expect(second).toMatchObject({ downtimeMs: 0, isNew: false });
    const third = await store.beat({ ...POLICY, gapMs: -1 });
    expect(third.wallMs - third.downtimeMs).toBe(second.wallMs - 10_000);
    expect(await store.lastMatchTime()).toBe(second.wallMs - 10_000);
  });

  test('knows who is connected, and since when others are not', async () => {
    const store = await fresh();
    await store.beat(POLICY);
    await store.setPresence(
      {
        players: new Map([
          ['a', true],
          ['b', true],
        ]),
        spectators: new Map([['m', 3]]),
      },
      1_800_000_000_100,
    );
    await store.setPresence({ players: new Map([['b', false]]), spectators: new Map() }, 1_800_000_000_200);
    expect(await store.getPresence(['a', 'b', 'c'], ['m', 'n'])).toEqual({
      awaySince: [null, 1_800_000_000_200, 0],
      spectators: [3, 0],
    });
  });

  test('imports only when empty and unused, and is refused until an import finishes', async () => {
    const { env } = await newStore(kind);
    const beginImport = async () => {
      const store = await open(env, 'import');
      await store.beginImport().catch((error) => store.close().then(() => Promise.reject(error)));
      return store;
    };
    const server = await open(env);
    await server.beat(POLICY);
    await expect(beginImport()).rejects.toThrow(/running/);
    await server.close();

    const failed = await beginImport();
    await failed.commit({ matches: [create('remains')] });
    await failed.close();
    await expect(open(env)).rejects.toThrow(/failed import/);

    const good = await beginImport();
    await good.commit({ matches: [create('m')] });
    await good.finishImport();
    await good.close();
    await expect(beginImport()).rejects.toThrow(/empty/);
    expect(await all((await open(env)).scanMatches())).toEqual(['m']);
  });
});

test('rows sort as their numbers do', () => {
  const number = fc.integer({ min: -5e13, max: 5e13 });
  fc.assert(
    fc.property(number, number, number, number, (a, b, c, d) => {
      fc.pre(a !== c || b !== d);
      expect(rowFor([a, b], 'z') < rowFor([c, d], 'a')).toBe(a < c || (a === c && b < d));
      expect([orderIn(rowFor([a, b], 'id')), idIn(rowFor([a, b], 'id'))]).toEqual([a, 'id']);
    }),
    { seed: 1 },
  );
});
