import { layoutOf } from '../../../../shared/games/snake/layouts.ts';
import { realTime, rules } from '../../../../shared/games/snake/rules.ts';
import { after, position, seenBy, snakeAt } from './positions.ts';

const { tick } = realTime;
const turning = (heading) => ({ waiting: [heading] });
const food = (at, kind = 'normal') => ({ food: { at, kind } });
const WRAP = { options: { wrap: true } };

describe('one snake', () => {
  test.each([
    ['the right wall', snakeAt([14, 5], 'RR'), {}, 'wall'],
    ['the left wall', snakeAt([0, 5], 'LL'), {}, 'wall'],
    ['the top wall', snakeAt([5, 0], 'UU'), {}, 'wall'],
    ['the bottom wall', snakeAt([5, 14], 'DD'), {}, 'wall'],
    ['the right wall, with wrap', snakeAt([14, 5], 'RR'), WRAP, 'wall'],
    ['the left wall, with wrap', snakeAt([0, 5], 'LL'), WRAP, 'wall'],
    ['an obstacle', snakeAt([3, 4], 'RR'), { options: { stage: 2 } }, 'obstacle'],
    ['its own body', snakeAt([5, 6], 'RRDL', turning('up')), {}, 'self'],
  ])('dies on %s, and lies where it was', (_, snake, more, crash) => {
    const next = tick(position([snake], more));
    expect(seenBy(next, 0).snakes[0]).toMatchObject({ alive: false, crash, body: snake.body });
    expect(rules.outcome(next, null)).toEqual({ winner: null, reason: 'crash' });
    expect(realTime.tickDelayMs(next)).toBeNull();
  });

  test.each([
    [
      'goes straight on',
      snakeAt([5, 5], 'RR'),
      {},
      [
        [6, 5],
        [5, 5],
        [4, 5],
      ],
    ],
    [
      'wraps over the top',
      snakeAt([5, 0], 'UU'),
      WRAP,
      [
        [5, 14],
        [5, 0],
        [5, 1],
      ],
    ],
    [
      'wraps under the bottom',
      snakeAt([5, 14], 'DD'),
      WRAP,
      [
        [5, 0],
        [5, 14],
        [5, 13],
      ],
    ],
    [
      'enters the cell its tail leaves',
      snakeAt([5, 6], 'RDL', turning('up')),
      {},
      [
        [5, 5],
        [5, 6],
        [6, 6],
        [6, 5],
      ],
    ],
  ])('%s', (_, snake, more, body) => {
    expect(tick(position([snake], more)).snakes[0]).toMatchObject({ body, crash: null });
  });

  test.each([
    ['normal', 3, 4],
    ['shrink', 7, 5],
    ['shrink', 4, 3],
    ['shrink', 3, 3],
  ])('%s food takes length %i to %i, for 10 points', (kind, before, length) => {
    const next = tick(position([snakeAt([8, 5], 'R'.repeat(before - 1))], food([9, 5], kind)));
    expect(next.snakes[0].body).toEqual(Array.from({ length }, (_, index) => [9 - index, 5]));
    expect(next.snakes[0].score).toBe(10);
    expect(next.food.at).not.toEqual([9, 5]);
  });

  test('ends with a full board when no free cell is left', () => {
    const rows = Array.from({ length: 15 }, (_, y) => (y % 2 ? 'L' : 'R').repeat(14)).join('D');
    const state = position([snakeAt([13, 14], rows.slice(0, -1))], food([14, 14]));
    expect(rules.outcome(state, null)).toBeNull();
    expect(rules.outcome(tick(state), null)).toEqual({ winner: null, reason: 'full_board' });
  });

  test('gets no food while it can reach no free cell, and gets it on a later tick', () => {
    const cornered = tick(position([snakeAt([0, 1], 'DL', turning('up'))], food([0, 0])));
    expect(cornered.food).toBeNull();
    const free = tick(after(cornered, 0, { type: 'steer', heading: 'right' }));
    expect(free.snakes[0].crash).toBeNull();
    expect(free.food).not.toBeNull();
  });
});

describe('two snakes', () => {
  test.each([
    ['a head meets a body', snakeAt([5, 5], 'RR'), snakeAt([6, 4], 'UUU'), {}, ['opponent', null], 1],
    [
      'a head enters where a head was',
      snakeAt([5, 5], 'RR'),
      snakeAt([6, 5], 'UU'),
      {},
      ['opponent', null],
      1,
    ],
    [
      'each head meets the other body',
      snakeAt([6, 5], 'RRR', turning('up')),
      snakeAt([5, 4], 'LLL', turning('down')),
      {},
      ['opponent', 'opponent'],
      null,
    ],
    [
      'equal heads meet in a cell',
      snakeAt([5, 5], 'RR'),
      snakeAt([7, 5], 'LL'),
      {},
      ['head_on', 'head_on'],
      null,
    ],
    [
      'a longer head meets a shorter',
      snakeAt([5, 5], 'RRR'),
      snakeAt([6, 6], 'UU'),
      {},
      [null, 'head_on'],
      0,
    ],
    [
      'heads swap cells, whatever their length',
      snakeAt([5, 5], 'RRRR'),
      snakeAt([6, 5], 'LL'),
      {},
      ['head_on', 'head_on'],
      null,
    ],
    [
      'heads swap across the joined edge',
      snakeAt([5, 0], 'UU'),
      snakeAt([5, 14], 'DD'),
      WRAP,
      ['head_on', 'head_on'],
      null,
    ],
    [
      'heads meet on an obstacle',
      snakeAt([3, 4], 'RRR'),
      snakeAt([5, 4], 'LL'),
      { options: { stage: 2 } },
      ['obstacle', 'obstacle'],
      null,
    ],
    ['both hit walls', snakeAt([14, 5], 'RR'), snakeAt([3, 0], 'UU'), {}, ['wall', 'wall'], null],
    [
      'one hits a snake that hits a wall',
      snakeAt([13, 4], 'DD'),
      snakeAt([14, 5], 'RR'),
      {},
      ['opponent', 'wall'],
      null,
    ],
    [
      'a tail stays because its snake eats',
      snakeAt([5, 5], 'RR'),
      snakeAt([6, 3], 'UU'),
      food([6, 2]),
      ['opponent', null],
      1,
    ],
  ])('%s', (_, first, second, more, crashes, winner) => {
    const next = tick(position([first, second], more));
    expect(next.snakes.map((snake) => snake.crash)).toEqual(crashes);
    expect(rules.outcome(next, null)).toEqual({ winner, reason: 'crash' });

    const swapped = tick(position([second, first], more));
    expect(swapped.snakes.map((snake) => snake.crash)).toEqual([crashes[1], crashes[0]]);
    expect(rules.outcome(swapped, null).winner).toBe(winner === null ? null : 1 - winner);
  });

  test('entering the cell that the other tail leaves is safe', () => {
    const next = tick(position([snakeAt([5, 5], 'RR'), snakeAt([6, 3], 'UU')]));
    expect(next.snakes[0].body[0]).toEqual([6, 5]);
    expect(rules.outcome(next, null)).toBeNull();
  });

  test('two heads on the food eat nothing', () => {
    const next = tick(position([snakeAt([5, 5], 'RRR'), snakeAt([7, 5], 'LL')], food([6, 5])));
    expect(next.snakes[0]).toMatchObject({ score: 0, crash: null });
    expect(next.snakes[0].body).toHaveLength(4);
    expect(next.food.at).toEqual([6, 5]);
  });

  test.each([
    [30, 20, 0],
    [20, 30, 1],
    [20, 20, null],
  ])('after 3 minutes, %i against %i is won by seat %s', (first, second, winner) => {
    const snakes = [snakeAt([5, 5], 'RR', { score: first }), snakeAt([5, 9], 'RR', { score: second })];
    const lastButOne = tick(position(snakes, { playedMs: 179_600 }));
    expect(rules.outcome(lastButOne, null)).toBeNull();
    expect(seenBy(lastButOne, null).leftMs).toBe(200);
    expect(rules.outcome(tick(lastButOne), null)).toEqual({ winner, reason: 'time_limit' });
  });

  test('a crash in the last tick outweighs the score', () => {
    const snakes = [snakeAt([14, 5], 'RR', { score: 50 }), snakeAt([5, 9], 'RR')];
    expect(rules.outcome(tick(position(snakes, { playedMs: 179_800 })), null)).toEqual({
      winner: 1,
      reason: 'crash',
    });
  });
});

describe('stages', () => {
  test.each([
    [1, 1, 90, 1, 200],
    [1, 1, 100, 2, 185],
    [1, 9, 0, 1, 80],
    [4, 2, 250, 6, 155],
    [9, 8, 300, 12, 80],
  ])(
    'from stage %i at speed %i, a lead of %i is stage %i with a tick of %i ms',
    (stage, speed, score, now, tickMs) => {
      const state = position(
        [snakeAt([5, 2], 'RR', { score: Math.min(score, 90) }), snakeAt([5, 12], 'RR', { score })],
        {
          options: { stage, speed },
        },
      );
      expect(seenBy(state, null)).toMatchObject({ stage: now, tickMs });
      expect(realTime.tickDelayMs(state)).toBe(tickMs);
    },
  );

  test('an obstacle and its mirror wait until the head is more than 3 steps away', () => {
    let state = tick(position([snakeAt([3, 3], 'RR', { score: 90 })], food([4, 3])));
    state = { ...state, ...food([14, 14]) };
    expect(state.obstacles.map(String)).not.toContain('4,4');
    const counts = [];
    for (let step = 0; step < 3; step++) {
      state = tick(state);
      counts.push(state.obstacles.length);
    }
    // The head passes [5, 3], [6, 3] and [7, 3]: 2, 3 and 4 steps from [4, 4].
    expect(counts).toEqual([2, 2, 4]);
  });

  test('the last stage’s obstacles leave at once', () => {
    const next = tick(
      position([snakeAt([12, 0], 'RR', { score: 90 })], { options: { stage: 2 }, ...food([13, 0]) }),
    );
    expect(next.obstacles).toEqual(layoutOf(3));
  });
});
