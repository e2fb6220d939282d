import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { BUDGETS } from '../../../../shared/protocol/budgets.ts';
import { guess, secret } from '../../../support/duel.ts';
import { askGroup, openClass, openClub } from '../../../support/groups.ts';
import { tomorrow } from '../../../support/race.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { storedBytes } from '../../../support/stored-bytes.ts';
import { askTournament, organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const MANUAL = readFileSync(new URL('../../../../docs/protocol.md', import.meta.url), 'utf8');
const numberIn = (text) => Number(text.replace(/\D/g, ''));

/** The manual's row: the budget, what counts, for a player, for an address, and the bytes of one. */
function statedFor(budget) {
  const row = MANUAL.split('\n').find((line) => line.startsWith(`| \`${budget}\` `));
  const [player, address, bytes] = row.split('|').slice(3, 6).map(numberIn);
  return { player: player || Infinity, address, bytes };
}

/** A name of 1 KiB that has few characters. */
const heavyName = (index) => `${index}q${'\u0316'.repeat(510)}`;
const heavyId = (index) => `${index}`.padEnd(64, '\u0001');
const COUNT = 8;

async function inTurn(count, step) {
  for (let index = 0; index < count; index++) await step(index);
  return count;
}

/** For each budget, the heaviest ways known to spend it. Each prepares, and gives a function that spends and counts the units. */
const SPENDERS = {
  devices: [(site) => () => inTurn(COUNT, (index) => site.connect({ name: heavyName(index) }))],
  matches: [
    // An arena's match and its board, of which only the player who resigns pays.
    async (site) => {
      const cup = await organise(site, 0, { format: 'arena', game: 'snake' });
      await inTurn(2, (index) => cup.enter(heavyName(index)));
      return async () => {
        await cup.ask('start');
        const [ada] = cup.players;
        await ada.ask('match:resign', await eventually(() => ada.events('tournament:paired')[0]));
        return 1;
      };
    },
    // A race's match has a board to itself, and carries the race's name.
    async (site) => {
      const cup = await organise(site, 1, {
        format: 'race',
        name: heavyName(0),
        closesAt: tomorrow(),
        rounds: COUNT,
      });
      const [ada] = cup.players;
      return () =>
        inTurn(COUNT, async () =>
          ada.ask('match:resign', { id: (await ada.ask('tournament:play', { id: cup.id })).id }),
        );
    },
    ...['bulls', 'gomoku', 'snake'].map((game) => async (site) => {
      const hosts = await Promise.all(
        Array.from({ length: COUNT }, (_, index) => site.connect({ name: heavyName(index) })),
      );
      return () =>
        inTurn(COUNT, async (index) => {
          const { id } = await hosts[index].ask('match:create', {
            game,
            opponent: 'bot',
            actionId: heavyId(index),
          });
          await hosts[index].ask('match:resign', { id });
        });
    }),
  ],
  moves: [
    async (site) => {
      const ada = await site.connect();
      const options = { length: 4, tries: 20 };
      const { id } = await ada.ask('match:create', {
        game: 'bulls',
        opponent: 'bot',
        level: 'easy',
        options,
      });
      const actions = [secret('5091'), guess('0123'), guess('4567')];
      return () =>
        inTurn(actions.length, async (turn) => {
          await ada.act(id, actions[turn], { actionId: randomUUID().padEnd(64, 'x') });
          await ada.sees(id, (view) => view.turn > turn || view.status === 'over');
        });
    },
  ],
  tournaments: [
    async (site) => {
      const ada = await site.connect();
      const request = (index) => ({
        name: heavyName(index),
        format: 'swiss',
        game: 'snake',
        actionId: heavyId(index),
      });
      return () => inTurn(4, (index) => askTournament(ada, 'create', request(index)));
    },
    async (site) => {
      const club = await openClub(site, []);
      const weekly = {
        repeat: 'weekly',
        startsAt: new Date(Date.now() + 1e8).toISOString(),
        timeZone: 'Asia/Taipei',
      };
      return () =>
        inTurn(4, (index) =>
          club.hold({ name: heavyName(index), game: 'snake', actionId: heavyId(index), ...weekly }),
        );
    },
  ],
  groups: [
    async (site) => {
      const ada = await site.connect();
      return () =>
        inTurn(COUNT, (index) =>
          askGroup(ada, 'create', { name: heavyName(index), kind: 'club', actionId: heavyId(index) }),
        );
    },
  ],
  pupils: [
    async (site) => {
      const school = await openClass(site, []);
      return () => inTurn(COUNT, (index) => school.ask('enrol', { names: [heavyName(index)] }));
    },
  ],
  places: [
    async (site) => {
      const cup = await organise(site, 0);
      return () => inTurn(COUNT, (index) => cup.ask('enrol', { names: [heavyName(index)] }));
    },
  ],
  entries: [
    // A full round robin whose players have all left still gets every board of every round.
    async (site) => {
      const cup = await organise(site, 0, { format: 'round_robin', game: 'snake', pauseMs: 0 });
      const players = await Promise.all(Array.from({ length: 32 }, () => site.connect()));
      const all = (name, payload) =>
        Promise.all(players.map((player, index) => askTournament(player, name, payload(index))));
      return async () => {
        await all('join', (index) => ({ code: cup.code, name: heavyName(index) }));
        await cup.ask('start');
        const boards = await cup.seated();
        await all('leave', () => ({ id: cup.id }));
        for (const { board } of boards) await cup.ask('decide', { round: 1, board, winner: null });
        await cup.reaches(({ status }) => status === 'over');
        return players.length;
      };
    },
  ],
  notes: [
    async (site) => {
      const ada = await site.connect();
      const others = await Promise.all(
        Array.from({ length: COUNT }, (_, index) => site.connect({ name: heavyName(index) })),
      );
      return () =>
        inTurn(COUNT, (index) => ada.ask('player:report', { id: others[index].id, reason: 'name' }));
    },
  ],
};

for (const [budget, { player, address }] of Object.entries(BUDGETS)) {
  test(`the manual gives the budget of ${budget}, and no less than one of them weighs`, async () => {
    const site = await startSite();
    const weights = [];
    for (const prepare of SPENDERS[budget]) {
      const spend = await prepare(site);
      const before = storedBytes(site);
      const units = await spend();
      weights.push((storedBytes(site) - before) / units);
    }
    const { bytes, ...stated } = statedFor(budget);
    expect(stated).toEqual({ player, address });
    expect(Math.max(...weights)).toBeLessThanOrEqual(bytes);
    expect(Math.max(...weights)).toBeGreaterThan(bytes / 4);
  });
}

test('the manual’s most for an address in an hour is each whole budget and an hour’s refill, at those weights', () => {
  const daily = Object.entries(BUDGETS).reduce(
    (sum, [budget, { address }]) => sum + address * statedFor(budget).bytes,
    0,
  );
  const gigabytes = (bytes) => `${(Math.ceil(bytes / 1e8) / 10).toFixed(1)} GB`;
  expect(MANUAL).toContain(`at most ${gigabytes((daily * 25) / 24)} in an hour`);
  expect(MANUAL).toContain(`${Math.ceil(daily / 24 / 1e6)} MB an hour`);
});
