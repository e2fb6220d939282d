// Guesses any secret that fits every clue so far.
import { candidates } from 'duelhall/rules';

/** @type {import('duelhall/rules').Bot<'bulls'>} */
export default (view) => {
  const codes = candidates(view.options, view.state.guesses[view.you]);
  const code = codes[Math.floor(Math.random() * codes.length)];
  return { type: view.turn === 0 ? 'secret' : 'guess', code };
};
