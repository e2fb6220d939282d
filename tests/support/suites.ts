import type { StoreKind } from './processes.ts';
import { findProgram } from './programs.js';
import { isReleaseBuilt, RELEASED_FORMATS } from './release-build.js';

const isThere = (program: string) =>
  program === 'release' ? RELEASED_FORMATS.every(isReleaseBuilt) : findProgram(program);

/** `npm run test:quick` leaves out whatever needs another program. That is by design, so it is not a skip. */
export function declareWith(programs: string[], declare, skip) {
  if (process.env.QUICK_TESTS && programs.length > 0) return () => {};
  return programs.every(isThere) ? declare : skip;
}

/** `describe`, skipped if one of the programs is missing. `release` is the builds of the past releases. */
export function describeWith(programs: string[], name: string, suite: () => void) {
  declareWith(programs, describe, describe.skip)(name, suite);
}

export function describeOnBothStores(
  name: string,
  suite: (kind: StoreKind) => void,
  programs: string[] = [],
) {
  describeWith(programs, `${name}, on SQLite`, () => suite('sqlite'));
  describeWith([...programs, 'redis'], `${name}, on Redis`, () => suite('redis'));
}
