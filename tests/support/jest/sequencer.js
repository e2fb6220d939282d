import { relative, sep } from 'node:path';
import TestSequencer from '@jest/test-sequencer';

const SLOWEST_FOLDERS = ['faults', 'browser', 'upgrade'];

function rankOf({ path, context }) {
  const rank = SLOWEST_FOLDERS.indexOf(relative(context.config.roots[0], path).split(sep)[0]);
  return rank < 0 ? SLOWEST_FOLDERS.length : rank;
}

/** Starts the slow files first, so that none runs alone at the end. In a fresh clone jest knows only their sizes. */
export default class SlowestFirst extends TestSequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}
