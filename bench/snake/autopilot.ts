import { mirror, OPPOSITE, type Heading } from '../../shared/games/snake/field.ts';
import type { SnakeView } from '../../shared/games/snake/view.ts';
import type { Seat } from '../../shared/seat.ts';

function clockwiseTurn(heading: Heading, x: number, y: number): Heading | null {
  if (heading === 'right') return x >= 9 ? 'down' : null;
  if (heading === 'down') return y >= 4 ? 'left' : null;
  if (heading === 'left') return x <= 5 ? 'up' : null;
  return y <= 3 ? 'right' : null;
}

/**
 * Keeps a duel at stage 1 alive until its time limit, with four turns in every ten ticks. Each snake laps a
 * small track in its own half and never touches the food. A late steer only widens the lap, which stays clear
 * of the walls and the middle row for steers up to two ticks late.
 */
export function steerToSurvive(view: SnakeView, seat: Seat): Heading | null {
  const { body, heading, waiting = [] } = view.snakes[seat]!;
  if (view.phase !== 'running' || waiting.length > 0) return null;
  if (seat === 0) return clockwiseTurn(heading, ...body[0]);
  const turn = clockwiseTurn(OPPOSITE[heading], ...mirror(body[0]));
  return turn && OPPOSITE[turn];
}
