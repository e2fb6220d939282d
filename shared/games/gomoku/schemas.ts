import { z } from 'zod';
import { COLOURS } from './board.ts';
import { MAX_SIZE, MIN_SIZE, OPENINGS, RULES } from './options.ts';

const seat = z.literal([0, 1]);
const count = z.int().nonnegative();
const points = z.array(z.tuple([count, count]));

const options = z.strictObject({
  size: z.int().min(MIN_SIZE).max(MAX_SIZE),
  opening: z.enum(OPENINGS),
  undo: z.boolean(),
  rule: z.enum(RULES),
});

const action = z.discriminatedUnion('type', [
  // A point off the board has the right shape: refusing it is for the rules.
  z.object({ type: z.literal('place'), x: z.int(), y: z.int() }),
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('choose'), colour: z.enum(COLOURS) }),
]);

const state = z.object({
  options,
  opener: seat,
  botSeat: seat.nullable(),
  moves: points,
  black: seat.nullable(),
  line: points.nullable(),
  forbidden: points.optional(),
  turn: count,
  movesMade: z.tuple([count, count]),
  fixedStones: count,
  stonesBeforeUndo: count,
});

export const schemas = { options, action, state };

const freestyleOptions = options.extend({ rule: z.literal('freestyle').default('freestyle') });

export const freestyleSchemas = {
  options: freestyleOptions,
  action,
  state: state.extend({ options: freestyleOptions }),
};
