import type { RequestHandler, Response } from 'express';
import type { ErrorCode, Refusal } from '../../../shared/protocol/errors.ts';
import { countedAddress } from '../limits/address.ts';
import type { RateLimit } from '../limits/limits.ts';

const STATUSES: Partial<Record<ErrorCode, number>> = {
  unknown_token: 401,
  banned: 403,
  forbidden: 403,
  not_found: 404,
  too_early: 409,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
};

export function sendRefusal(response: Response, error: Refusal): void {
  if (error.retryAfterMs !== undefined)
    response.set('Retry-After', String(Math.ceil(error.retryAfterMs / 1000)));
  if (error.code === 'unknown_token') response.set('WWW-Authenticate', 'Bearer');
  response.status(STATUSES[error.code] ?? 400).json({ error });
}

/** Refuses the requests of an address that is over the limit. */
export function limitByAddress(limit: RateLimit): RequestHandler {
  return (request, response, next) => {
    const refused = limit.take(countedAddress(request.ip ?? ''));
    if (refused) sendRefusal(response, refused.error);
    else next();
  };
}
