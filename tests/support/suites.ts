import type { StoreKind } from './processes.ts';
import { findProgram } from './programs.js';

/** `describe`, skipped if one of the programs is missing. */
export function describeWith(programs: string[], name: string, suite: () => void) {
  (programs.every(findProgram) ? describe : describe.skip)(name, suite);
}

export function describeOnBothStores(
  name: string,
  suite: (kind: StoreKind) => void,
  programs: string[] = [],
) {
  describeWith(programs, `${name}, on SQLite`, () => suite('sqlite'));
  describeWith([...programs, 'redis'], `${name}, on Redis`, () => suite('redis'));
}
