// Plays where its stone joins the longest line, its own or the opponent's.
import { legalPoints } from 'duelhall/rules';

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** @type {import('duelhall/rules').Bot<'gomoku'>} */
export default ({ options, state }) => {
  if (state.black === null && state.moves.length >= 3) return { type: 'choose', colour: 'black' };
  const sideAt = new Map(state.moves.map((point, index) => [String(point), index % 2]));
  const run = (x, y, dx, dy, side) =>
    sideAt.get(`${x + dx},${y + dy}`) === side ? 1 + run(x + dx, y + dy, dx, dy, side) : 0;
  const lines = ([x, y], side) =>
    DIRECTIONS.reduce((sum, [dx, dy]) => sum + 9 ** (run(x, y, dx, dy, side) + run(x, y, -dx, -dy, side)), 0);
  const own = state.moves.length % 2;
  const worth = (point) => 2 * lines(point, own) + lines(point, 1 - own) + Math.random();
  const [{ point }] = legalPoints(options, state)
    .map((point) => ({ point, worth: worth(point) }))
    .sort((a, b) => b.worth - a.worth);
  return { type: 'place', x: point[0], y: point[1] };
};
