import { pino, type DestinationStream, type Logger } from 'pino';
import { framesOf, GameFault, StoreUnavailable, Unreadable } from './errors.ts';

export type Log = Logger;

export function createLog(level: string, destination: DestinationStream): Log {
  return pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}

/** Only the stack's frames and the kind of error: its message or fields could quote a secret. */
export function logFault(log: Log, error: unknown, context: Record<string, string>): void {
  // The heartbeat reports an outage once, for everybody.
  if (error instanceof StoreUnavailable) return;
  if (error instanceof GameFault) return log.error({ ...context, ...error.report }, 'A game failed');
  if (error instanceof Unreadable)
    return log.error(
      { ...context, [error.kind]: error.key, cause: error.cause },
      'Stored data cannot be read',
    );
  const stack = framesOf(error);
  log.error(
    { ...context, fault: error instanceof Error ? error.name : typeof error, stack },
    'Internal fault',
  );
}

/** For work that nobody waits for. */
export function runInBackground(log: Log, task: string, work: Promise<unknown>): void {
  work.catch((error: unknown) => logFault(log, error, { task }));
}
