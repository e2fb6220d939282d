import type { Request, RequestHandler, Response } from 'express';
import { z } from 'zod';
import type { Decision, ErrorCode, Refusal } from '../../shared/protocol/errors.ts';
import { inTime } from '../base/refusals.ts';

const STATUSES: Partial<Record<ErrorCode, number>> = {
  not_found: 404,
  too_early: 409,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
};

const PAGE_LIMIT = 100;

const count = z
  .string()
  .regex(/^\d{1,15}$/, 'must be a whole number')
  .transform(Number);

/** A larger limit than the most is taken as the most. */
export function pageSchema(defaultLimit: number): z.ZodObject<Record<'offset' | 'limit', z.ZodType<number>>> {
  return z.object({
    offset: count.default(0),
    limit: count.transform((limit) => Math.min(limit, PAGE_LIMIT)).default(defaultLimit),
  });
}

export function sendRefusal(response: Response, error: Refusal): void {
  if (error.retryAfterMs !== undefined)
    response.set('Retry-After', String(Math.ceil(error.retryAfterMs / 1000)));
  response.status(STATUSES[error.code] ?? 400).json({ error });
}

export function jsonRoute<Params extends string = never>(
  decide: (request: Request<Record<Params, string>>) => Decision<unknown> | Promise<Decision<unknown>>,
): RequestHandler<Record<Params, string>> {
  return async (request, response) => {
    const decision = await inTime(decide(request));
    if (decision.ok) response.json(decision.value);
    else sendRefusal(response, decision.error);
  };
}
