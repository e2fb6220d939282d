import { relative, sep } from 'node:path';
import TestSequencer from '@jest/test-sequencer';

/** They rank alike, so that the files that start many servers do not all start together. */
const SLOW_FOLDERS = ['faults', 'browser', 'upgrade'];

function rankOf({ path, context }) {
  return SLOW_FOLDERS.includes(relative(context.config.roots[0], path).split(sep)[0]) ? 0 : 1;
}

/** Starts the slow files first, so that none runs alone at the end. In a fresh clone jest knows only their sizes. */
export default class SlowestFirst extends TestSequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}
