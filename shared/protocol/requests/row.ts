import type { ZodType } from 'zod';
import type { Shapes } from '../shapes.ts';
import type { MatchView } from '../views.ts';

/** One request: all that the server, the client and the manual's test need to know of it. */
export interface RequestRow<Payload, Answer> {
  schema: (shapes: Shapes) => ZodType<Payload>;
  /** Never set. It carries the type of what the ack holds besides `ok`. */
  answer?: Answer;
  /** `match`: it goes straight into its match's queue, which keeps the order. Any other makes its connection's later requests wait. */
  order?: 'match';
  /** Anyone else is refused as `forbidden`. */
  role?: 'admin';
  /** The client sends a request again after an outage, and waits out a rate limit. `outage`: this one's limit lasts too long to wait for. */
  retry?: 'outage';
  /** The client adds an `actionId`, without which sending it again would do it twice. */
  needsActionId?: true;
  /** Requests that undo each other share a subject, to which their `id` is added. A retry of one never lands after the other. */
  subject?: string;
}

export function request<Payload, Answer = object>(
  row: RequestRow<Payload, Answer>,
): RequestRow<Payload, Answer> {
  return row;
}

export interface WithId {
  id: string;
}

export interface WithMatch {
  match: MatchView;
}

export const idSchema = ({ z, code }: Shapes): ZodType<WithId> => z.object({ id: code });
export const emptySchema = ({ z }: Shapes): ZodType<object> => z.object({});
