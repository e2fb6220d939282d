import { z } from 'zod';
import { cleanCode } from './codes.ts';
import { accept, refuse, type Decision } from './errors.ts';

const PAGE_LIMIT = 100;

const count = z
  .string()
  .regex(/^\d{1,15}$/, 'must be a whole number')
  .transform(Number);

/** The tables of requests and routes are handed these to build their schemas, so that a browser never loads zod. */
export const SHAPES = {
  z,
  /** An id or a code of 8 characters, however it was typed. */
  code: z.string().transform(cleanCode),
  actionId: z.string().min(1).max(64),
  /** The query of a list. A larger limit than the most is taken as the most. */
  page: (
    defaultLimit: number,
    most = PAGE_LIMIT,
  ): z.ZodObject<Record<'offset' | 'limit', z.ZodType<number>>> =>
    z.object({
      offset: count.default(0),
      limit: count.transform((limit) => Math.min(limit, most)).default(defaultLimit),
    }),
};

export type Shapes = typeof SHAPES;

/** The first thing wrong with a value, and where in it. */
export function describeIssue({ issues: [issue] }: z.ZodError, subject: string): string {
  return `${[subject, ...(issue?.path ?? []).map(String)].join('.')}: ${issue?.message ?? 'Invalid input'}`;
}

export function parseShape<T>(schema: z.ZodType<T>, value: unknown, subject: string): Decision<T> {
  const parsed = schema.safeParse(value);
  return parsed.success ? accept(parsed.data) : refuse('bad_request', describeIssue(parsed.error, subject));
}
