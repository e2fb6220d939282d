import { PerformanceObserver } from 'node:perf_hooks';

const PERIOD_MS = 1;
const LONG_MS = 3;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Notes each time that this process's event loop is held up for long. Gives the way to stop, which sums them up. */
export function watchStalls() {
  const stalls = [];
  const collections = [];
  const observer = new PerformanceObserver((list) => collections.push(...list.getEntries()));
  observer.observe({ type: 'gc' });
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    if (now - last > PERIOD_MS + LONG_MS) stalls.push({ from: last, to: now });
    last = now;
  }, PERIOD_MS);

  return () => {
    clearInterval(timer);
    observer.disconnect();
    const lengths = stalls.map(({ from, to }) => to - from - PERIOD_MS);
    const within = collections.filter(({ startTime: at }) =>
      stalls.some(({ from, to }) => from <= at && at < to),
    );
    return {
      stalledMs: sum(lengths),
      collectingMs: sum(within.map(({ duration }) => duration)),
      longestMs: Math.max(0, ...lengths),
    };
  };
}
