import { setImmediate as nextTurn } from 'node:timers/promises';

/** Works through a long list so many items at a time, and lets moves through in between. Gives the results in order. */
export async function inChunks<Item, Result>(
  items: readonly Item[],
  size: number,
  work: (chunk: Item[]) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += size) {
    if (from > 0) await nextTurn();
    results.push(...(await work(items.slice(from, from + size))));
  }
  return results;
}
