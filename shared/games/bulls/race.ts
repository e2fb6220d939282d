import { accept, refuse } from '../../protocol/errors.ts';
import type { Race } from '../game.ts';
import { warmthOf } from './chase.ts';
import { cleanCode, codeFault, randomCode } from './code.ts';
import type { Options } from './options.ts';
import { cluesOf, faultMessage, type State } from './rules.ts';

export const race: Race<Options, State> = {
  fault: ({ slippery }) =>
    slippery ? 'A race has one secret for everyone, so it cannot be slippery.' : null,
  drawSecret: randomCode,
  parseSecret(options, typed) {
    const code = cleanCode(typed);
    const fault = codeFault(code, options);
    return fault ? refuse('invalid_code', faultMessage(fault, options), { reason: fault }) : accept(code);
  },
  start: (options, secret) => ({ options, secrets: [secret], guesses: [[]] }),
  headway(state) {
    const clues = cluesOf(state, 0);
    const [best = { a: 0, b: 0, closeness: 0 }] = clues
      .map(({ a, b }) => ({ a, b, closeness: warmthOf({ a, b }, state.options.length) }))
      .sort((left, right) => right.closeness - left.closeness || right.a - left.a);
    return { tries: clues.length, ...best };
  },
  points: (state) => state.options.tries + 1 - cluesOf(state, 0).length,
};
