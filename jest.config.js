export default {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript' },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
  setupFilesAfterEnv: ['<rootDir>/tests/support/after-each.ts'],
  reporters: ['default', '<rootDir>/tests/support/no-skips.js'],
  // Most tests wait on sockets and processes, so two at a time pay off even on two cores.
  maxWorkers: 2,
  // A bound on a test that hangs, not a measure of speed.
  testTimeout: 90_000,
};
