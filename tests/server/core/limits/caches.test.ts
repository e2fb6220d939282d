import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { KeptAnswers } from '../../../../server/core/cluster/kept-answers.ts';
import { ListAnswers } from '../../../../server/core/http/list-answers.ts';
import { Allowance } from '../../../../server/core/limits/allowance.ts';
import { Backlogs } from '../../../../server/core/socket/backlogs.ts';
import { transact } from '../../../../server/core/store/draft.ts';
import { insertMatch, peekMatch } from '../../../../server/features/matches/match-store.ts';
import { accept } from '../../../../shared/protocol/errors.ts';
import { hostWins, twoPlayers } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';
import { eventually } from '../../../support/waiting.ts';

test('kept answers are many if they are small, and few if they are large', async () => {
  const keys = Array.from({ length: 100 }, (_, index) => String(index));
  async function keptOf(length) {
    const kept = new KeptAnswers(100_000, { on() {} });
    for (const key of keys) await kept.get(key, async () => ({ text: 'x'.repeat(length) }));
    return keys.filter((key) => kept.has(key));
  }
  expect(await keptOf(10)).toEqual(keys);
  expect(await keptOf(20_000)).toEqual(['98', '99']);
});

test('a popular page that is too large to keep is made afresh', async () => {
  const lists = new ListAnswers(true);
  const page = accept('x'.repeat(5_000_000));
  let made = 0;
  for (let asked = 0; asked < 12; asked++) {
    await lists.answer('page', 'address', () => (made++, page));
    await nextTurn();
  }
  expect(made).toBe(12);
});

test('a limit forgets the key seen longest ago once it holds too much, and not one that is in use', () => {
  const allowance = new Allowance({ most: 1, refill: 1, everyMs: 1000 }, () => 0);
  for (let key = 0; key < 2000; key++) {
    allowance.take('rogue', 1);
    allowance.take(String(key).padEnd(8000), 1);
  }
  expect(allowance.size).toBeLessThan(1000);
  expect(allowance.take('rogue', 1)).toBe(1000);
});

test('a connection that leaves a few large packets unread is closed', () => {
  const backlogs = new Backlogs();
  const closed = [];
  for (const length of [1000, 300_000]) {
    const engine = Object.assign(new EventEmitter(), { close: () => closed.push(length) });
    backlogs.watch(engine);
    for (let sent = 0; sent < 10; sent++) engine.emit('packetCreate', { data: 'x'.repeat(length) });
  }
  backlogs.sweep();
  expect(closed).toEqual([300_000]);
});

test('one read of more records than SQLite’s cache holds gives them all', async () => {
  const { store } = (await startSite()).app;
  const keys = ['a', 'b', 'c', 'd', 'e'];
  const records = keys.map((key) => ({ kind: 'large', key, value: key.repeat(1_000_000) }));
  await store.commit({ matches: [], records });
  expect((await store.read('large', keys)).map((value) => value?.at(-1))).toEqual(keys);
});

test('once finished matches weigh too much, the oldest is followed no longer', async () => {
  const site = await startSite();
  const played = await peekMatch(site.app, await hostWins(...(await twoPlayers(site))));
  const ids = ['22222222', '33333333', '44444444'];
  const fan = await site.connect();
  for (const id of ids) {
    const long = { ...played, id, invite: null, logLength: 120_000 };
    await transact(site.app.store, (draft) => insertMatch(draft, long, null));
    await fan.ask('match:watch', { id });
  }
  const spectators = () =>
    Promise.all(ids.map(async (id) => (await site.api(`matches/${id}`)).match.spectators));
  await eventually(async () => (await spectators())[0] === 0);
  expect(await spectators()).toEqual([0, 1, 1]);
});

test('once an address’s unfinished matches weigh too much, it follows no other until it lets one go', async () => {
  const site = await startSite('sqlite', { TRUST_PROXY: '1' });
  const from = (address) => site.connect({}, { extraHeaders: { 'x-forwarded-for': address } });
  const [hoarder, other] = await Promise.all(['192.0.2.1', '192.0.2.2'].map(from));
  const waiting = await peekMatch(site.app, (await other.ask('match:create', { game: 'bulls' })).id);
  const long = { ...waiting, id: '22222222', invite: null, logLength: 200_000 };
  await transact(site.app.store, (draft) => insertMatch(draft, long, null));
  await hoarder.ask('match:watch', { id: long.id });

  const { id } = await hoarder.ask('match:create', { game: 'bulls' });
  expect((await hoarder.send('match:watch', { id })).error).toMatchObject({ code: 'rate_limited' });
  await hoarder.ask('match:watch', { id: waiting.id });
  await hoarder.send('match:unwatch', { id: long.id });
  await eventually(async () => (await hoarder.send('match:watch', { id })).ok);
});
