import { otherSeat, SEATS, type Seat } from '../../../shared/seat.ts';

/** The seats from left to right, the viewer's first. The class `side-0` or `side-1` gives each its `--hue`. */
export function sidesOf(you: Seat | null, seatCount: number): Seat[] {
  return (you === null ? SEATS : [you, otherSeat(you)]).slice(0, seatCount);
}
