import { AsyncLocalStorage } from 'node:async_hooks';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Task = () => unknown;

const common: Task[] = [];
const own = new AsyncLocalStorage<Task[]>();

/** Runs after the test or benchmark, newest first. */
export function onCleanup(task: Task) {
  (own.getStore() ?? common).push(task);
}

export async function cleanUp(tasks = common) {
  const failures = [];
  while (tasks.length > 0) {
    try {
      await tasks.pop()();
    } catch (failure) {
      failures.push(failure);
    }
  }
  if (failures.length > 0) throw failures[0];
}

/** Runs `work`, and puts what it leaves to clean up into `tasks`, apart from what other work leaves meanwhile. */
export const leavingCleanupTo = <T>(tasks: Task[], work: () => T) => own.run(tasks, work);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'duelhall-'));
  onCleanup(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
