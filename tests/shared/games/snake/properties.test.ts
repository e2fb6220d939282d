import fc from 'fast-check';
import { bot } from '../../../../shared/games/snake/bot/bot.ts';
import { serveFood } from '../../../../shared/games/snake/food.ts';
import snake from '../../../../shared/games/snake/game.ts';
import { layoutOf } from '../../../../shared/games/snake/layouts.ts';
import { replayStates } from '../../../../shared/games/snake/replay.ts';
import { realTime, rules, start } from '../../../../shared/games/snake/rules.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { after, CLASSIC, seenBy, walkable } from './positions.ts';

const HEADINGS = ['up', 'down', 'left', 'right'];
const RUNS = { seed: 6, numRuns: 15 };

const matches = fc.record({
  seed: fc.string(),
  options: fc.record({
    stage: fc.integer({ min: 1, max: 9 }),
    speed: fc.integer({ min: 1, max: 9 }),
    wrap: fc.boolean(),
  }),
  // Reckless players crash in every way; careful ones live to see new stages.
  slipOneIn: fc.constantFrom(4, 40, 10_000),
});

/** Bots play, with random slips. `score` is a head start, to bring the next stage near. */
function play({ seed, options, slipOneIn }, score = 0) {
  const random = seededRandom(`players:${seed}`);
  const opening = start({ options, solo: false, seed });
  let state = { ...opening, phase: 'running', snakes: opening.snakes.map((each) => ({ ...each, score })) };
  // Two careful bots would circle the food in the centre for ever.
  if (score > 0) state = serveFood({ ...state, food: null });
  const states = [state];
  const log = [];
  while (!rules.outcome(state, null) && state.tick < 100) {
    for (const seat of [0, 1]) {
      const action =
        random(slipOneIn) === 0
          ? { type: 'steer', heading: HEADINGS[random(4)], notBefore: state.tick + random(4) }
          : bot.choose({ level: 'medium', seat, options, view: seenBy(state, seat), random });
      if (!action) continue;
      log.push({ seat, action, tick: state.tick });
      state = after(state, seat, action);
    }
    state = realTime.tick(state);
    states.push(state);
  }
  return { states, log };
}

const bodies = (state) => state.snakes.flatMap((each) => each.body);
const heads = (state) => state.snakes.map((each) => each.body[0]);
const swapSeats = (state) => ({ ...state, snakes: [...state.snakes].reverse() });

test('swapping the seats swaps the result and nothing else', () => {
  fc.assert(
    fc.property(matches, (match) => {
      const { states, log } = play(match, 80);
      let swapped = swapSeats(states[0]);
      for (const expected of states.slice(1)) {
        for (const { seat, action } of log.filter(({ tick }) => tick === swapped.tick)) {
          swapped = after(swapped, 1 - seat, action);
        }
        swapped = realTime.tick(swapped);
        expect(JSON.stringify(swapSeats(swapped))).toBe(JSON.stringify(expected));
      }
      const outcome = rules.outcome(states.at(-1), null);
      expect(rules.outcome(swapped, null)).toEqual(
        outcome && { ...outcome, winner: outcome.winner === null ? null : 1 - outcome.winner },
      );
    }),
    RUNS,
  );
});

test('food lands only on a free cell that a head can reach, and stays until eaten', () => {
  let landed = 0;
  fc.assert(
    fc.property(matches, (match) => {
      const { states } = play(match, 80);
      states.slice(1).forEach((state, index) => {
        const before = states[index];
        if (state.snakes.some((each) => each.crash) || state.food === before.food) return;
        if (before.food) expect(heads(state)).toContainEqual(before.food.at);
        const reachable = walkable(heads(state), [...bodies(state), ...state.obstacles], match.options.wrap);
        expect(state.food ? reachable.has(String(state.food.at)) : reachable.size === 0).toBe(true);
        landed++;
      });
    }),
    RUNS,
  );
  expect(landed).toBeGreaterThan(50);
});

test('about one food in six shrinks', () => {
  const state = { ...start({ options: CLASSIC, solo: true, seed: 's' }), food: null };
  const kinds = Array.from({ length: 900 }, (_, tick) => serveFood({ ...state, tick }).food.kind);
  // 150 expected, give or take three standard deviations.
  expect(Math.abs(kinds.filter((kind) => kind === 'shrink').length - 150)).toBeLessThan(34);
});

test('a new obstacle lands with its mirror, exactly when both are free and over 3 steps from every head', () => {
  const seen = { landed: 0, waited: 0 };
  fc.assert(
    fc.property(matches, (match) => {
      const { states } = play(match, 90);
      states.slice(1).forEach((state, index) => {
        if (state.snakes.some((each) => each.crash)) return;
        const before = states[index];
        const taken = [...bodies(state), ...(before.food ? [before.food.at] : [])].map(String);
        const isClear = ([x, y]) =>
          !taken.includes(`${x},${y}`) &&
          heads(state).every(([headX, headY]) => {
            const rows = Math.abs(y - headY);
            return Math.abs(x - headX) + (match.options.wrap ? Math.min(rows, 15 - rows) : rows) > 3;
          });
        const standing = before.obstacles.map(String);
        const expected = layoutOf(seenBy(state, null).stage).filter(([x, y]) => {
          if (standing.includes(`${x},${y}`)) return true;
          const lands = isClear([x, y]) && isClear([14 - x, 14 - y]);
          seen[lands ? 'landed' : 'waited']++;
          return lands;
        });
        expect(state.obstacles.join(' ')).toBe(expected.join(' '));
      });
    }),
    RUNS,
  );
  expect(Math.min(seen.landed, seen.waited)).toBeGreaterThan(50);
});

test('the seed and the log reproduce every tick, and the last state survives the store', () => {
  fc.assert(
    fc.property(matches, (match) => {
      const { states, log } = play(match);
      const last = states.at(-1);
      expect(JSON.stringify(replayStates({ ...match, solo: false, log, ticks: last.tick }))).toBe(
        JSON.stringify(states),
      );
      expect(snake.schemas.state.parse(JSON.parse(JSON.stringify(last)))).toEqual(last);
    }),
    RUNS,
  );
});
