import type { Seat } from '../../seat.ts';

/** What an entrant's earlier pairings say about who should open the next. */
export interface Openings {
  /** How many more times they opened than not. */
  balance: number;
  /** How many times running they have opened; negative for times that they have not. */
  run: number;
}

export const NO_OPENINGS: Openings = { balance: 0, run: 0 };

export function afterSitting({ balance, run }: Openings, seat: Seat): Openings {
  const sign = seat === 0 ? 1 : -1;
  return { balance: balance + sign, run: run * sign > 0 ? run + sign : sign };
}

/** Whether the second has the better claim to open. */
export function shouldSwap(first: Openings, second: Openings): boolean {
  return (second.balance - first.balance || second.run - first.run) < 0;
}
