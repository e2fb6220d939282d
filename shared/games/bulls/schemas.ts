import { z } from 'zod';
import { cleanCode } from './code.ts';
import {
  LENGTH_RANGE,
  MOST_SLIPPERY_CODES,
  optionsFault,
  PLAIN,
  SYMBOLS_RANGE,
  TRIES_RANGE,
} from './options.ts';

const options = z
  .strictObject({
    length: z.int().min(LENGTH_RANGE.min).max(LENGTH_RANGE.max),
    tries: z.int().min(TRIES_RANGE.min).max(TRIES_RANGE.max),
    repeats: z.boolean(),
    leadingZero: z.boolean(),
    symbols: z.int().min(SYMBOLS_RANGE.min).max(SYMBOLS_RANGE.max).default(PLAIN.symbols),
    slippery: z.boolean().default(PLAIN.slippery),
  })
  .refine((all) => optionsFault(all) !== 'too_few_symbols', {
    path: ['symbols'],
    error: 'without repeats, a code needs as many symbols as its length',
  })
  .refine((all) => optionsFault(all) !== 'too_many_codes', {
    path: ['slippery'],
    error: `a slippery secret takes options with at most ${MOST_SLIPPERY_CODES} codes`,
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
  seed: z.string().optional(),
});

export const schemas = { options, action, state };
