import { cleanUp, leavingCleanupTo, onCleanup } from './cleanup.ts';
import type { StoreKind } from './processes.ts';
import { declareWith } from './suites.ts';

/** Jest's own `test`, for one that blocks the event loop, changes something global, or must not be held up. */
export const testAlone = Object.assign((...args) => globalThis.test(...args), {
  each: (table) => globalThis.test.each(table),
});

/** For tests that mostly wait, each on servers of its own. Those of one `describe` run five at a time. */
export function test(name: string, body: () => unknown, timeoutMs?: number) {
  async function run() {
    const tasks = [];
    // For a test that times out, and so never gets to clean up.
    onCleanup(() => cleanUp(tasks));
    try {
      await leavingCleanupTo(tasks, body);
    } finally {
      await cleanUp(tasks);
    }
  }
  globalThis.test.concurrent(name, run, timeoutMs);
}

/** Skipped if one of the programs is missing. Unlike `describeWith`, it does not keep the test apart from the others. */
export const testWith = (programs: string[]) => declareWith(programs, test, globalThis.test.skip);

export function testOnBothStores(name: string, body: (kind: StoreKind) => Promise<void>, timeoutMs?: number) {
  test(`${name}, on SQLite`, () => body('sqlite'), timeoutMs);
  testWith(['redis'])(`${name}, on Redis`, () => body('redis'), timeoutMs);
}
