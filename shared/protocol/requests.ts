import { z } from 'zod';
import { BOT_LEVELS } from '../games/game.ts';
import { cleanCode } from './codes.ts';
import { accept, refuse, type Decision } from './errors.ts';
import type { Payload, RequestName } from './events.ts';

const HOUR_MS = 3_600_000;

export const codeSchema = z.string().transform(cleanCode);
const actionId = z.string().min(1).max(64);
const onMatch = z.object({ id: codeSchema });
const nothing = z.object({});

export const REQUEST_SCHEMAS: { [Name in RequestName]: z.ZodType<Payload<Name>> } = {
  'match:create': z.object({
    game: z.string(),
    preset: z.string().optional(),
    options: z.record(z.string(), z.unknown()).optional(),
    clock: z
      .object({
        initialMs: z
          .int()
          .min(5000)
          .max(3 * HOUR_MS),
        incrementMs: z.int().min(0).max(60_000),
      })
      .nullish(),
    opponent: z.enum(['friend', 'bot', 'none']).optional(),
    level: z.enum(BOT_LEVELS).optional(),
    listed: z.boolean().optional(),
    rated: z.boolean().optional(),
    actionId: actionId.optional(),
  }),
  'match:join': z.object({ invite: codeSchema }),
  'match:watch': onMatch,
  'match:unwatch': onMatch,
  'match:act': z.object({
    id: codeSchema,
    actionId,
    turn: z.int(),
    action: z.looseObject({ type: z.string() }),
  }),
  'match:resign': onMatch,
  'match:claim': onMatch,
  'match:rematch': onMatch,
  'queue:join': z.object({ game: z.string(), preset: z.string().optional() }),
  'queue:leave': nothing,
  'player:rename': z.object({ name: z.string() }),
  'player:transfer': nothing,
  'player:delete': nothing,
};

export function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUEST_SCHEMAS, name);
}

/** The first thing wrong with a value, and where in it. */
export function describeIssue({ issues: [issue] }: z.ZodError, subject: string): string {
  return `${[subject, ...(issue?.path ?? []).map(String)].join('.')}: ${issue?.message ?? 'Invalid input'}`;
}

export function parseShape<T>(schema: z.ZodType<T>, value: unknown, subject: string): Decision<T> {
  const parsed = schema.safeParse(value);
  return parsed.success ? accept(parsed.data) : refuse('bad_request', describeIssue(parsed.error, subject));
}
