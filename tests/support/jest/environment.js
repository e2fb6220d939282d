// Jest gives each test file a sandbox, in which the server and every library load again and run cold. That cost
// more than most files' tests. Here the sandbox only keeps the list of tests, and Node loads each module once a worker.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect } from 'expect';
import { TestEnvironment } from 'jest-environment-node';

register('./typescript-hooks.js', import.meta.url);
process.setSourceMapsEnabled(true);

const { cleanUp } = await import('../cleanup.ts');
const { releaseShared } = await import('../per-worker.ts');

const DECLARATIONS = ['describe', 'test', 'beforeAll', 'beforeEach', 'afterEach', 'afterAll'];
/** A worker is not told which file is its last. One that gets no other within this time has finished. */
const IDLE_MS = 1000;

/** Node's own, which reads the source maps of what Node has loaded. Jest replaces it with one that cannot. */
const { prepareStackTrace } = Error;
let idle;

export default class WorkerEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    clearTimeout(idle);
    this.global.importTestFile = async () => {
      for (const name of DECLARATIONS) globalThis[name] = this.global[name];
      // The sandbox's `expect` would not know the worker's `String` or `Error`.
      globalThis.expect = expect;
      Error.prepareStackTrace = prepareStackTrace;
      afterEach(() => cleanUp());
      afterAll(() => cleanUp());
      await import(pathToFileURL(context.testPath).href);
    };
  }

  async teardown() {
    idle = setTimeout(releaseShared, IDLE_MS).unref();
    await super.teardown();
  }
}
