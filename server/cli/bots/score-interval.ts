const Z_95 = 1.959964;

/** Wilson's 95% interval for a share of points, which stays sensible at 0 and at 1. With draws it errs on the wide side. */
export function scoreInterval(points: number, games: number): [low: number, high: number] {
  const share = points / games;
  const weight = Z_95 ** 2 / games;
  const spread = Math.sqrt(weight * (share * (1 - share) + weight / 4));
  return [
    Math.max(0, (share + weight / 2 - spread) / (1 + weight)),
    Math.min(1, (share + weight / 2 + spread) / (1 + weight)),
  ];
}
