import type { StoreKind } from './processes.ts';
import { findProgram } from './programs.js';
import { isReleaseBuilt } from './release-build.js';

export const isThere = (program: string) => (program === 'release' ? isReleaseBuilt() : findProgram(program));

/** `describe`, skipped if one of the programs is missing. `release` is the build of format 1. */
export function describeWith(programs: string[], name: string, suite: () => void) {
  (programs.every(isThere) ? describe : describe.skip)(name, suite);
}

export function describeOnBothStores(
  name: string,
  suite: (kind: StoreKind) => void,
  programs: string[] = [],
) {
  describeWith(programs, `${name}, on SQLite`, () => suite('sqlite'));
  describeWith([...programs, 'redis'], `${name}, on Redis`, () => suite('redis'));
}
