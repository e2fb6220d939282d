import { Motion } from '../../../../client/games/snake/motion.ts';
import { lineBetween } from '../../../../client/games/snake/scene.ts';
import { realTime } from '../../../../shared/games/snake/rules.ts';
import { driveOverLink } from '../../../../bench/snake/laggy-link.ts';
import { after, position, seenBy, snakeAt } from '../../../shared/games/snake/positions.ts';

const headAt = (motion, nowMs, seat = 0) => motion.sceneAt(nowMs).snakes[seat].line[0];

test.each([
  [1, 2, 1],
  [1, 100, 15],
  [9, 100, 15],
  [9, 100, 25],
  [9, 200, 10],
])(
  'at speed %i, over %i ms ± %i each way, turns show at once and land where they were seen',
  (speed, roundTripMs, jitterMs) => {
    const { meant, made, shownAtOnce, strides, alive } = driveOverLink({
      speed,
      roundTripMs,
      jitterMs,
      durationMs: 15_000,
    });
    expect(alive).toBe(true);
    expect(made.length).toBeGreaterThan(12);
    expect(made).toEqual(meant.slice(0, made.length));
    expect(shownAtOnce).toBe(meant.length);
    // No frame moves the head much less or more than its share of a tick.
    expect(Math.min(...strides)).toBeGreaterThan(0.8);
    expect(Math.max(...strides)).toBeLessThan(1.2);
  },
);

test('two quick turns are both sent, in order; a reversal and a third are not', () => {
  const motion = new Motion(seenBy(position([snakeAt([5, 5], 'RR')]), 0), 0, false, 0);
  expect(['left', 'up', 'left', 'down'].map((heading) => motion.steer(heading, 10))).toEqual([
    null,
    { heading: 'up', notBefore: 1 },
    { heading: 'left', notBefore: 1 },
    null,
  ]);
});

test('the server’s view corrects a turn that landed late', () => {
  const state = position([snakeAt([5, 5], 'RR')]);
  const motion = new Motion(seenBy(state, 0), 0, false, 0);
  motion.settle(motion.steer('up', 100));
  const late = after(realTime.tick(state), 0, { type: 'steer', heading: 'up' });
  motion.receive(seenBy(late, 0), 200);
  motion.receive(seenBy(realTime.tick(late), 0), 400);
  expect(headAt(motion, 475)).toEqual([6, 4.5]);
});

test('when views stop, the snakes soon do, and the player’s never goes through a wall', () => {
  const state = position([snakeAt([5, 5], 'RR'), snakeAt([9, 9], 'LL')]);
  const motion = new Motion(seenBy(state, 0), 0, false, 0);
  expect(headAt(motion, 5000)[0]).toBeLessThan(6);
  expect(headAt(motion, 5000, 1)).toEqual([9, 9]);

  const atWall = new Motion(seenBy(position([snakeAt([14, 5], 'RR')]), 0), 0, false, 0);
  atWall.timing.answered(300);
  expect(headAt(atWall, 300)).toEqual([14, 5]);
});

test('eaten food stays until the head on show reaches it, and a spectator cannot steer', () => {
  const state = position([snakeAt([5, 5], 'RR')], { food: { at: [6, 5], kind: 'normal' } });
  const motion = new Motion(seenBy(state, null), null, false, 0);
  const fed = realTime.tick(state);
  motion.receive(seenBy(fed, null), 200);
  expect(motion.sceneAt(300).food).toEqual([fed.food, state.food]);
  expect(motion.sceneAt(400).food).toEqual([fed.food]);
  expect(motion.steer('up', 400)).toBeNull();
});

test.each([
  [
    'turning',
    [
      [5, 5],
      [4, 5],
      [3, 5],
    ],
    [
      [5, 4],
      [5, 5],
      [4, 5],
    ],
    [
      [5, 4.5],
      [5, 5],
      [4, 5],
      [3.5, 5],
    ],
  ],
  [
    'growing',
    [
      [5, 5],
      [4, 5],
      [3, 5],
    ],
    [
      [6, 5],
      [5, 5],
      [4, 5],
      [3, 5],
    ],
    [
      [5.5, 5],
      [5, 5],
      [4, 5],
      [3, 5],
    ],
  ],
  [
    'wrapping',
    [
      [5, 0],
      [5, 1],
      [5, 2],
    ],
    [
      [5, 14],
      [5, 0],
      [5, 1],
    ],
    [
      [5, 14.5],
      [5, 15],
      [5, 16],
      [5, 16.5],
    ],
  ],
])('halfway through %s, the body is one unbroken line', (_, from, to, line) => {
  expect(lineBetween(from, to, 0.5)).toEqual(line);
});
