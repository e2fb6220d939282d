import fc from 'fast-check';
import { seededRandom } from '../../../shared/random.ts';
import { enter, leave } from '../../../shared/tournament/entries.ts';
import { roundsFor } from '../../../shared/tournament/formats.ts';
import { arenaField, pairArena } from '../../../shared/tournament/pairing/arena.ts';
import { pairKnockout } from '../../../shared/tournament/pairing/knockout.ts';
import { pairRoundRobin } from '../../../shared/tournament/pairing/round-robin.ts';
import { pairSwiss, swissField } from '../../../shared/tournament/pairing/swiss.ts';
import { start } from '../../../shared/tournament/progress.ts';
import { gather, imbalance, pairingsOf, playRound, seatsOf } from './simulation.ts';

const anyResult = (random) => () => ['played', [0, 1, null][random(3)]];
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const meetingsIn = ({ rounds }) =>
  rounds.flat().flatMap(({ entrants }) => (entrants[1] === null ? [] : [[...entrants].sort().join()]));

describe('Swiss', () => {
  /** What the rules count against a round, gravest first, worked out from the boards alone. */
  function faultsOf(edit) {
    const met = meetingsIn(edit);
    const points = new Map(edit.base.standings.page().map((row) => [row.entrant, row.points]));
    const seats = new Map([...edit.entrants.keys()].map((id) => [id, seatsOf(edit, id)]));
    const unfair = (id, seat) => {
      const [before, after] = [seats.get(id), seats.get(id) + seat];
      return Number(/(000|111)$/.test(after)) + Number(imbalance(after) > Math.max(2, imbalance(before)));
    };
    const times = (pair) => met.filter((each) => each === [...pair].sort().join()).length;
    return (pairs, mayTurn: boolean) => [
      sum(pairs, (pair) => Math.min(1, times(pair))),
      sum(pairs, ([a, b]) =>
        Math.min(unfair(a, 0) + unfair(b, 1), mayTurn ? unfair(a, 1) + unfair(b, 0) : 9),
      ),
      sum(pairs, times),
      sum(pairs, ([a, b]) => (points.get(a) - points.get(b)) ** 2),
    ];
  }
  const byGravity = (left, right) => left.map((value, index) => value - right[index]).find(Boolean) ?? 0;

  test('no other pairing of a round is better, while entrants come and go', () => {
    const cases = fc.record({ count: fc.integer({ min: 2, max: 8 }), seed: fc.string() });
    const property = fc.property(cases, ({ count, seed }) => {
      const [edit, random] = [gather('swiss', count), seededRandom(seed)];
      for (let round = 1; round <= 9; round++) {
        const mover = String(1 + random(count));
        if (random(4) === 0 && edit.base.activeEntrants().length > 2) leave(edit, mover);
        else enter(edit, { id: mover, bot: false }, {});

        const ids = edit.base.activeEntrants().map(({ id }) => id);
        const pairings = pairSwiss(swissField(edit.base));
        expect(pairings.flatMap(({ entrants }) => entrants.filter(Boolean)).sort()).toEqual([...ids].sort());

        const byes = (id) =>
          edit.rounds.flat().filter(({ entrants: [a, b] }) => a === id && b === null).length;
        const claim = new Map(
          edit.base.standings.page().map(({ entrant, points }) => [entrant, byes(entrant) * 100 + points]),
        );
        const least = Math.min(...ids.map((id) => claim.get(id)));
        const due = ids.length % 2 === 1 ? ids.filter((id) => claim.get(id) === least) : [undefined];
        expect(due).toContain(pairings.find(({ entrants }) => entrants[1] === null)?.entrants[0]);

        const faults = faultsOf(edit);
        const [best] = due
          .flatMap((resting) => [...pairingsOf(ids.filter((id) => id !== resting))])
          .map((pairs) => faults(pairs, true))
          .sort(byGravity);
        expect(
          faults(
            pairings.map(({ entrants }) => entrants).filter(([, b]) => b !== null),
            false,
          ),
        ).toEqual(best);
        playRound(edit, pairings, anyResult(random));
      }
    });
    fc.assert(property, { seed: 14, numRuns: 60 });
  });

  test('six players get all of five rounds, and of twenty', () => {
    for (let seed = 0; seed < 20; seed++) {
      const [edit, random] = [gather('swiss', 6), seededRandom(String(seed))];
      for (let round = 1; round <= 20; round++)
        playRound(edit, pairSwiss(swissField(edit.base)), anyResult(random));
      expect(edit.rounds.map(({ length }) => length)).toEqual(Array(20).fill(3));
    }
  });

  test.each([31, 301])('a field of %i meets nobody twice, opens fairly, and rests no leader', (count) => {
    const [edit, random] = [gather('swiss', count), seededRandom('field')];
    for (let round = 1; round <= roundsFor('swiss', count); round++)
      playRound(edit, pairSwiss(swissField(edit.base)), anyResult(random));
    const met = meetingsIn(edit);
    expect(new Set(met).size).toBe(edit.rounds.length * Math.floor(count / 2));
    const unfair = [...edit.entrants.keys()]
      .map((id) => seatsOf(edit, id))
      .filter((seats) => /000|111/.test(seats) || imbalance(seats) > 2);
    expect(unfair).toEqual([]);
    expect(new Set(edit.rounds.map((boards) => boards.at(-1).entrants[0])).size).toBe(edit.rounds.length);
  });

  test('in a large field, neighbours who must all open are paired with others', () => {
    const field = Array.from({ length: 200 }, (_, index) => {
      const sign = index < 50 ? -2 : 0;
      return {
        id: `e${index}`,
        points: index < 64 ? 1 : 0,
        byes: 0,
        opponents: [],
        openings: { balance: sign, run: sign },
      };
    });
    const openers = pairSwiss(field).map(({ entrants }) => entrants[0]);
    expect(openers).toHaveLength(100);
    expect(openers).toEqual(expect.arrayContaining(field.slice(0, 50).map(({ id }) => id)));
  });
});

test('in a round robin of any size, each meets each once, rests once at most, and opens half the time', () => {
  for (let count = 2; count <= 32; count++) {
    const edit = gather('round_robin', count);
    start(edit, new Map());
    for (let round = 1; round <= edit.header.rounds; round++) {
      const pairings = pairRoundRobin(edit.header.field, round);
      expect(new Set(pairings.flatMap(({ entrants }) => entrants.filter(Boolean))).size).toBe(count);
      playRound(edit, pairings, () => ['played', null]);
    }
    expect(new Set(meetingsIn(edit)).size).toBe((count * (count - 1)) / 2);
    expect(edit.base.standings.page().map(({ rank, points }) => [rank, points])).toEqual(
      Array(count).fill([1, (count - 1) / 2]),
    );
    expect(edit.header.field.filter((id) => imbalance(seatsOf(edit, id)) > 1)).toEqual([]);
  }
});

test('a knock-out seeds by rating and then entry, gives its byes to the top, and keeps the best apart', () => {
  for (let count = 2; count <= 40; count++) {
    const edit = gather('knockout', count);
    const field = start(edit, new Map([[edit.entrantOf(String(count)).id, 1900]]));
    const { rounds } = edit.header;
    expect(field.map((id) => Number(edit.entrants.get(id).name))).toEqual([
      count,
      ...field.slice(1).map((_, index) => index + 1),
    ]);
    for (let round = 1; round <= rounds; round++)
      playRound(edit, pairKnockout(edit.base, round === 1 ? field : undefined), ({ bracket: { seeds } }) => [
        'played',
        seeds[0] < seeds[1] ? 0 : 1,
      ]);
    const rested = edit.rounds.flat().flatMap(({ entrants: [a, b] }) => (b === null ? [a] : []));
    expect(rested.sort()).toEqual(field.slice(0, 2 ** rounds - count).sort());
    const ranks = new Map(edit.base.standings.page().map(({ entrant, rank }) => [entrant, rank]));
    expect(field.map((id) => ranks.get(id))).toEqual(
      field.map((_, index) => index && 2 ** Math.floor(Math.log2(index))).map((ahead) => ahead + 1),
    );
  }
});

describe('an arena', () => {
  const pairsAt = (edit, now: number) =>
    pairArena(arenaField(edit.base, now)).map(({ entrants }) =>
      entrants
        .map((id) => edit.entrants.get(id).name)
        .sort()
        .join(''),
    );

  /** 1 has beaten 2 at time 0, and 3 has beaten 4 or still plays them. */
  function afterFirstMatches(hasSecondEnded: boolean) {
    const edit = gather('arena', 4);
    const [a, b, c, d] = edit.entrants.keys();
    playRound(edit, [{ entrants: [a, b] }, ...(hasSecondEnded ? [{ entrants: [c, d] }] : [])], () => [
      'played',
      0,
    ]);
    if (!hasSecondEnded) edit.addPairings([{ entrants: [c, d] }]);
    return edit;
  }

  test('pairs the nearest in points, after a moment’s rest', () => {
    expect(pairsAt(afterFirstMatches(true), 1000)).toEqual([]);
    expect(pairsAt(afterFirstMatches(true), 3000)).toEqual(['13', '24']);
  });

  test('avoids the last opponent for up to 15 s, but only while another could come free', () => {
    const edit = afterFirstMatches(false);
    expect([pairsAt(edit, 12_000), pairsAt(edit, 15_000)]).toEqual([[], ['12']]);
    for (const player of ['3', '4']) edit.base.setConnected(player, false);
    edit.base.settle();
    expect(pairsAt(edit, 3000)).toEqual(['12']);
  });

  test('leaves at most one waiting, and never the one who has waited longest', () => {
    const entrant = fc.record({ points: fc.nat(20), waitedMs: fc.constant(2000) });
    const property = fc.property(
      fc.array(entrant, { minLength: 2, maxLength: 90 }),
      fc.nat(20),
      (others, points) => {
        const field = [{ points, waitedMs: 9000 }, ...others].map((each, index) => ({
          ...each,
          id: `e${index}`,
          avoids: null,
          openings: { balance: 0, run: 0 },
        }));
        const paired = new Set(pairArena(field).flatMap(({ entrants }) => entrants));
        expect(paired.size).toBe(field.length - (field.length % 2));
        expect(paired).toContain('e0');
      },
    );
    fc.assert(property, { seed: 14, numRuns: 40 });
  });
});
