import { seatOf, type Match } from '../../../shared/match/match.ts';
import type { Operation } from '../../../shared/match/operations.ts';
import type { Bill } from '../../core/budgets/budgets.ts';

/** Nobody asks for a tournament's match, so each player pays for it with the first thing that they do there. A race's is paid for beforehand. */
function isUnpaid(match: Match, playerId: string): boolean {
  if (match.origin.kind !== 'tournament' || match.origin.race) return false;
  const seat = seatOf(match, playerId);
  return seat !== null && match.actionIds[seat].length === 0;
}

/** An ordinary move fits in this. Its sender chooses how long it is, so a longer one counts as several. */
const BYTES_PER_MOVE = 150;

const movesIn = (stored: unknown): number =>
  Math.ceil(Buffer.byteLength(JSON.stringify(stored)) / BYTES_PER_MOVE);

/** Charges for a seat's operation, unless it changes nothing, as when it is sent again. `actionId` is a move's. */
export function charged(bill: Bill, playerId: string, operation: Operation, actionId?: string): Operation {
  return (match, moment) => {
    const decision = operation(match, moment);
    if (!decision.ok) return decision;
    const isNew = decision.value.match !== match;
    const moves = isNew && actionId !== undefined ? movesIn(decision.value.entry ?? actionId) : 0;
    return (
      bill.charge('moves', moves) ??
      bill.charge('matches', Number(isNew && isUnpaid(match, playerId))) ??
      decision
    );
  };
}
