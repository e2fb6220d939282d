/** Follows the number of moves that each of two clients has seen. `next` waits for both to see one more. */
export function watchCounts(subscribe) {
  const seen = [-1, -1];
  let [wanted, resolve] = [0, () => {}];
  const check = () => seen.every((count) => count >= wanted) && resolve();
  const reach = (count) =>
    new Promise((done) => {
      [wanted, resolve] = [count, done];
      check();
    });
  for (const seat of [0, 1]) {
    subscribe(seat, (count) => {
      seen[seat] = count;
      check();
    });
  }
  return { synced: () => reach(0), next: () => reach(wanted + 1) };
}
