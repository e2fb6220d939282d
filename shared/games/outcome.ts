import type { Seat } from '../seat.ts';

export interface Outcome {
  winner: Seat | null;
  reason: string;
}
