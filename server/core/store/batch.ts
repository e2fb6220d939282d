import type { Pace } from './pace.ts';

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/** Gathers the calls of one event-loop turn into one call of `run`, which answers each item in order. */
export function batched<Item, Result>(
  run: (items: Item[]) => Result[] | Promise<Result[]>,
  maxItems = Infinity,
  pace?: Pace,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];

  async function settle(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await run(batch.map(({ item }) => item));
      results.forEach((result, index) => batch[index]?.resolve(result));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  function flush(): void {
    pace?.note(waiting.length);
    while (waiting.length > 0) void settle(waiting.splice(0, maxItems));
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ item, resolve, reject }) > 1) return;
      if (pace) void pace.wait().then(flush);
      else setImmediate(flush);
    });
}
