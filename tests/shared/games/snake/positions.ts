import { rules, start } from '../../../../shared/games/snake/rules.ts';

export const CLASSIC = { stage: 1, speed: 1, wrap: false };

const BACKWARDS = { U: [0, 1], D: [0, -1], L: [1, 0], R: [-1, 0] };
const HEADING = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** A snake whose head came to `head` by the steps in `path`, oldest first: `RRD` is right, right, down. */
export function snakeAt(head, path, { waiting = [], ...more } = {}) {
  const body = [head];
  for (const letter of [...path].reverse()) {
    const [x, y] = body.at(-1);
    body.push([x + BACKWARDS[letter][0], y + BACKWARDS[letter][1]]);
  }
  const turns = waiting.map((heading, index) => ({ heading, tick: index + 1 }));
  return { body, heading: HEADING[path.at(-1)], waiting: turns, score: 0, ready: true, crash: null, ...more };
}

/** A running game, with the food out of the way unless it is given. */
export function position(snakes, { options = {}, ...more } = {}) {
  const state = start({ options: { ...CLASSIC, ...options }, solo: snakes.length === 1, seed: 'test' });
  return { ...state, phase: 'running', snakes, food: { at: [14, 14], kind: 'normal' }, ...more };
}

export function seenBy(state, viewer) {
  return rules.view(state, { viewer, revealed: false, tickInMs: null });
}

export function after(state, seat, action) {
  const decision = rules.act(state, seat, action);
  if (!decision.ok) throw new Error(decision.error.message);
  return decision.value;
}

/** The cells, as `x,y`, that can be walked to from `starts`. Written apart from the rules, to check them. */
export function walkable(starts, blocked, wrap) {
  const closed = new Set(blocked.map(String));
  const found = new Set();
  const queue = [...starts];
  for (const [x, y] of queue) {
    for (const [toX, row] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const to = [toX, wrap ? (row + 15) % 15 : row];
      if (to.some((n) => n < 0 || n > 14) || closed.has(String(to)) || found.has(String(to))) continue;
      found.add(String(to));
      queue.push(to);
    }
  }
  return found;
}
