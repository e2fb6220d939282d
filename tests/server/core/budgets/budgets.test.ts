import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { connect } from '../../../../client/sdk/index.ts';
import { Budgets } from '../../../../server/core/budgets/budgets.ts';
import { BUDGETS } from '../../../../shared/protocol/budgets.ts';
import { REQUESTS } from '../../../../shared/protocol/requests.ts';
import { ROUTES } from '../../../../shared/protocol/routes.ts';
import { DAY_MS, HOUR_MS } from '../../../../shared/time.ts';
import { onCleanup } from '../../../support/cleanup.ts';
import { guess, hostWins, openDuel, twoPlayers } from '../../../support/duel.ts';
import { openClass, openClub } from '../../../support/groups.ts';
import { payloadFor } from '../../../support/payloads.ts';
import { bearer } from '../../../support/player.ts';
import { organiseRace, seatOf, tomorrow, tryCodes } from '../../../support/race.ts';
import { newBrowser } from '../../../support/push.ts';
import { classInPlay } from '../../../support/school.ts';
import { serve, startSite } from '../../../support/site.ts';
import { storedBytes } from '../../../support/stored-bytes.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const CUP = { name: 'Cup', format: 'swiss', game: 'bulls' };
const OK = { ok: true };
/** Nothing is sent to it, since its subscriber has no news. */
const PUSH_ORIGIN = 'http://127.0.0.1:1';

const SHIPPED = structuredClone(BUDGETS);
/** The servers are in this process, so they read the same table. */
const shrink = (budget, payer, most) => (BUDGETS[budget][payer] = most);
const restore = () => Object.assign(BUDGETS, structuredClone(SHIPPED));
afterEach(() => void restore());

const names = (count, from = 0) => Array.from({ length: count }, (_, index) => `Pupil ${from + index}`);
const at = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
const causeOf = ({ error }) => error && `${error.reason} ${error.budget}`;

/** With a clock by which no rate is ever passed. */
function unhurriedSite(settings = {}) {
  let now = 0;
  return startSite(
    'sqlite',
    { PUSH_ORIGINS: PUSH_ORIGIN, ...settings },
    { limitClock: () => (now += 60_000) },
  );
}

describeOnBothStores('places on rosters', (kind) => {
  test('are counted for the player and for the address, on every server and across a restart', async () => {
    shrink('places', 'player', 10);
    shrink('places', 'address', 15);
    const site = await startSite(kind, { TRUST_PROXY: '1' });
    const far = kind === 'redis' ? await serve({ ...site.storeEnv, TRUST_PROXY: '1' }) : site;
    const create = async (server, auth, address, count) =>
      (await server.connect(auth, at(address))).send('tournament:create', { ...CUP, roster: names(count) });
    const { token } = (await site.connect()).welcome;

    expect(await create(site, { token }, '192.0.2.1', 6)).toMatchObject(OK);
    expect(await create(far, { token }, '192.0.2.1', 4)).toMatchObject(OK);
    expect(causeOf(await create(site, { token }, '192.0.2.2', 1))).toBe('player_budget places');
    await site.restart();
    expect(causeOf(await create(site, { token }, '192.0.2.2', 1))).toBe('player_budget places');
    expect(causeOf(await create(site, {}, '192.0.2.1', 6))).toBe('address_budget places');
    expect(await create(far, {}, '192.0.2.1', 5)).toMatchObject(OK);
    expect(await create(far, {}, '192.0.2.2', 10)).toMatchObject(OK);
  });
});

test('a roster pays only for new names, a refused one for none, and the wait that it is told is true', async () => {
  shrink('places', 'player', 24);
  const site = await unhurriedSite();
  const request = { roster: names(20), actionId: 'first' };
  const cup = await organise(site, 0, request);
  expect(await cup.refusal('create', { ...CUP, roster: ['Ann', 'Ann'] })).toMatchObject({ reason: 'taken' });
  await cup.ask('enrol', { names: names(24) });
  await cup.ask('enrol', { names: names(24) });
  expect(await askTournament(cup.organiser, 'create', { ...CUP, ...request })).toMatchObject({ id: cup.id });

  const refusal = await cup.refusal('enrol', { names: names(3, 24) });
  expect(refusal.message).toBe('A player may have 24 places on rosters a day. Try again in 3 hours.');
  await site.skip(refusal.retryAfterMs - 60_000);
  expect(await cup.refusal('enrol', { names: names(3, 24) })).toMatchObject({ code: 'rate_limited' });
  await site.skip(60_000);
  await cup.ask('enrol', { names: names(3, 24) });
});

test('the client hands a long wait to its caller instead of waiting it out', async () => {
  shrink('places', 'player', 1);
  const client = await connect({ url: (await startSite()).url });
  onCleanup(() => client.close());
  const { tournament } = await client.request('tournament:create', { ...CUP, roster: ['Ann'] });
  const ack = await client.request('tournament:enrol', { id: tournament.id, names: ['Ben'] });
  expect(causeOf(ack)).toBe('player_budget places');
});

test('past its budget an address makes no guest and adds no device, and its players still get in', async () => {
  shrink('devices', 'address', 1);
  const site = await startSite();
  const ada = await site.connect();
  const { code } = await ada.send('player:transfer');
  const { key } = await ada.send('player:recovery');
  for (const auth of [{}, { transfer: code }, { recovery: key }])
    await expect(site.connect(auth)).rejects.toMatchObject({ data: { budget: 'devices' } });
  expect((await ada.again()).id).toBe(ada.id);
});

test('a race’s matches are paid for once: all on entering a live one, and else one by one', async () => {
  shrink('matches', 'player', 3);
  const site = await startSite();
  const [live, another] = [await organiseRace(site, 1), await organiseRace(site, 0)];
  const { id, code } = await organiseRace(site, 0, { closesAt: tomorrow() });
  const [ann] = live.players;
  await live.ask('start');
  await tryCodes(ann, await seatOf(ann), ['1234']);
  const entry = await ann.send('tournament:join', { code: another.code, name: 'Ann' });
  expect(causeOf(entry)).toBe('player_budget matches');
  await askTournament(ann, 'join', { code, name: 'Ann' });
  await ann.ask('match:resign', { id: (await ann.ask('tournament:play', { id })).id });
  expect(causeOf(await ann.send('tournament:play', { id }))).toBe('player_budget matches');
});

test('a long move counts as several', async () => {
  const [ada, ming] = await twoPlayers(await startSite());
  const id = await openDuel(ada, ming);
  shrink('moves', 'player', 3);
  const long = await ada.act(id, guess('0123'), { actionId: '\u0001'.repeat(64) });
  expect(causeOf(long)).toBe('player_budget moves');
  expect(await ada.act(id, guess('0123'))).toMatchObject(OK);
});

test('a real-time bot’s steering is charged to its opponent', async () => {
  shrink('moves', 'player', 100);
  const site = await startSite();
  const ada = await site.connect();
  const options = { speed: 9, wrap: true };
  const { id } = await ada.ask('match:create', { game: 'snake', opponent: 'bot', options });
  await ada.act(id, { type: 'ready' });
  const spent = async () =>
    JSON.parse((await site.app.store.read('spending', [ada.id]))[0]?.slice(2) ?? '{}');
  await eventually(async () => (await spent()).moves?.amount > 1);
});

test('deleting a player erases what they have spent', async () => {
  const site = await startSite();
  const { organiser } = await organise(site, 0);
  const isKept = async () => (await site.app.store.read('spending', [organiser.id]))[0] !== null;
  expect(await isKept()).toBe(true);
  await organiser.send('player:delete');
  await eventually(async () => !(await isKept()));
});

describe('the table of requests', () => {
  /** For each request with a budget: who sends what, so that it stores something new. */
  const CASES = {
    'player:transfer': ({ ada }) => [ada, {}],
    'player:report': ({ ada, ming }) => [ada, { id: ming.id, reason: 'name' }],
    'player:block': ({ ada, ming }) => [ada, { id: ming.id, blocked: true }],
    'push:subscribe': ({ ada }) => [ada, { subscription: newBrowser(PUSH_ORIGIN).subscription }],
    'match:create': ({ ada }) => [ada, { game: 'bulls', actionId: 'once' }],
    'match:join': async ({ ada, ming }) => [ming, await ada.ask('match:create', { game: 'bulls' })],
    'match:accept': async ({ ada, ming }) => [
      ming,
      { id: (await ada.ask('match:create', { game: 'bulls', challenge: ming.id })).id },
    ],
    'match:rematch': async ({ ada, ming }) => [ada, { id: await hostWins(ada, ming) }],
    'queue:join': ({ ada }) => [ada, { game: 'bulls' }],
    async 'match:act'({ ada, ming }) {
      const id = await openDuel(ada, ming);
      return [ada, { id, turn: 1, action: guess('0123'), actionId: 'once' }];
    },
    async 'match:resign'({ site }) {
      const { players, board } = await started(site);
      return [players[0], { id: board.match }];
    },
    'group:create': ({ ada }) => [ada, { name: 'Club', kind: 'club', actionId: 'once' }],
    'group:join': async ({ site, ada }) => [ada, { code: (await openClub(site, [])).code }],
    'group:enrol': async ({ site, ada }) => [
      ada,
      { id: (await openClass(site, [], ada)).id, names: ['Ann'] },
    ],
    'group:season': async ({ site, ada }) => [
      ada,
      { id: (await openClub(site, [], ada)).id, actionId: 'once' },
    ],
    'tournament:create': ({ ada }) => [ada, { ...CUP, actionId: 'once' }],
    'tournament:enrol': async ({ site, ada }) => [
      ada,
      { id: (await organise(site, 0, {}, ada)).id, names: ['Ann'] },
    ],
    'tournament:join': async ({ site, ada }) => [ada, { code: (await organise(site, 0)).code, name: 'Ann' }],
    async 'tournament:play'({ site }) {
      const { id, players } = await organiseRace(site, 1, { closesAt: tomorrow() });
      return [players[0], { id }];
    },
    async 'tournament:resume'({ site }) {
      const { id, organiser, players } = await organise(site, 1);
      await askTournament(players[0], 'leave', { id });
      return [organiser, { id, entrant: players[0].entrant }];
    },
    async 'tournament:decide'({ site }) {
      const cup = await started(site);
      return [cup.organiser, { id: cup.id, round: 1, board: 1, winner: cup.players[0].entrant }];
    },
  };

  async function started(site) {
    const cup = await organise(site, 2, { game: 'gomoku' });
    await cup.ask('start');
    return Object.assign(cup, { board: (await cup.seated())[0] });
  }

  const charged = Object.entries(REQUESTS).filter(([, { budget }]) => budget !== 'none');

  test.each(charged)(
    '%s is refused past its budget, and if metered is free when sent again',
    async (name, row) => {
      const site = await unhurriedSite();
      const [ada, ming] = await twoPlayers(site);
      const [sender, payload] = await CASES[name]({ site, ada, ming });
      const before = storedBytes(site);
      for (const payer of ['player', 'address']) {
        shrink(row.budget, payer, 0.5);
        expect(causeOf(await sender.send(name, payload))).toBe(`${payer}_budget ${row.budget}`);
        restore();
      }
      expect(storedBytes(site) - before).toBeLessThan(NOISE_BYTES);
      expect(await sender.send(name, payload)).toMatchObject(OK);
      shrink(row.budget, 'player', 0.5);
      expect((await sender.send(name, payload)).error?.code === 'rate_limited').toBe(!row.isMetered);
    },
  );

  /** A server's own reports change meanwhile, and numbers grow by a digit. */
  const NOISE_BYTES = 600;

  test('with every budget used up, no request or route makes the store grow by being sent again and again', async () => {
    const site = await unhurriedSite();
    const cup = await classInPlay(site);
    const pupil = cup.playerOf(cup.live.entrants[0]);
    const school = await openClass(site, ['Ann'], cup.organiser);
    for (const budget of Object.keys(BUDGETS)) shrink(budget, 'address', 0.5);
    const ids = [cup.id, cup.over.match, cup.live.match, cup.players[0].id, school.id];
    const { entrant } = pupil;
    const usual = () => ({
      ...{ game: 'bulls', round: 1, board: 1, entrant, other: entrant, action: guess('0123') },
      ...{ name: randomUUID().slice(0, 8), names: [randomUUID().slice(0, 8)], actionId: randomUUID() },
    });
    async function expectNoGrowth(name, send) {
      await send();
      const before = storedBytes(site);
      for (let again = 0; again < 5; again++) await send();
      expect([name, storedBytes(site) - before < NOISE_BYTES]).toEqual([name, true]);
    }

    for (const path of Object.keys(ROUTES)) {
      const read = (id) => fetch(`${site.url}api/${path.replace(/:\w+/g, id)}`, bearer(cup.organiser));
      await expectNoGrowth(path, () => Promise.all(ids.map(read)));
    }
    // These two close the connection, so they cannot be sent again.
    for (const name of Object.keys(REQUESTS).filter((each) => !/^player:(sign-out|delete)$/.test(each))) {
      const sendAll = (from) => Promise.all(ids.map((id) => from.send(name, payloadFor(name, id, usual()))));
      await expectNoGrowth(name, () => Promise.all([pupil, cup.organiser].map(sendAll)));
    }
  });
});

describe('servers that share a store', () => {
  async function pay(budgets, player, amount) {
    const bill = budgets.billFor(player, player);
    const refused = bill.charge('moves', amount);
    await bill.close(refused ?? OK);
    return refused ? 0 : amount;
  }

  test('write once for each hundredth of a budget of moves, and read nothing before', async () => {
    const { store } = (await startSite()).app;
    const calls = [];
    const counted = new Proxy(store, {
      get:
        (_, method) =>
        (...args) => (calls.push(method), store[method](...args)),
    });
    const budgets = new Budgets(true, counted, () => 0);
    for (let move = 1; move < BUDGETS.moves.player / 100; move++) await pay(budgets, 'ada', 1);
    expect(calls).toEqual([]);
    await pay(budgets, 'ada', 1);
    expect(calls).toEqual(['read', 'commit']);
  });

  test('let the whole budget through, and beyond it at most a hundredth and one request for each server or restart', async () => {
    shrink('moves', 'player', 1000);
    const { store } = (await startSite()).app;
    const step = fc.record({
      server: fc.nat(2),
      amount: fc.integer({ min: 1, max: 20 }),
      restarts: fc.nat(40),
    });
    const property = fc.asyncProperty(fc.array(step, { minLength: 200, maxLength: 300 }), async (steps) => {
      const player = randomUUID();
      const start = () => new Budgets(true, store, () => 0);
      const servers = [start(), start(), start()];
      let [paid, asked, starts] = [0, 0, servers.length];
      for (const { server, amount, restarts } of steps) {
        if (restarts === 20) [servers[server], starts] = [start(), starts + 1];
        asked += amount;
        paid += await pay(servers[server], player, amount);
      }
      expect(paid).toBeGreaterThan(Math.min(asked, 1000) - 20);
      expect(paid).toBeLessThanOrEqual(1000 + starts * (10 + 20));
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });

  test('give moves back by the second, and a whole budget in a day', async () => {
    let now = HOUR_MS;
    const budgets = new Budgets(true, (await startSite()).app.store, () => now);
    const most = BUDGETS.moves.player;
    expect([await pay(budgets, 'ada', most), await pay(budgets, 'ada', 1)]).toEqual([most, 0]);
    now += 1000;
    expect([await pay(budgets, 'ada', 2), await pay(budgets, 'ada', 1)]).toEqual([2, 0]);
    now += DAY_MS;
    expect([await pay(budgets, 'ada', most), await pay(budgets, 'ada', 1)]).toEqual([most, 0]);
  });
});
