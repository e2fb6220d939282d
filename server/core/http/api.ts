import { Router, type Request, type Response } from 'express';
import { z } from 'zod';
import { refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { PathParams } from '../../../shared/protocol/pages.ts';
import {
  ROUTES,
  type RouteAnswer,
  type RoutePath,
  type RouteQuery,
} from '../../../shared/protocol/routes.ts';
import { parseShape, SHAPES } from '../../../shared/protocol/shapes.ts';
import type { Config } from '../base/config.ts';
import { inTime } from '../base/refusals.ts';
import { countedAddress } from '../limits/address.ts';
import type { Limits } from '../limits/limits.ts';
import { ListAnswers } from './list-answers.ts';
import { limitByAddress, sendRefusal } from './refusals.ts';

/** A school of 600: ten requests each at once, and then one each every two seconds. */
const REQUEST_BURST = 6000;
const REQUESTS_PER_SECOND = 300;

/** Each feature brings the handlers of its own routes. They are given a query that fits its schema. */
export type RouteHandlers<Paths extends RoutePath = RoutePath> = {
  [Path in Paths]: (
    params: PathParams<Path>,
    query: RouteQuery<Path>,
    request: Request,
  ) => Decision<RouteAnswer<Path>> | Promise<Decision<RouteAnswer<Path>>>;
};

const downloadSchema = z.object({ name: z.string(), type: z.string(), body: z.string() });

function sendDownload(response: Response, answer: unknown): void {
  const { name, type, body } = downloadSchema.parse(answer);
  // A name may hold a player's text. Windows refuses these characters, and Express would drop all before a slash.
  const safeName = name.replace(/[\p{Cc}\p{Cs}\\/:*?"<>|]/gu, '_');
  response.attachment(safeName).type(type).send(body);
}

const isRoutePath = (path: string): path is RoutePath => Object.hasOwn(ROUTES, path);

function addRoute<Path extends RoutePath>(
  router: Router,
  path: Path,
  handlers: Pick<RouteHandlers, Path>,
  lists: ListAnswers,
): void {
  const handler: RouteHandlers[Path] = handlers[path];
  const schema = ROUTES[path].query(SHAPES);
  router.get<string, PathParams<Path>>(`/${path}`, async (request, response) => {
    const query = parseShape(schema, request.query, 'query');
    if (!query.ok) return sendRefusal(response, query.error);
    const make = (): Decision<unknown> | Promise<Decision<unknown>> =>
      handler(request.params, query.value, request);
    const { cost } = ROUTES[path];
    const page = cost === 'shared' ? JSON.stringify([path, request.params, query.value]) : null;
    const decision = await inTime(cost ? lists.answer(page, countedAddress(request.ip ?? ''), make) : make());
    if (!decision.ok) sendRefusal(response, decision.error);
    else if (ROUTES[path].isDownload) sendDownload(response, decision.value);
    else response.json(decision.value);
  });
}

/** Serves the table of routes. */
export function apiRouter(handlers: RouteHandlers, config: Config, limits: Limits): Router {
  const lists = new ListAnswers(limits.isOn);
  const limit = limits.steady(
    REQUESTS_PER_SECOND,
    REQUEST_BURST,
    'Too many requests have come from this address.',
  );
  const router = Router().use((request, response, next) => {
    const { origin = '' } = request.headers;
    response.set('Cache-Control', 'no-store').vary('Origin');
    if (config.allowedOrigins.includes(origin)) response.set('Access-Control-Allow-Origin', origin);
    next();
  });
  router.use(limitByAddress(limit));
  for (const path of Object.keys(ROUTES).filter(isRoutePath)) addRoute(router, path, handlers, lists);
  return router.use((_request, response) =>
    sendRefusal(response, refuse('not_found', 'There is no such route.').error),
  );
}
