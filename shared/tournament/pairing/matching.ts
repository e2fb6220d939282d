import blossom from 'edmonds-blossom-fixed';

/** As many pairs as can be made, and of those ways the cheapest. A cost of `null` forbids the pair. */
export function cheapestPairs<T>(items: readonly T[], cost: (left: T, right: T) => number | null): [T, T][] {
  const edges: [number, number, number][] = [];
  let dearest = 0;
  items.forEach((left, from) => {
    items.slice(from + 1).forEach((right, offset) => {
      const price = cost(left, right);
      if (price === null) return;
      dearest = Math.max(dearest, price);
      edges.push([from, from + 1 + offset, price]);
    });
  });
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  return blossom(edges, true).flatMap((mate, index): [T, T][] => {
    const [left, right] = [items[index], items[mate]];
    return mate > index && left !== undefined && right !== undefined ? [[left, right]] : [];
  });
}
