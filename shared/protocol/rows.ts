import type { ZodType } from 'zod';
import type { Budget } from './budgets.ts';
import type { Right } from './rights.ts';
import type { Shapes } from './shapes.ts';

/** One request: all that the server, the client and the manual's test need to know of it. */
export interface RequestRow<Payload, Answer> {
  /** Who may send it, given the `id` and `code` in its payload. */
  who: Right;
  /**
   * What it adds to the store is charged to this: one unit, before its handler runs. `none` is for one that only
   * reads, overwrites or removes, and for an admin's.
   */
  budget: Budget | 'none';
  /** Its handler charges the bill itself, for just what is new, so that sending it again is free. */
  isMetered?: true;
  schema: (shapes: Shapes) => ZodType<Payload>;
  /** Never set. It carries the type of what the ack holds besides `ok`. */
  answer?: Answer;
  /** `match`: it goes straight into its match's queue, which keeps the order. Any other makes its connection's later requests wait. */
  order?: 'match';
  /** The client sends a request again after an outage, and waits out a rate limit. `outage`: this one's limit lasts too long to wait for. */
  retry?: 'outage';
  /** The client adds an `actionId`, without which sending it again would do it twice. */
  needsActionId?: true;
  /** Requests that undo each other share a subject, to which their `id` is added. A retry of one never lands after the other. */
  subject?: string;
}

// With this mark, a page that imports one constant from a table's file does not get the table too.
/* @__NO_SIDE_EFFECTS__ */
export function request<Payload, Answer = object>(
  row: RequestRow<Payload, Answer>,
): RequestRow<Payload, Answer> {
  return row;
}

export interface WithId {
  id: string;
}

export const idSchema = ({ z, code }: Shapes): ZodType<WithId> => z.object({ id: code });

/** `code` is a private tournament's, for someone who does not otherwise belong there. */
export interface WatchRequest extends WithId {
  code?: string;
}

export const watchSchema = ({ z, code }: Shapes): ZodType<WatchRequest> =>
  z.object({ id: code, code: code.optional() });

export const emptySchema = ({ z }: Shapes): ZodType<object> => z.object({});

export interface RouteRow<Answer, Query> {
  /** Who may read it, given the `:id` in its path and `?code=`. */
  who: Right;
  query: (shapes: Shapes) => ZodType<Query>;
  /** Never set. It carries the type of the answer. */
  answer?: Answer;
  /** The answer is a `Download`, and is sent as a file. Refusals are JSON, as on any route. */
  isDownload?: true;
  /**
   * A costly route waits its turn. A `shared` one may also be a second old. If it is for `anyone`, it is the same for
   * all but the `player` whom its query names.
   */
  cost?: 'queued' | 'shared';
}

/** A file for the browser to save. */
export interface Download {
  /** With its extension. Any text will do. */
  name: string;
  /** The media type, such as `text/csv`. Text is sent as UTF-8. */
  type: string;
  /** A long one is made a part at a time, as fast as the caller takes it. */
  body: string | AsyncIterable<string>;
}

export interface PageQuery {
  offset: number;
  limit: number;
}

// The annotations let the bundler leave the routes out of the browser, which needs only their types.

/* @__NO_SIDE_EFFECTS__ */
export function route<Answer>(who: Right): RouteRow<Answer, object> {
  return { who, query: ({ z }) => z.object({}) };
}

/* @__NO_SIDE_EFFECTS__ */
export function routeWith<Answer, Query>(
  who: Right,
  query: RouteRow<Answer, Query>['query'],
): RouteRow<Answer, Query> {
  return { who, query };
}

/** Makes a row answer with a file: `download(route(...))`, or `download(routeWith(...))`. */
/* @__NO_SIDE_EFFECTS__ */
export function download<Query>(row: RouteRow<Download, Query>): RouteRow<Download, Query> {
  return { ...row, isDownload: true };
}

/* @__NO_SIDE_EFFECTS__ */
export function list<Answer, Query>(row: RouteRow<Answer, Query>): RouteRow<Answer, Query> {
  return { ...row, cost: 'shared' };
}

/** For a costly answer that pages ask for when they hear of a change, and that must therefore be fresh. */
/* @__NO_SIDE_EFFECTS__ */
export function queued<Answer, Query>(row: RouteRow<Answer, Query>): RouteRow<Answer, Query> {
  return { ...row, cost: 'queued' };
}
