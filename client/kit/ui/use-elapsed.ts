import { useEffect, useState } from 'preact/hooks';

/** Often enough that a display of seconds never seems to skip one. */
const REDRAW_MS = 200;

/** Milliseconds since a moment of `performance.now()`, which a wrong date cannot disturb. 0 unless `running`. */
export function useElapsed(since: number, running: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw(performance.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, [running]);
  return running ? performance.now() - since : 0;
}
