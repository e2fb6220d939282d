import { z } from 'zod';
import { cleanCode } from './code.ts';
import { LENGTH_RANGE, TRIES_RANGE } from './options.ts';

const options = z.strictObject({
  length: z.int().min(LENGTH_RANGE.min).max(LENGTH_RANGE.max),
  tries: z.int().min(TRIES_RANGE.min).max(TRIES_RANGE.max),
  repeats: z.boolean(),
  leadingZero: z.boolean(),
});

const action = z.object({
  type: z.enum(['secret', 'guess']),
  // Cleaned here as well as in the rules, so that the log holds the code and not its padding.
  code: z
    .string('a code is sent as a string, since a number would lose its leading zero')
    .overwrite(cleanCode),
});

const state = z.object({
  options,
  secrets: z.array(z.string().nullable()),
  guesses: z.array(z.array(z.object({ guess: z.string(), a: z.int(), b: z.int() }))),
});

export const schemas = { options, action, state };
