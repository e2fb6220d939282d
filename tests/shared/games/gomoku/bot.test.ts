import fc from 'fast-check';
import { BOT_LEVELS } from '../../../../shared/games/game.ts';
import { colourAt } from '../../../../shared/games/gomoku/board.ts';
import { bot } from '../../../../shared/games/gomoku/bot/bot.ts';
import { Budget } from '../../../../shared/games/gomoku/bot/budget.ts';
import { Grid } from '../../../../shared/games/gomoku/bot/grid.ts';
import { candidates } from '../../../../shared/games/gomoku/bot/moves.ts';
import { Prover } from '../../../../shared/games/gomoku/bot/prover.ts';
import { Memory } from '../../../../shared/games/gomoku/bot/table.ts';
import { think } from '../../../../shared/games/gomoku/bot/think.ts';
import { WIN } from '../../../../shared/games/gomoku/bot/threats.ts';
import { cellOf } from '../../../../shared/games/gomoku/cells.ts';
import { RULES } from '../../../../shared/games/gomoku/options.ts';
import { seatToMove } from '../../../../shared/games/gomoku/phase.ts';
import { rules } from '../../../../shared/games/gomoku/rules.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { act, diagram, drawnGame, play, scanForFives, start } from './positions.ts';

/** Each reading takes a millisecond, so a budget buys a fixed amount of search. */
function steppingClock() {
  let time = 0;
  return () => time++;
}

function ask(state, level, { seed = 'seed', budgetMs = 60, now = steppingClock() } = {}) {
  const random = seededRandom(`${seed} ${state.turn}`);
  const view = rules.view(state);
  return bot.choose({
    level,
    seat: seatToMove(state),
    options: state.options,
    view,
    matchSeed: seed,
    random,
    budgetMs,
    now,
  });
}

function playOut(from, levels, settings, until = rules.outcome) {
  let state = from;
  while (!until(state))
    state = act(state, seatToMove(state), ask(state, levels[seatToMove(state)], settings));
  return state;
}

const SIZE = 9;
const BOARD = { size: SIZE, rule: 'freestyle' };
const POINTS = Array.from({ length: SIZE ** 2 }, (_, i) => [i % SIZE, Math.floor(i / SIZE)]);
const freePoints = (moves) => POINTS.filter((point) => !colourAt(moves, point));
const unfinished = (minLength, maxLength) =>
  fc
    .shuffledSubarray(POINTS, { minLength, maxLength })
    .filter((moves) => scanForFives(SIZE, moves).length === 0);

/** Where the side to move, or else the other side, would make five. */
function fivePoints(moves, forMover) {
  const stones = moves.filter((_, index) => (index % 2 === moves.length % 2) === forMover).map(String);
  const has = (x, y) => stones.includes(`${x},${y}`);
  const run = (x, y, dx, dy) => (has(x + dx, y + dy) ? 1 + run(x + dx, y + dy, dx, dy) : 0);
  return freePoints(moves).filter(([x, y]) =>
    [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ].some(([dx, dy]) => run(x, y, dx, dy) + run(x, y, -dx, -dy) >= 4),
  );
}

describe('the grid', () => {
  const snapshot = (grid) =>
    [0, 1].map((side) => ({
      hash: [grid.slotHash, grid.checkHash],
      worth: grid.worth(),
      wins: grid.count(side, WIN),
      patterns: [...grid.cells].map((cell) => grid.pattern(side, cell)),
    }));

  test('is the same after taking moves back, and whatever their order', () => {
    fc.assert(
      fc.property(unfinished(20, 40), (moves) => {
        const grid = new Grid(BOARD, moves);
        while (grid.played.length > 11) grid.takeBack();
        expect(snapshot(grid)).toEqual(snapshot(new Grid(BOARD, moves.slice(0, 11).reverse())));
      }),
      { seed: 5, numRuns: 30 },
    );
  });
});

describe.each(['medium', 'hard'])('%s', (level) => {
  test.each([0, 60])('never misses a win in one, or a block of one, with %i ms', (budgetMs) => {
    const seen = new Set();
    fc.assert(
      fc.property(unfinished(30, 60), (moves) => {
        const wins = fivePoints(moves, true);
        const needed = wins.length > 0 ? wins : fivePoints(moves, false);
        fc.pre(needed.length > 0);
        seen.add(wins.length > 0 ? 'win' : 'block');
        const { x, y } = ask(play(start({ size: SIZE }), ...moves), level, { budgetMs });
        expect(needed).toContainEqual([x, y]);
      }),
      { seed: 5, numRuns: 60 },
    );
    expect(seen).toEqual(new Set(['win', 'block']));
  });

  test('blocks an open three even with no time', () => {
    const state = play(start(), [7, 7], [0, 0], [8, 7], [0, 5], [9, 7]);
    const { x, y } = ask(state, level, { budgetMs: 0 });
    expect([
      [6, 7],
      [10, 7],
    ]).toContainEqual([x, y]);
  });
});

describe.each(BOT_LEVELS)('%s', (level) => {
  const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];

  test.each(RULES)('makes five in a few stones against play that never hinders it, under %s', (rule) => {
    const idle = [0, 17].flatMap((y) => [0, 3, 6, 9, 12, 15].map((x) => [x, y]));
    for (let seed = 0; seed < 8; seed++) {
      let state = start({ size: 18, rule });
      while (!rules.outcome(state) && state.moves.length < (level === 'easy' ? 24 : 16)) {
        state = play(
          state,
          idle.find((point) => !colourAt(state.moves, point)),
        );
        state = act(state, 1, ask(state, level, { seed: `${seed}` }));
      }
      expect({ seed, ...rules.outcome(state) }).toMatchObject({ seed, winner: 1 });
    }
  });

  test('never plays a forbidden point, even when nothing else stops a five', () => {
    const fork = ['', '', '', '.....x', '.....x', '......xx'];
    const tempted = diagram(...fork, '', '', '', '', 'o...o...o...o');
    const cornered = diagram('', '.o', '..o', '...o.x', '....ox', '......xx');
    for (const moves of [tempted, cornered]) {
      const state = play(start({ size: 15, rule: 'renju' }), ...moves);
      expect(state.forbidden).toEqual([[5, 5]]);
      for (const seed of SEEDS) expect(rules.act(state, 0, ask(state, level, { seed })).ok).toBe(true);
    }
  });

  test.each(['exact', 'renju'])('plays whole games of %s on a crowded board', (rule) => {
    for (const seed of SEEDS.slice(0, 3))
      expect(
        rules.outcome(playOut(start({ size: 9, rule }), [level, level], { seed, budgetMs: 20 })),
      ).not.toBeNull();
  });

  test('takes an exact five, and not a six', () => {
    const state = play(
      start({ rule: 'exact' }),
      ...diagram('xxx.xx', '', 'xx.xx', '', 'o.o.o.o.o', '', 'o.o.o.o'),
    );
    expect(ask(state, level)).toEqual({ type: 'place', x: 2, y: 2 });
  });

  test.each([0, 1])('plays Swap2 from seat %i to the end of the match', (opener) => {
    const state = playOut(start({ size: 9, opening: 'swap2' }, opener), [level, 'medium'], { budgetMs: 25 });
    expect(state.black).not.toBeNull();
  });

  test.each(['free', 'swap2'])('varies its %s openings', (opening) => {
    const openings = SEEDS.map((seed) =>
      playOut(start({ opening }), [level, level], { seed, budgetMs: 0 }, (state) => state.turn === 3),
    );
    expect(new Set(openings.map((state) => String(state.moves))).size).toBeGreaterThanOrEqual(5);
  });

  test('answers a first stone anywhere, and fills the last point of a board', () => {
    for (const point of [
      [0, 0],
      [8, 0],
      [4, 8],
      [1, 1],
    ]) {
      expect(
        playOut(play(start({ size: 9 }), point), [level, level], {}, (state) => state.turn === 3).moves,
      ).toHaveLength(3);
    }
    const state = playOut(play(start({ size: 9 }), ...drawnGame(9).slice(0, -4)), [level, level]);
    expect(rules.outcome(state)).toEqual({ winner: null, reason: 'full_board' });
  });
});

test('easy often overlooks an open three, and always takes its own five', () => {
  const replies = (state) =>
    Array.from({ length: 40 }, (_, seed) => ask(state, 'easy', { seed: String(seed) }));
  const three = play(start(), [7, 7], [2, 2], [8, 7], [2, 14], [9, 7]);
  const blocks = replies(three).filter(({ x, y }) => y === 7 && (x === 6 || x === 10));
  expect(blocks.length).toBeGreaterThan(0);
  expect(blocks.length).toBeLessThan(20);

  const four = play(start(), ...diagram('xxxx', 'oooo'));
  expect(new Set(replies(four).map(({ x, y }) => `${x},${y}`))).toEqual(new Set(['4,0']));
});

describe('hard', () => {
  const prover = (moves) => {
    const budget = new Budget(steppingClock(), 1000);
    budget.allow(1);
    return new Prover(new Grid({ size: 15, rule: 'freestyle' }, moves), budget, new Memory());
  };

  test.each([
    [
      'black',
      [
        [7, 7],
        [0, 0],
        [8, 7],
      ],
    ],
    [
      'white',
      [
        [0, 0],
        [7, 7],
        [14, 14],
      ],
    ],
  ])('takes %s when a Swap2 opening favours it', (colour, moves) => {
    expect(ask(play(start({ size: 15, opening: 'swap2' }), ...moves), 'hard')).toEqual({
      type: 'choose',
      colour,
    });
  });

  test('finds a win by continuous fours', () => {
    const moves = diagram(
      '..............o',
      'oxxx...........',
      'oxxx...........',
      '...............',
      '....x.........o',
      '...............',
      '.o....o....o...',
    );
    const state = playOut(play(start({ size: 15 }), ...moves), ['hard', 'hard']);
    expect(prover(moves).winByFours()).not.toBe(0);
    expect(rules.outcome(state).winner).toBe(0);
  });

  test('finds a win that needs threes, where fours alone give none', () => {
    const moves = diagram(
      'o.............o',
      '',
      '',
      '',
      '',
      '.....xx',
      '......x',
      '',
      '',
      '',
      '',
      '',
      '',
      '',
      'o',
    );
    expect(prover(moves).winByFours()).toBe(0);
    expect(prover(moves).findWin(6)).not.toBe(0);
  });

  test('claims no win from a fork that the opponent’s fours outrun', () => {
    const fork = ['', '', '', '.....x', '.....x', '......xx'];
    const calm = diagram(...fork, '', '', '', '', 'o...o...o...o');
    const racing = diagram(...fork, '', '', '', '', '.....ooo......o');
    expect(prover(calm).findWin(0)).toBe(cellOf([5, 5]));
    expect(prover(racing).findWin(6)).toBe(0);
  });

  test('a win that it proves still stands after every possible reply', () => {
    const memory = new Memory();
    const proves = (moves, budgetMs) => {
      const grid = new Grid(BOARD, moves);
      return think(grid, candidates(grid), new Budget(steppingClock(), budgetMs), memory);
    };
    fc.assert(
      fc.property(unfinished(14, 24), (moves) => {
        fc.pre(new Prover(new Grid(BOARD, moves), new Budget(() => 0, 1), memory).winByFours() === 0);
        const { proven, cell } = proves(moves, 20);
        fc.pre(proven);
        const played = [...moves, POINTS.find((point) => cellOf(point) === cell)];
        expect(fivePoints(played, true)).toEqual([]);
        for (const reply of freePoints(played)) expect(proves([...played, reply], 2000).proven).toBe(true);
      }),
      { seed: 5, numRuns: 5 },
    );
  });

  test.each([
    ['a move', 'free', 4],
    ['a balancing stone', 'swap2', 2],
    ['a colour', 'swap2', 3],
  ])('chooses %s within its budget, and uses most of it', (_, opening, stones) => {
    const now = steppingClock();
    const state = play(
      start({ opening }),
      ...[
        [8, 8],
        [9, 9],
        [12, 6],
        [5, 9],
      ].slice(0, stones),
    );
    ask(state, 'hard', { budgetMs: 300, now });
    const usedMs = now();
    expect(usedMs).toBeLessThanOrEqual(300);
    expect(usedMs).toBeGreaterThan(200);
  });
});
