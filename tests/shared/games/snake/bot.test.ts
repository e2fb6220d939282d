import { bot } from '../../../../shared/games/snake/bot/bot.ts';
import { realTime, rules, start } from '../../../../shared/games/snake/rules.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { steerToSurvive } from '../../../../bench/snake/autopilot.ts';
import { playDuel } from '../../../../bench/snake/duel.ts';
import { after, CLASSIC, position, seenBy, snakeAt } from './positions.ts';

const FAR_RIVAL = snakeAt([10, 13], 'LL');
const food = (at) => ({ food: { at, kind: 'normal' } });

function choice(level, state, budgetMs = 20) {
  const view = seenBy(state, 0);
  return bot.choose({
    level,
    seat: 0,
    options: state.options,
    view,
    random: seededRandom('bot'),
    budgetMs,
    now: () => 0,
  });
}
const headingOf = (level, state, budgetMs) =>
  choice(level, state, budgetMs)?.heading ?? state.snakes[0].heading;

describe.each(['easy', 'medium', 'hard'])('%s', (level) => {
  test('gets ready, and waits through the countdown', () => {
    const state = start({ options: CLASSIC, solo: false, seed: 's' });
    expect(choice(level, state)).toEqual({ type: 'ready' });
    expect(choice(level, { ...state, phase: 'countdown' })).toBeNull();
  });

  test('takes the only way out of a corner, even with no time to think', () => {
    expect(choice(level, position([snakeAt([14, 0], 'RR'), FAR_RIVAL]), 0)).toEqual({
      type: 'steer',
      heading: 'down',
    });
  });

  test('adds no turn to one that is waiting', () => {
    expect(choice(level, position([snakeAt([14, 0], 'RR', { waiting: ['down'] }), FAR_RIVAL]))).toBeNull();
  });

  test('lets the tick pass when there is no way out', () => {
    expect(choice(level, position([snakeAt([0, 0], 'URRULL'), FAR_RIVAL]))).toBeNull();
  });
});

test.each(['medium', 'hard'])('%s turns for the food, over the joined edge if that is shorter', (level) => {
  expect(headingOf(level, position([snakeAt([5, 5], 'RR'), FAR_RIVAL], food([5, 4])))).toBe('up');
  const wrapped = position([snakeAt([3, 0], 'RR'), snakeAt([12, 7], 'UU')], {
    options: { wrap: true },
    ...food([3, 14]),
  });
  expect(headingOf(level, wrapped)).toBe('up');
});

test.each([20, 0])(
  'with %i ms, hard leaves food in a pocket too small for it, where medium goes in',
  (budgetMs) => {
    // The body shuts off the three cells from [0, 0] to [2, 0].
    const state = position([snakeAt([3, 0], 'UUUUUUUURRRU'), FAR_RIVAL], food([1, 0]));
    expect(headingOf('medium', state)).toBe('left');
    expect(headingOf('hard', state, budgetMs)).toBe('right');
  },
);

test('hard yields a cell to a longer head, and takes it from a shorter one that has no other', () => {
  expect(headingOf('hard', position([snakeAt([5, 5], 'RR'), snakeAt([7, 5], 'LLL')], food([6, 5])))).not.toBe(
    'right',
  );
  expect(headingOf('hard', position([snakeAt([1, 1], 'LLLL'), snakeAt([0, 0], 'LL')], food([1, 2])))).toBe(
    'left',
  );
});

test('a duel between bots is the same every time', () => {
  const duel = () =>
    playDuel({ levels: ['hard', 'easy'], options: CLASSIC, seed: 's', budgetMs: 0, now: () => 0 });
  expect(duel().state).toEqual(duel().state);
  expect(duel().outcome.winner).toBe(0);
});

test.each([0, 1, 2])(
  'the load benchmark’s autopilot lasts a whole duel with steers up to %i ticks late',
  (mostLate) => {
    const random = seededRandom('late');
    let state = { ...start({ options: { ...CLASSIC, speed: 9 }, solo: false, seed: 's' }), phase: 'running' };
    const inFlight = [[], []];
    while (!rules.outcome(state, null)) {
      inFlight.forEach((queue, seat) => {
        const heading = steerToSurvive(seenBy(state, seat), seat);
        if (heading) queue.push({ heading, due: state.tick + random(mostLate + 1) });
        while (queue[0]?.due <= state.tick)
          state = after(state, seat, { type: 'steer', heading: queue.shift().heading });
      });
      state = realTime.tick(state);
    }
    expect(rules.outcome(state, null)).toEqual({ winner: null, reason: 'time_limit' });
  },
);
