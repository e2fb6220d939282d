import { setTimeout as delay } from 'node:timers/promises';
import { isRequestName } from '../../shared/protocol/requests.ts';
import type { Limits } from '../lobby/limits.ts';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { refusalFor, STOPPING } from '../refusals.ts';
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

    this.underWay++;
    const { gate } = connection;
    const isGate = !keepsOrderItself(name);
    if (!gate && !isGate) {
      void this.answer(connection, name, payload, acknowledge);
      return;
    }
    const next: Promise<void> = (gate ?? Promise.resolve()).then(async () => {
      const answering = this.answer(connection, name, payload, acknowledge);
      if (isGate) await answering;
      if (connection.gate === next) connection.gate = undefined;
    });
    connection.gate = next;
  }

  private async answer(
    connection: Connection,
    name: unknown,
    payload: unknown,
    acknowledge: Acknowledge | undefined,
  ): Promise<void> {
    const { handle, log, metrics } = this.parts;
    const startedAt = metrics ? performance.now() : 0;
    let answer: Answer;
    try {
      answer = await handle(connection, name, payload);
    } catch (error) {
      answer = refusalFor(error, log, isRequestName(name) ? name : 'unknown');
    }
    this.underWay--;
    if (acknowledge) acknowledge(answer);
    else if ('match' in answer) connection.socket.emit('match:update', answer.match);
    if (!answer.ok) metrics?.refused(answer.error.code);
    else if (name === 'match:act') metrics?.moved(performance.now() - startedAt);
  }

  /** Refuses new requests, and waits for those under way. The store's timeout bounds the wait. */
  async finish(): Promise<void> {
    this.isStopping = true;
    while (this.underWay > 0) await delay(10);
  }
}
