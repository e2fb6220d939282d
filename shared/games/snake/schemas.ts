import { z } from 'zod';
import { HEADINGS } from './field.ts';
import { TOP_SPEED, TOP_STARTING_STAGE } from './stages.ts';
import { CRASHES, FOOD_KINDS, PHASES } from './state.ts';

const heading = z.enum(HEADINGS);
const point = z.tuple([z.int(), z.int()]);

const options = z.strictObject({
  stage: z.int().min(1).max(TOP_STARTING_STAGE),
  speed: z.int().min(1).max(TOP_SPEED),
  wrap: z.boolean(),
});

const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('steer'), heading, notBefore: z.int().min(0).optional() }),
  z.object({ type: z.literal('pause') }),
]);

const snake = z.object({
  body: z.tuple([point], point),
  heading,
  waiting: z.array(z.object({ heading, tick: z.int() })),
  score: z.int(),
  ready: z.boolean(),
  crash: z.enum(CRASHES).nullable(),
});

const state = z.object({
  seed: z.string(),
  options,
  phase: z.enum(PHASES),
  tick: z.int(),
  playedMs: z.int(),
  pauses: z.int(),
  snakes: z.array(snake).min(1).max(2),
  food: z.object({ at: point, kind: z.enum(FOOD_KINDS) }).nullable(),
  obstacles: z.array(point),
});

export const schemas = { options, action, state };
