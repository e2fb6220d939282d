import { cleanUp, leavingCleanupTo } from './cleanup.ts';

const started = new Map();
const tasks = [];

/** Something that is started at its first use, and then serves all the tests that this process runs. */
export function perWorker<T>(start: () => Promise<T>): () => Promise<T> {
  return () => {
    if (!started.has(start)) started.set(start, leavingCleanupTo(tasks, start));
    return started.get(start);
  };
}

export function releaseShared() {
  started.clear();
  return cleanUp(tasks.splice(0));
}
