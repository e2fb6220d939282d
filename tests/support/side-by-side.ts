import { setImmediate as nextTurn } from 'node:timers/promises';
import { cleanUp } from './cleanup.ts';
import type { StoreKind } from './processes.ts';
import { isThere } from './suites.ts';

/** For a test that blocks the event loop, changes something global, or must not be held up. */
export const testAlone = globalThis.test;

/** The tests that jest is starting in this turn of the event loop. */
let batch: { bodies: Promise<unknown>[]; ended: Promise<void> } | undefined;

function openBatch() {
  const bodies = [];
  const ended = nextTurn().then(async () => {
    batch = undefined;
    await Promise.allSettled(bodies);
    await cleanUp();
  });
  return { bodies, ended };
}

/**
 * For tests that mostly wait, each on servers of its own. Those of one `describe` run five at a time, in the order
 * written. The five end together, because jest refuses `import()` once any has ended, and runs no `afterEach` for them.
 */
export function test(name: string, body: () => unknown) {
  function run() {
    const own = Promise.resolve().then(body);
    const { bodies, ended } = (batch ??= openBatch());
    bodies.push(own.catch(() => undefined));
    return ended.then(() => own);
  }
  testAlone.concurrent(name, run);
}

/** Skipped if one of the programs is missing. Unlike `describeWith`, it does not keep the test apart from the others. */
export const testWith = (programs: string[]) => (programs.every(isThere) ? test : testAlone.skip);

export function testOnBothStores(name: string, body: (kind: StoreKind) => Promise<void>) {
  test(`${name}, on SQLite`, () => body('sqlite'));
  testWith(['redis'])(`${name}, on Redis`, () => body('redis'));
}
