import { setTimeout as delay } from 'node:timers/promises';

/** A bound on waiting for something that never comes, not a measure of speed. */
export const PATIENCE_MS = 60_000;

/** Polls for a state that sends no event. Gives the first truthy answer. */
export async function eventually<T>(check: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const answer = await check();
    if (answer) return answer;
    if (performance.now() > deadline) throw new Error(`This never came true: ${check}`);
    await delay(25);
  }
}
