import type { Point } from '../../../shared/games/gomoku/board.ts';
import { Unreadable } from '../../../shared/games/gomoku/notation/faults.ts';
import { writeList } from '../../../shared/games/gomoku/notation/list.ts';
import { readStudy } from '../../../shared/games/gomoku/notation/read.ts';
import { mainLine, pathsOf, type Study } from '../../../shared/games/gomoku/notation/tree.ts';
import { MAX_SIZE, MIN_SIZE, PRESETS, RULES } from '../../../shared/games/gomoku/options.ts';

/** A study, and the stones that lead to the position on show. */
export interface Opened {
  study: Study;
  path: readonly Point[];
}

/** It ends in a digit, since chat programs cut a closing bracket off a link. */
export function addressOf({ study: { size, rule, tree }, path }: Opened): string {
  const at =
    pathsOf(tree).findIndex((each) => each.length === path.length && String(each) === String(path)) + 1;
  return `analysis/gomoku?size=${size}&rule=${rule}&moves=${writeList(size, tree, '')}&at=${at}`;
}

/** With a `fault`, the board is empty. */
export function openAddress(query: URLSearchParams): Opened & { fault: Unreadable | null } {
  const asked = Number(query.get('size'));
  const size =
    Number.isInteger(asked) && asked >= MIN_SIZE && asked <= MAX_SIZE ? asked : PRESETS.standard.size;
  const rule = RULES.find((each) => each === query.get('rule')) ?? PRESETS.standard.rule;
  const read = readStudy(query.get('moves') ?? '', { size, rule });
  if (read instanceof Unreadable)
    return { study: { size, rule, tree: [] }, path: [], fault: read.cause === 'empty' ? null : read };
  const { study } = read;
  return {
    study,
    path: [[], ...pathsOf(study.tree)][parseInt(query.get('at') ?? '')] ?? mainLine(study.tree),
    fault: null,
  };
}
