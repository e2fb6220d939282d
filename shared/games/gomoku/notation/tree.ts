import { isSamePoint, type Point } from '../board.ts';
import type { GomokuOptions } from '../options.ts';

/** A stone, and the replies that have been tried. The first of a list is the main line. */
export interface Branch {
  point: Point;
  next: Branch[];
}

export type BoardRules = Pick<GomokuOptions, 'size' | 'rule'>;

/** A game with its variations. */
export interface Study extends BoardRules {
  tree: Branch[];
}

/** So many stones still fit an address that proxies let through. */
export const MAX_BRANCHES = 1000;

export function treeOf(moves: readonly Point[]): Branch[] {
  return moves.reduceRight<Branch[]>((next, point) => [{ point, next }], []);
}

export function mainLine(tree: readonly Branch[]): Point[] {
  const line: Point[] = [];
  for (let branch = tree[0]; branch; branch = branch.next[0]) line.push(branch.point);
  return line;
}

/** The replies that follow a path of stones. */
export function repliesTo(tree: Branch[], path: readonly Point[]): Branch[] {
  return path.reduce(
    (next, point) => next.find((branch) => isSamePoint(branch.point, point))?.next ?? [],
    tree,
  );
}

/** The path to every stone, each before its replies. */
export function pathsOf(
  tree: readonly Branch[],
  before: readonly Point[] = [],
  paths: Point[][] = [],
): Point[][] {
  for (const { point, next } of tree) {
    const path = [...before, point];
    paths.push(path);
    pathsOf(next, path, paths);
  }
  return paths;
}

/** For building a tree as it is read: the replies to a stone, which is added to `branches` if it is new there. */
export function grow(branches: Branch[], point: Point): Branch[] {
  const branch = branches.find((each) => isSamePoint(each.point, point)) ?? { point, next: [] };
  if (!branches.includes(branch)) branches.push(branch);
  return branch.next;
}

export function withPath(tree: Branch[], [point, ...rest]: readonly Point[]): Branch[] {
  if (!point) return tree;
  const known = tree.find((branch) => isSamePoint(branch.point, point));
  const grown = { point, next: withPath(known?.next ?? [], rest) };
  return known ? tree.map((branch) => (branch === known ? grown : branch)) : [...tree, grown];
}

/** Removes the last stone of a path, with all that follows it. */
export function withoutPath(tree: Branch[], [point, ...rest]: readonly Point[]): Branch[] {
  return tree.flatMap((branch) => {
    if (!point || !isSamePoint(branch.point, point)) return [branch];
    return rest.length === 0 ? [] : [{ point, next: withoutPath(branch.next, rest) }];
  });
}

/** Rows are numbered from the bottom, so a stone keeps its name only if it keeps its distance from there. */
export function resized(study: Study, path: readonly Point[], size: number): { study: Study; path: Point[] } {
  const moved = ([x, y]: Point): Point => [x, y + size - study.size];
  const allMoved = (tree: readonly Branch[]): Branch[] =>
    tree.map(({ point, next }) => ({ point: moved(point), next: allMoved(next) }));
  return { study: { ...study, size, tree: allMoved(study.tree) }, path: path.map(moved) };
}

export function withMainLine(tree: Branch[], [point, ...rest]: readonly Point[]): Branch[] {
  const chosen = point && tree.find((branch) => isSamePoint(branch.point, point));
  if (!chosen) return tree;
  return [
    { point: chosen.point, next: withMainLine(chosen.next, rest) },
    ...tree.filter((branch) => branch !== chosen),
  ];
}
