import { SEATS, type Seat } from '../../seat.ts';
import type { Board } from '../tournament.ts';

/** What an entrant's earlier boards say about who should open the next. */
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

export function openingsOf(rounds: readonly (readonly Board[])[]): Map<string, Openings> {
  const all = new Map<string, Openings>();
  for (const boards of rounds) {
    for (const { entrants } of boards) {
      if (entrants[1] === null) continue;
      for (const seat of SEATS) {
        const entrant = entrants[seat] ?? '';
        all.set(entrant, afterSitting(all.get(entrant) ?? NO_OPENINGS, seat));
      }
    }
  }
  return all;
}

/** Whether the second has the better claim to open. */
export function shouldSwap(first: Openings, second: Openings): boolean {
  return (second.balance - first.balance || second.run - first.run) < 0;
}
