import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Router, type Request, type Response } from 'express';
import { z } from 'zod';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept, refuse, type Decision, type Refused } from '../../../shared/protocol/errors.ts';
import type { PathParams } from '../../../shared/protocol/pages.ts';
import {
  ROUTES,
  type RouteAnswer,
  type RoutePath,
  type RouteQuery,
} from '../../../shared/protocol/routes.ts';
import type { Download } from '../../../shared/protocol/rows.ts';
import { parseShape, SHAPES } from '../../../shared/protocol/shapes.ts';
import { STRANGER, type Access, type Asker } from '../access.ts';
import type { Config } from '../base/config.ts';
import { inTime } from '../base/refusals.ts';
import { countedAddress } from '../limits/address.ts';
import type { Limits } from '../limits/limits.ts';
import { ListAnswers } from './list-answers.ts';
import { limitByAddress, sendRefusal } from './refusals.ts';

/** A school of 600: ten requests each at once, and then one each every two seconds. */
const REQUEST_BURST = 6000;
const REQUESTS_PER_SECOND = 300;

/** Whose token it is. */
export type PlayerWith = (token: string) => Promise<Decision<string>>;

/** Each feature brings the handlers of its own routes. They are given a query that fits its schema, from someone who has the right. */
export type RouteHandlers<Paths extends RoutePath = RoutePath> = {
  [Path in Paths]: (
    params: PathParams<Path>,
    query: RouteQuery<Path>,
    asker: Asker,
    request: Request,
  ) => Decision<RouteAnswer<Path>> | Promise<Decision<RouteAnswer<Path>>>;
};

interface Parts {
  handlers: RouteHandlers;
  config: Config;
  limits: Limits;
  access: Access;
  playerWith: PlayerWith;
}

const codeSchema = z.object({ code: SHAPES.code.optional() });

const downloadSchema = z.object({ name: z.string(), type: z.string(), body: z.custom<Download['body']>() });

async function sendDownload(response: Response, answer: unknown): Promise<void> {
  const { name, type, body } = downloadSchema.parse(answer);
  // A name may hold a player's text. Windows refuses these characters, and Express would drop all before a slash.
  const safeName = name.replace(/[\p{Cc}\p{Cs}\\/:*?"<>|]/gu, '_');
  response.attachment(safeName).type(type);
  if (typeof body === 'string') return void response.send(body);
  // If the caller leaves or the store fails, the connection is cut, so that half a file never passes for a whole one.
  await pipeline(Readable.from(body, { highWaterMark: 1 }), response).catch(() => undefined);
}

const isRoutePath = (path: string): path is RoutePath => Object.hasOwn(ROUTES, path);

async function askerOf(request: Request, playerWith: PlayerWith): Promise<Decision<Asker>> {
  // Any other scheme is meant for a proxy in front.
  const token = /^Bearer(?: +|$)(.*)/i.exec(request.headers.authorization ?? '')?.[1];
  const player = token === undefined ? accept(null) : await playerWith(token);
  return player.ok ? accept({ playerId: player.value, isUnconnected: true }) : player;
}

function addRoute<Path extends RoutePath>(
  router: Router,
  path: Path,
  handlers: Pick<RouteHandlers, Path>,
  { access, playerWith }: Parts,
  lists: ListAnswers,
): void {
  const handler: RouteHandlers[Path] = handlers[path];
  const { who, cost } = ROUTES[path];
  const schema = ROUTES[path].query(SHAPES);

  async function answer(request: Request<PathParams<Path>>): Promise<Decision<unknown>> {
    const caller = await askerOf(request, playerWith);
    // Whoever is kept out of the site hears only that, whatever else is wrong.
    const orKeptOut = async (wrong: Refused): Promise<Refused> =>
      (await access.refusal(who === 'public' ? who : 'anyone', caller.ok ? caller.value : STRANGER)) ?? wrong;
    const query = parseShape(schema, request.query, 'query');
    if (!query.ok) return orKeptOut(query);
    const given = parseShape(codeSchema, request.query, 'query');
    if (!given.ok) return orKeptOut(given);
    if (!caller.ok) return orKeptOut(caller);
    const asker = { ...caller.value, code: given.value.code };
    const typed: Partial<Record<string, string>> = request.params;
    // The handler gets the very id that was checked.
    const id = who === 'anyone' ? undefined : cleanCode(typed.id ?? '');
    const params = id === undefined ? request.params : { ...request.params, id };
    const refused = await access.refusal(who, asker, id);
    if (refused) return refused;

    const isAboutAsker = request.query.player === asker.playerId;
    const viewer = cost === 'shared' && who === 'anyone' && !isAboutAsker ? STRANGER : asker;
    const make = (): Decision<unknown> | Promise<Decision<unknown>> =>
      handler(params, query.value, viewer, request);
    const page = cost === 'shared' ? JSON.stringify([path, params, query.value, viewer.playerId]) : null;
    const made = await (cost ? lists.answer(page, countedAddress(request.ip ?? ''), make) : make());
    // While it waited its turn, the thing may have become private.
    return (await access.refusal(who, asker, id)) ?? made;
  }

  router.get<string, PathParams<Path>>(`/${path}`, async (request, response) => {
    const decision = await inTime(answer(request));
    if (!decision.ok) sendRefusal(response, decision.error);
    else if (ROUTES[path].isDownload) await sendDownload(response, decision.value);
    else response.json(decision.value);
  });
}

/** Serves the table of routes. */
export function apiRouter(parts: Parts): Router {
  const { handlers, config, limits } = parts;
  const lists = new ListAnswers(limits.isOn);
  const limit = limits.steady(
    REQUESTS_PER_SECOND,
    REQUEST_BURST,
    'Too many requests have come from this address.',
  );
  const router = Router().use((request, response, next) => {
    const { origin = '' } = request.headers;
    response.set('Cache-Control', 'no-store').vary('Origin');
    if (config.allowedOrigins.includes(origin))
      response.set({
        'Access-Control-Allow-Origin': origin,
        'Access-Control-Allow-Headers': 'Authorization',
      });
    if (request.method === 'OPTIONS') response.sendStatus(204);
    else next();
  });
  router.use(limitByAddress(limit));
  for (const path of Object.keys(ROUTES).filter(isRoutePath)) addRoute(router, path, handlers, parts, lists);
  return router.use((_request, response) =>
    sendRefusal(response, refuse('not_found', 'There is no such route.').error),
  );
}
