import { setTimeout as delay } from 'node:timers/promises';
import type { ZodType } from 'zod';
import { refuse } from '../../../shared/protocol/errors.ts';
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

interface Parts {
  handlers: Handlers;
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
    const refused = this.isStopping ? STOPPING : this.parts.limits.request(connection.player.id);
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

  private handle<Name extends RequestName>(
    from: Connection,
    name: Name,
    payload: unknown,
  ): Promise<Ack<Name>> {
    const { schema, role } = REQUESTS[name];
    const schemas: { [Each in Name]?: ZodType<Payload<Each>> } = this.schemas;
    const run = (): Promise<Ack<Name>> => {
      const parsed = parseShape((schemas[name] ??= schema(SHAPES)), payload, 'payload');
      return parsed.ok ? this.parts.handlers[name](from, parsed.value) : Promise.resolve(parsed);
    };
    return role ? this.parts.hasRole(from.player.id, role).then((has) => (has ? run() : FORBIDDEN)) : run();
  }

  /** Refuses new requests, and waits for those under way. */
  async finish(): Promise<void> {
    this.isStopping = true;
    while (this.underWay > 0) await delay(10);
  }
}
