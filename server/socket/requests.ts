import { setTimeout as delay } from 'node:timers/promises';
import { isRequestName } from '../../shared/protocol/requests.ts';
import type { Limits } from '../limits/limits.ts';
import type { Log } from '../base/log.ts';
import type { Metrics } from '../base/metrics.ts';
import { ANSWER_WITHIN_MS, refusalFor, STOPPING, UNAVAILABLE } from '../base/refusals.ts';
import type { Connection } from './connection.ts';
import { keepsOrderItself, type Answer, type Handle } from './handlers.ts';

interface Parts {
  handle: Handle;
  limits: Limits;
  log: Log;
  metrics: Metrics | undefined;
}

type Acknowledge = (answer: Answer) => void;

const isAcknowledge = (value: unknown): value is Acknowledge => typeof value === 'function';

/** Takes whatever a client sends, keeps each connection's requests in order, and answers each exactly once. */
export class Requests {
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
    const isGate = !keepsOrderItself(name);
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
  private expect(connection: Connection, name: unknown, acknowledge: Acknowledge | undefined): Acknowledge {
    const { metrics } = this.parts;
    const startedAt = metrics ? performance.now() : 0;
    let hasReplied = false;
    const reply: Acknowledge = (answer) => {
      const isFirst = !hasReplied;
      hasReplied = true;
      if (isFirst && acknowledge) acknowledge(answer);
      else if ('match' in answer) connection.socket.emit('match:update', answer.match);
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

  private async answer(
    connection: Connection,
    name: unknown,
    payload: unknown,
    reply: Acknowledge,
  ): Promise<void> {
    try {
      reply(await this.parts.handle(connection, name, payload));
    } catch (error) {
      reply(refusalFor(error, this.parts.log, isRequestName(name) ? name : 'unknown'));
    }
  }

  /** Refuses new requests, and waits for those under way. */
  async finish(): Promise<void> {
    this.isStopping = true;
    while (this.underWay > 0) await delay(10);
  }
}
