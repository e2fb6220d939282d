import rate from 'glicko2-lite';
import { DAY_MS } from './time.ts';

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

export const NEW_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
const PROVISIONAL_ABOVE = 110;
const IDLE_PERIOD_MS = 5 * DAY_MS;
/** Glicko-2 states volatility on its own scale, whose unit is this many rating points. */
const POINTS_PER_UNIT = 173.7178;

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_ABOVE;
}

export function afterIdling({ rating, deviation, volatility }: Rating, idleMs: number): Rating {
  const periods = Math.max(0, Math.floor(idleMs / IDLE_PERIOD_MS));
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * POINTS_PER_UNIT) ** 2);
  return { rating, volatility, deviation: Math.min(NEW_RATING.deviation, grown) };
}

/** One rating period. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function afterPeriod(own: Rating, games: readonly { opponent: Rating; score: number }[]): Rating {
  const { rating, rd, vol } = rate(
    own.rating,
    own.deviation,
    own.volatility,
    games.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
    { tau: TAU },
  );
  return { rating, deviation: Math.min(NEW_RATING.deviation, rd), volatility: vol };
}
