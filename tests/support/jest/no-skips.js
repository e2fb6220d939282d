/** A jest reporter that fails a CI run in which any test was skipped. */
export default class NoSkips {
  skipped = 0;

  onRunComplete(_contexts, { numPendingTests, numTodoTests }) {
    this.skipped = process.env.CI ? numPendingTests + numTodoTests : 0;
    if (this.skipped > 0) console.error(`${this.skipped} tests were skipped, which CI does not allow.`);
  }

  getLastError() {
    return this.skipped > 0 ? new Error('Tests were skipped.') : undefined;
  }
}
