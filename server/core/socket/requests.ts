import { setTimeout as delay } from 'node:timers/promises';
import type { ZodType } from 'zod';
import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import {
  isRequestName,
  REQUESTS,
  type Ack,
  type Payload,
  type RequestName,
} from '../../../shared/protocol/requests.ts';
import { parseShape, SHAPES } from '../../../shared/protocol/shapes.ts';
import type { Access, Verdict } from '../access.ts';
import { runInBackground, type Log } from '../base/log.ts';
import type { Metrics } from '../base/metrics.ts';
import { ANSWER_WITHIN_MS, refusalFor, STOPPING, UNAVAILABLE } from '../base/refusals.ts';
import type { Bill, Budgets } from '../budgets/budgets.ts';
import type { Limits } from '../limits/limits.ts';
import { askerOf, isAnonymous, type Connection } from './connections.ts';
import { ackWithView, emitMatchView } from './patches.ts';

/** Each feature brings the handlers of its own requests. They are given a payload that fits its schema, from someone who has the right. */
export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (from: Connection, payload: Payload<Name>, bill: Bill) => Promise<Ack<Name>>;
};

interface Parts {
  handlers: Handlers;
  access: Access;
  limits: Limits;
  budgets: Budgets;
  log: Log;
  metrics: Metrics | undefined;
}

const NO_SUCH_REQUEST = refuse(
  'bad_request',
  `There is no such event. The requests are: ${Object.keys(REQUESTS).join(', ')}.`,
);

const ANONYMOUS_REQUESTS: readonly RequestName[] = ['match:watch', 'match:unwatch'];
const ONLY_WATCHING = refuse('forbidden', 'An anonymous connection can only watch matches.');

type Answer = Ack<RequestName>;
type Acknowledge = (ack: object) => void;
type Reply = (answer: Answer) => undefined;

interface Expected {
  reply: Reply;
  /** Whether the sender has been told `unavailable` while the request waited its turn. */
  isGivenUp: () => boolean;
}

interface Admitted<Name extends RequestName> {
  verdict: Verdict;
  /** Only if the verdict is no refusal. */
  handle: (bill: Bill) => Promise<Ack<Name>>;
}

const isAcknowledge = (value: unknown): value is Acknowledge => typeof value === 'function';

function textIn(payload: object, field: 'id' | 'code'): string | undefined {
  const value: unknown = Reflect.get(payload, field);
  return typeof value === 'string' ? value : undefined;
}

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
    const refused = this.isStopping ? STOPPING : this.checkRate(connection);
    if (refused) {
      this.parts.metrics?.refused(refused.error.code);
      acknowledge?.(refused);
      return;
    }

    const { reply, isGivenUp } = this.expect(connection, name, acknowledge);
    // Its sender will send it again. If both were carried out, a line that is too long would only ever grow.
    const holdUp = connection.gate
      ? connection.gate.then(() => (isGivenUp() ? undefined : this.begin(connection, name, payload, reply)))
      : this.begin(connection, name, payload, reply);
    if (!holdUp) return;
    const gate: Promise<void> = holdUp.then(() => {
      if (connection.gate === gate) connection.gate = undefined;
    });
    connection.gate = gate;
  }

  private checkRate(from: Connection): Refused | undefined {
    const { requests, anonymousRequests } = this.parts.limits;
    return isAnonymous(from) ? anonymousRequests.take(from.address) : requests.take(from.player.id);
  }

  /** Gives what later requests must wait for, if anything. They always wait for a right to be checked, or they could overtake. */
  private begin(from: Connection, name: unknown, sent: unknown, reply: Reply): Promise<void> | undefined {
    if (!isRequestName(name)) return reply(NO_SUCH_REQUEST);
    if (isAnonymous(from) && !ANONYMOUS_REQUESTS.includes(name)) return reply(ONLY_WATCHING);
    const fail = (error: unknown): undefined => reply(refusalFor(error, this.parts.log, name));
    try {
      const { verdict, handle } = this.admit(from, name, sent);
      const proceed = (refused: Refused | undefined): Promise<void> | undefined => {
        if (refused) return reply(refused);
        const bill = this.parts.budgets.billFor(from.player.id, from.address);
        const answering = handle(bill)
          .then((answer) => this.settle(bill, answer, reply))
          .catch(fail);
        return REQUESTS[name].order === 'match' ? undefined : answering;
      };
      return verdict instanceof Promise ? verdict.then(proceed).catch(fail) : proceed(verdict);
    } catch (error) {
      return fail(error);
    }
  }

  private settle(bill: Bill, answer: Answer, reply: Reply): Promise<void> | undefined {
    const saving = bill.close(answer);
    // The next request may go to another server, which should know of this one. But a match's view cannot wait, or an update could overtake it.
    if (saving && !('match' in answer)) return saving.then(() => reply(answer));
    if (saving) runInBackground(this.parts.log, 'budgets', saving);
    return reply(answer);
  }

  /** Gives the way to reply. If nobody has within the time that the contract allows, it replies `unavailable` itself. */
  private expect(connection: Connection, name: unknown, acknowledge: Acknowledge | undefined): Expected {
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
    return { reply, isGivenUp: () => hasReplied && acknowledge !== undefined };
  }

  private admit<Name extends RequestName>(from: Connection, name: Name, sent: unknown): Admitted<Name> {
    const { handlers, access } = this.parts;
    const { schema, who, budget, isMetered } = REQUESTS[name];
    const schemas: { [Each in Name]?: ZodType<Payload<Each>> } = this.schemas;
    const parsed = parseShape((schemas[name] ??= schema(SHAPES)), sent, 'payload');
    if (!parsed.ok) {
      // This right needs no payload, so whoever lacks it is not told how to mend theirs.
      const verdict = who === 'admin' ? access.refusal(who, askerOf(from)) : undefined;
      return { verdict, handle: () => Promise.resolve(parsed) };
    }
    const payload = parsed.value;
    return {
      verdict: access.refusal(who, askerOf(from, textIn(payload, 'code')), textIn(payload, 'id')),
      handle(bill) {
        if (budget === 'none') return handlers[name](from, payload, bill);
        const run = (): Promise<Ack<Name>> => {
          const unpaid = isMetered ? undefined : bill.charge(budget);
          return unpaid ? Promise.resolve(unpaid) : handlers[name](from, payload, bill);
        };
        return bill.open(budget)?.then(run) ?? run();
      },
    };
  }

  /** Refuses new requests, and waits for those under way. */
  async finish(): Promise<void> {
    this.isStopping = true;
    while (this.underWay > 0) await delay(10);
  }
}
