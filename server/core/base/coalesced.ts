/** Runs `work` one at a time. Calls made during a run share the next one, so each sees a run that began after it. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let next: Promise<void> | undefined;

  function run(): Promise<void> {
    next = undefined;
    running = work().finally(() => (running = undefined));
    return running;
  }

  return () => next ?? (running ? (next = running.then(run, run)) : run());
}
