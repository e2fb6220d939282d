import { json, Router, type Request } from 'express';
import { z } from 'zod';
import { refuse } from '../../../shared/protocol/errors.ts';
import { parseShape } from '../../../shared/protocol/shapes.ts';
import { DAY_MS } from '../../../shared/time.ts';
import type { Config } from '../base/config.ts';
import { hashOf } from '../base/hash.ts';
import type { Limits } from '../limits/limits.ts';
import { isOriginAllowed } from '../socket/handshake.ts';
import { limitByAddress, sendRefusal } from './refusals.ts';

/** The longest that browsers keep a cookie. Each visit starts it again. */
const KEPT_MS = 400 * DAY_MS;
/** A page sends one or two as it loads, and a school shares one address. */
const POSTS_PER_MINUTE = 6000;

const OTHER_ORIGIN = refuse('forbidden', 'Only this site’s own pages may ask for that.');

const bodySchema = z.object({
  token: z
    .string()
    .regex(/^[\w-]{1,128}$/)
    .nullish(),
});

/** The origin of a page of this site. `ALLOWED_ORIGINS` do not count: they may play, but not as this browser's player. */
function ownOrigin(request: Request, config: Config): string | undefined {
  const { origin, 'sec-fetch-site': site = 'same-origin' } = request.headers;
  return site === 'same-origin' && isOriginAllowed(request, { ...config, allowedOrigins: [] })
    ? origin
    : undefined;
}

/**
 * Keeps a second copy of a browser's token in an HttpOnly cookie, since Safari erases what scripts have stored after
 * 7 days away. `{ token }` sets it, `{ token: null }` clears it, and `{}` gives it back. The cookie's path is this
 * route's, so it never reaches a socket.
 */
export function tokenCookieRouter(config: Config, limits: Limits): Router {
  const limit = limits.steady(
    POSTS_PER_MINUTE / 60,
    POSTS_PER_MINUTE,
    'Too many requests have come from this address.',
  );
  return Router().post('/', limitByAddress(limit), json({ limit: 1024 }), (request, response) => {
    response.set('Cache-Control', 'no-store');
    const origin = ownOrigin(request, config);
    if (origin === undefined) return sendRefusal(response, OTHER_ORIGIN.error);
    const body = parseShape(bodySchema, request.body, 'body');
    if (!body.ok) return sendRefusal(response, body.error);

    // Cookies know nothing of ports, and two sites on one machine must not overwrite each other's.
    const name = `duelhall-${hashOf(origin).slice(0, 8)}`;
    const options = {
      httpOnly: true,
      sameSite: 'strict',
      secure: origin.startsWith('https:'),
      path: `${config.basePath}api/token`,
    } as const;
    const { token } = body.value;
    if (token === null) response.clearCookie(name, options);
    else if (token !== undefined) response.cookie(name, token, { ...options, maxAge: KEPT_MS });
    const kept = new RegExp(`(?:^|; )${name}=([\\w-]+)`).exec(request.headers.cookie ?? '')?.[1] ?? null;
    response.json(token === undefined ? { token: kept } : {});
  });
}
