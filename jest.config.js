import { availableParallelism } from 'node:os';

const QUICK = ['**/tests/shared/**/*.test.ts', '**/tests/server/{features,games}/**/*.test.ts'];

export default {
  roots: ['<rootDir>/tests'],
  testMatch: process.env.QUICK_TESTS ? QUICK : ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  testEnvironment: '<rootDir>/tests/support/jest/environment.js',
  testEnvironmentOptions: { globalsCleanup: 'off' },
  transform: { '\\.test\\.ts$': '<rootDir>/tests/support/jest/transform.js' },
  testSequencer: '<rootDir>/tests/support/jest/sequencer.js',
  reporters: ['default', '<rootDir>/tests/support/jest/no-skips.js'],
  // Tests spend much of their time waiting on sockets, processes and real-time games, so it takes more workers than cores.
  maxWorkers: Math.min(availableParallelism() + 1, 8),
  // A bound on a test that hangs, not a measure of speed.
  testTimeout: 300_000,
  // A worker that has finished still has its browser and its Redis to close.
  workerGracefulExitTimeout: 20_000,
  openHandlesTimeout: 20_000,
};
