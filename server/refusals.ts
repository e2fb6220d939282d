import { refuse, type Refused } from '../shared/protocol/errors.ts';
import { logFault, type Log } from './log.ts';
import { StoreUnavailable } from './store/store.ts';

export const UNAVAILABLE = refuse('unavailable', 'The store did not answer. Send the same request again.');
export const STOPPING = refuse(
  'unavailable',
  'This server is stopping. Send the same request again after reconnecting.',
);

/** What a caller is told of an exception. A fault is logged, and none of it is passed on. */
export function refusalFor(error: unknown, log: Log, request: string): Refused {
  if (error instanceof StoreUnavailable) return UNAVAILABLE;
  logFault(log, error, { request });
  return refuse('internal', 'The server hit a fault, and has logged it.');
}
