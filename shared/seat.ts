export type Seat = 0 | 1;

/** One value for each seat. */
export type Pair<T> = readonly [T, T];

export const SEATS: Pair<Seat> = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function perSeat<T>(valueOf: (seat: Seat) => T): Pair<T> {
  return [valueOf(0), valueOf(1)];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
