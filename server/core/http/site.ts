import express, {
  Router,
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
} from 'express';
import helmet from 'helmet';
import type { Games } from '../../../shared/games/game.ts';
import { refuse } from '../../../shared/protocol/errors.ts';
import type { SiteSettings } from '../../../shared/protocol/site.ts';
import type { Access } from '../access.ts';
import type { Config } from '../base/config.ts';
import type { Log } from '../base/log.ts';
import { refusalFor } from '../base/refusals.ts';
import { gameInfos } from '../games/infos.ts';
import { screenRouter } from '../games/screens.ts';
import type { Limits } from '../limits/limits.ts';
import { apiRouter, type PlayerWith, type RouteHandlers } from './api.ts';
import { inlineScriptHashes, pageRouter, type PagePreviews } from './pages.ts';
import type { Readiness } from './readiness.ts';
import { limitByAddress, sendRefusal } from './refusals.ts';
import { tokenCookieRouter } from './token-cookie.ts';

/** Pages and their files. A school of 600 opens the site at once, with fifty files each. */
const FILE_BURST = 30_000;
const FILES_PER_SECOND = 1000;

interface Parts {
  config: Config;
  games: Games;
  routes: RouteHandlers;
  previews: PagePreviews;
  access: Access;
  playerWith: PlayerWith;
  readiness: Readiness;
  limits: Limits;
  log: Log;
  webDir: string;
  siteUrl: (request: Request) => string;
  readSite: () => Promise<SiteSettings>;
}

interface Policy {
  inlineScripts: string[];
  hasOutsideGames: boolean;
  /** Any page may frame it. There is then no `frame-ancestors` at all, since `*` would leave out a page in a file. */
  isEmbedded?: true;
}

/** Without the headers that blank a page, or fill its console, on a plain-http LAN address. */
function securityHeaders({ inlineScripts, hasOutsideGames, isEmbedded }: Policy): RequestHandler {
  const own = ["'self'"];
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: own,
        scriptSrc: [...own, ...inlineScripts],
        // Safari before 15.4 does not count WebSockets as 'self'.
        connectSrc: [
          ...own,
          ({ headers: { host = '' } }) => (/^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : ''),
        ],
        // A screen from outside may use any framework, and many of those write styles and pictures inline.
        ...(hasOutsideGames && {
          styleSrc: [...own, "'unsafe-inline'"],
          imgSrc: [...own, 'data:', 'blob:'],
        }),
        baseUri: own,
        formAction: own,
        ...(!isEmbedded && { frameAncestors: own }),
        objectSrc: ["'none'"],
      },
    },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Whether a whole domain is https for good is for the proxy in front to say.
    strictTransportSecurity: false,
  });
}

function healthRouter(readiness: Readiness): Router {
  return Router()
    .get('/healthz', (_request, response) => void response.json({ ok: true }))
    .get('/readyz', async (_request, response) => {
      const message = await readiness.problem();
      if (message === null) response.json({ ok: true });
      else sendRefusal(response, { code: 'unavailable', message });
    });
}

export function createSite({
  config,
  games,
  routes,
  previews,
  access,
  playerWith,
  readiness,
  limits,
  log,
  webDir,
  siteUrl,
  readSite,
}: Parts): Express {
  const onError: ErrorRequestHandler = (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    // Express's own parts mark the errors that are the caller's, such as a malformed address or range.
    const status = typeof error === 'object' && error && 'status' in error ? Number(error.status) : 500;
    if (status >= 500) return sendRefusal(response, refusalFor(error, log, 'http').error);
    response
      .status(status)
      .json({ error: refuse('bad_request', 'The address or a header is malformed.').error });
  };
  const fileLimit = limits.steady(FILES_PER_SECOND, FILE_BURST, 'This address has asked for too many pages.');
  const outsideGames = gameInfos(games).filter(({ screen }) => screen);
  const hasOutsideGames = outsideGames.length > 0;
  const embedHeaders = securityHeaders({ inlineScripts: [], hasOutsideGames, isEmbedded: true });
  const health = healthRouter(readiness);
  const site = Router()
    .use(health, (_request, response, next) => {
      if (readiness.hasStarted) next();
      else sendRefusal(response, { code: 'unavailable', message: readiness.closedBecause ?? '' });
    })
    .use('/api/token', tokenCookieRouter(config, limits))
    .use('/api', apiRouter({ handlers: routes, config, limits, access, playerWith }))
    .use(
      limitByAddress(fileLimit),
      screenRouter(games),
      pageRouter({
        basePath: config.basePath,
        outsideGames,
        webDir,
        previews,
        siteUrl,
        readSite,
        embedHeaders,
      }),
    );

  return (
    express()
      .set('trust proxy', config.trustProxy)
      .set('etag', false)
      // Health answers at the root too, so that a container's check need not know the base path.
      .use(securityHeaders({ inlineScripts: inlineScriptHashes(webDir), hasOutsideGames }), health)
      .use(config.basePath, site)
      .get('/', (_request, response) => response.redirect(config.basePath))
      .use((_request, response) =>
        sendRefusal(response, { code: 'not_found', message: `This site is under ${config.basePath}.` }),
      )
      .use(onError)
  );
}
