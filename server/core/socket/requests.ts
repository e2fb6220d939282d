import { setTimeout as delay } from 'node:timers/promises';
import type { ZodType } from 'zod';
import { refuse, type ErrorCode, type Refused } from '../../../shared/protocol/errors.ts';
import {
  isRequestName,
  REQUESTS,
  type Ack,
  type Payload,
  type RequestName,
} from '../../../shared/protocol/requests.ts';
import { parseShape, SHAPES } from '../../../shared/protocol/shapes.ts';
import type { Log } from '../base/log.ts';
import type { Metrics } from '../base/metrics.ts';
import { ANSWER_WITHIN_MS, refusalFor, STOPPING, UNAVAILABLE } from '../base/refusals.ts';
import type { Limits } from '../limits/limits.ts';
import type { Connection } from './connections.ts';
import { ackWithView, emitMatchView } from './patches.ts';

/** Each feature brings the handlers of its own requests. They are given a payload that fits its schema. */
export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (from: Connection, payload: Payload<Name>) => Promise<Ack<Name>>;
};

/** Keeps a refusal, such as `not_seated`, from admitting that something hidden exists, whichever feature gave it. */
export interface Guard {
  /** It covers each request whose name starts with this, and whose payload has an `id`. */
  prefix: string;
  /** What is said of something that does not exist. */
  refusal: Refused;
  admits(playerId: string, id: string): Promise<boolean>;
}

interface Parts {
  handlers: Handlers;
  guards: readonly Guard[];
  /** Asked on every request that needs a role, so that losing it takes effect at once. */
  hasRole: (playerId: string, role: 'admin') => Promise<boolean>;
  limits: Limits;
  log: Log;
  metrics: Metrics | undefined;
}

const NO_SUCH_REQUEST = refuse(
  'bad_request',
  `There is no such event. The requests are: ${Object.keys(REQUESTS).join(', ')}.`,
);
const FORBIDDEN = refuse('forbidden', 'Only an admin of this site may do that.');

/** These say nothing of whether something exists. */
const SILENT: readonly ErrorCode[] = ['not_found', 'rate_limited', 'unavailable'];

type Answer = Ack<RequestName>;
type Acknowledge = (ack: object) => void;
type Reply = (answer: Answer) => void;

const isAcknowledge = (value: unknown): value is Acknowledge => typeof value === 'function';

/** Takes whatever a client sends, keeps each connection's requests in order, and answers each exactly once. */
export class Requests {
  private readonly schemas: { [Name in RequestName]?: ZodType<Payload<Name>> } = {};
  private underWay = 0;
  private isStopping = false;

  constructor(private readonly parts: Parts) {}

  receive(connection: Connection, name: unknown, args: readonly unknown[]): void {
    const last = args.at(-1);
    const acknowledge = isAcknowledge(last) ? last : undefined;
    const payload = args.length > (acknowledge ? 1 : 0) ? args[0] : {};
    const refused = this.isStopping ? STOPPING : this.parts.limits.requests.take(connection.player.id);
    if (refused) {
      this.parts.metrics?.refused(refused.error.code);
      acknowledge?.(refused);
      return;
    }

    const reply = this.expect(connection, name, acknowledge);
    const { gate } = connection;
    const isGate = !isRequestName(name) || REQUESTS[name].order !== 'match';
    if (!gate && !isGate) {
      void this.answer(connection, name, payload, reply);
      return;
    }
    const next: Promise<void> = (gate ?? Promise.resolve()).then(async () => {
      const answering = this.answer(connection, name, payload, reply);
      if (isGate) await answering;
      if (connection.gate === next) connection.gate = undefined;
    });
    connection.gate = next;
  }

  /** Gives the way to reply. If nobody has within the time that the contract allows, it replies `unavailable` itself. */
  private expect(connection: Connection, name: unknown, acknowledge: Acknowledge | undefined): Reply {
    const { metrics } = this.parts;
    const startedAt = metrics ? performance.now() : 0;
    let hasReplied = false;
    const reply: Reply = (answer) => {
      const isFirst = !hasReplied;
      hasReplied = true;
      if (isFirst && acknowledge)
        acknowledge('match' in answer ? ackWithView(connection, answer, name === 'match:act') : answer);
      else if ('match' in answer) emitMatchView([connection], answer.match);
      if (!isFirst) return;
      clearTimeout(timer);
      this.underWay--;
      if (!answer.ok) metrics?.refused(answer.error.code);
      else if (name === 'match:act') metrics?.moved(performance.now() - startedAt);
    };
    const timer = setTimeout(reply, ANSWER_WITHIN_MS, UNAVAILABLE);
    this.underWay++;
    return reply;
  }

  private async answer(connection: Connection, name: unknown, payload: unknown, reply: Reply): Promise<void> {
    try {
      reply(isRequestName(name) ? await this.handle(connection, name, payload) : NO_SUCH_REQUEST);
    } catch (error) {
      reply(refusalFor(error, this.parts.log, isRequestName(name) ? name : 'unknown'));
    }
  }

  private async handle<Name extends RequestName>(
    from: Connection,
    name: Name,
    sent: unknown,
  ): Promise<Ack<Name>> {
    const { handlers, guards, hasRole } = this.parts;
    const { schema, role } = REQUESTS[name];
    if (role && !(await hasRole(from.player.id, role))) return FORBIDDEN;
    const schemas: { [Each in Name]?: ZodType<Payload<Each>> } = this.schemas;
    const parsed = parseShape((schemas[name] ??= schema(SHAPES)), sent, 'payload');
    if (!parsed.ok) return parsed;
    const ack = await handlers[name](from, parsed.value);
    if (ack.ok || SILENT.includes(ack.error.code)) return ack;
    const payload: object = parsed.value;
    const guard = guards.find(({ prefix }) => name.startsWith(prefix));
    if (!guard || !('id' in payload) || typeof payload.id !== 'string') return ack;
    return (await guard.admits(from.player.id, payload.id)) ? ack : guard.refusal;
  }

  /** Refuses new requests, and waits for those under way. */
  async finish(): Promise<void> {
    this.isStopping = true;
    while (this.underWay > 0) await delay(10);
  }
}
