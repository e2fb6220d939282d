import { logFault, type Log } from '../base/log.ts';

export type Stop = () => Promise<void>;

/** Runs a task now and then after each pause. Stopping waits for the run under way, whose signal says to hurry. */
export function repeat(
  log: Log,
  task: string,
  pauseMs: number,
  work: (stopping: AbortSignal) => Promise<void>,
): Stop {
  const stopping = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void>;

  function run(): void {
    running = work(stopping.signal)
      .catch((error: unknown) => logFault(log, error, { task }))
      .then(() => {
        if (!stopping.signal.aborted) timer = setTimeout(run, pauseMs);
      });
  }

  run();
  return () => {
    stopping.abort();
    clearTimeout(timer);
    return running;
  };
}
