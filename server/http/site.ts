import express, {
  Router,
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
} from 'express';
import helmet from 'helmet';
import { GAMES } from '../../shared/games/registry.ts';
import { accept, refuse } from '../../shared/protocol/errors.ts';
import type { GameInfo } from '../../shared/protocol/views.ts';
import type { Config } from '../base/config.ts';
import type { Limits } from '../limits/limits.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import type { Log } from '../base/log.ts';
import { refusalFor } from '../base/refusals.ts';
import { shareUrl, type Interfaces } from './addresses.ts';
import { jsonRoute, sendRefusal } from './answers.ts';
import { boardRoutes } from '../rankings/routes.ts';
import { matchRoutes, type MatchRouteParts } from '../matches/routes.ts';
import { pageRoutes } from './pages.ts';

interface Parts extends MatchRouteParts {
  config: Config;
  quickMatch: QuickMatch;
  limits: Limits;
  log: Log;
  webDir: string;
  interfaces: () => Interfaces;
  isStopping: () => boolean;
}

function gameInfos(): GameInfo[] {
  return GAMES.map(({ id, defaultPreset, presets, clock }) => ({
    id,
    defaultPreset,
    presets: Object.fromEntries(Object.entries(presets).map(([name, options]) => [name, { options, clock }])),
  }));
}

/** Without the headers that blank a page, or fill its console, on a plain-http LAN address. */
function securityHeaders(): RequestHandler {
  const own = ["'self'"];
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: own,
        // Safari before 15.4 does not count WebSockets as 'self'.
        connectSrc: [
          ...own,
          ({ headers: { host = '' } }) => (/^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : ''),
        ],
        baseUri: own,
        formAction: own,
        frameAncestors: own,
        objectSrc: ["'none'"],
      },
    },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Whether a whole domain is https for good is for the proxy in front to say.
    strictTransportSecurity: false,
  });
}

function healthRoutes({ store, time, isStopping }: Parts): Router {
  return Router()
    .get('/healthz', (_request, response) => void response.json({ ok: true }))
    .get('/readyz', async (_request, response) => {
      const isReady =
        !isStopping() &&
        (await Promise.all([time.catchUp(), store.lastMatchTime()]).then(
          () => true,
          () => false,
        ));
      if (isReady) response.json({ ok: true });
      else
        sendRefusal(response, {
          code: 'unavailable',
          message: isStopping() ? 'The server is stopping.' : 'The store does not answer.',
        });
    });
}

function apiRoutes(parts: Parts, siteUrl: (request: Request) => string): Router {
  const { config, limits, quickMatch } = parts;
  return Router()
    .use(async (request, response, next) => {
      const { origin = '' } = request.headers;
      response.set('Cache-Control', 'no-store').vary('Origin');
      if (config.allowedOrigins.includes(origin)) response.set('Access-Control-Allow-Origin', origin);
      const refused = await limits.httpRequest(request.ip ?? '');
      if (refused) sendRefusal(response, refused.error);
      else next();
    })
    .get(
      '/games',
      jsonRoute(() => accept({ games: gameInfos() })),
    )
    .get(
      '/site',
      jsonRoute((request) => accept({ url: siteUrl(request) })),
    )
    .get(
      '/queue',
      jsonRoute(async () => accept({ queues: await quickMatch.counts() })),
    )
    .use(matchRoutes(parts), boardRoutes(parts))
    .use(jsonRoute(() => refuse('not_found', 'There is no such route.')));
}

export function createSite(parts: Parts): Express {
  const { config, log, interfaces } = parts;
  const siteUrl = (request: Request): string =>
    shareUrl(config, interfaces(), `${request.protocol}://${request.host}`);
  const onError: ErrorRequestHandler = (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    // Express's own parts mark the errors that are the caller's, such as a malformed address or range.
    const status = typeof error === 'object' && error && 'status' in error ? Number(error.status) : 500;
    if (status >= 500) return sendRefusal(response, refusalFor(error, log, 'http').error);
    response
      .status(status)
      .json({ error: refuse('bad_request', 'The address or a header is malformed.').error });
  };
  const health = healthRoutes(parts);
  const site = Router()
    .use(health)
    .use('/api', apiRoutes(parts, siteUrl))
    .use(pageRoutes({ ...parts, basePath: config.basePath, siteUrl }));

  return (
    express()
      .set('trust proxy', config.trustProxy)
      .set('etag', false)
      // Health answers at the root too, so that a container's check need not know the base path.
      .use(securityHeaders(), health)
      .use(config.basePath, site)
      .get('/', (_request, response) => response.redirect(config.basePath))
      .use(
        jsonRoute(() => refuse('not_found', `This site is under ${config.basePath}.`)),
        onError,
      )
  );
}
