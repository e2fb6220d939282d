import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const tasks: (() => unknown)[] = [];

/** Runs after the test or benchmark, newest first. */
export function onCleanup(task: () => unknown) {
  tasks.push(task);
}

export async function cleanUp() {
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

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'duelhall-'));
  onCleanup(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
