import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { logFault, type Log } from './log.ts';
import { GameFault, StoreUnavailable, Unreadable } from './errors.ts';

/** A request may take several slow answers from the store, each within its own timeout. This bounds them all. */
export const ANSWER_WITHIN_MS = 2800;

export const UNAVAILABLE = refuse('unavailable', 'The store did not answer. Send the same request again.');
export const STOPPING = refuse(
  'unavailable',
  'This server is stopping. Send the same request again after reconnecting.',
);

/** The work goes on, and may yet be stored, which is what `unavailable` tells the caller. */
export function inTime<T>(work: T | Promise<T>): Promise<T | Refused> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ANSWER_WITHIN_MS, UNAVAILABLE);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** What a caller is told of an exception. A fault is logged, and none of it is passed on. */
export function refusalFor(error: unknown, log: Log, request: string): Refused {
  if (error instanceof StoreUnavailable) return UNAVAILABLE;
  if (error instanceof Unreadable && error.lacksGame)
    return refuse('not_found', error.message, { reason: 'game_unavailable' });
  // In a rolling deploy another server may be the newer one, and `unavailable` has the client try it.
  if (error instanceof Unreadable && error.cause === 'newer') return refuse('unavailable', error.message);
  logFault(log, error, { request });
  if (error instanceof GameFault)
    return refuse('internal', `The game ${error.report.game} failed. The server’s log says where.`);
  return refuse('internal', 'The server hit a fault, and has logged it.');
}
