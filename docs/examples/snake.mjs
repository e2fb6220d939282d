// Takes the safe step that is nearest to the food.
import { safeSteps } from 'duelhall/rules';

/** @type {import('duelhall/rules').Bot<'snake'>} */
export default ({ options, state, you }) => {
  const [x, y] = state.food[0]?.at ?? [7, 7];
  const distance = ({ to }) => Math.abs(to[0] - x) + Math.abs(to[1] - y);
  const [best] = safeSteps(options, state, you).sort((a, b) => distance(a) - distance(b));
  return best && best.heading !== state.snakes[you].heading ? { type: 'steer', heading: best.heading } : null;
};
