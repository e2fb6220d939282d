import type { OwnMatch } from '../../../shared/protocol/inbox.ts';

/** A friend's opening may take a day, and a slow move days. Neither is worth counting down until this is left. */
export const COUNTDOWN_MS = 10 * 60_000;

/** One of the player's duels in play, and how soon it needs them. */
export interface Duel {
  match: OwnMatch;
  isMyTurn: boolean;
  /** When their time is up, by `performance.now()`. `Infinity` unless it is running. */
  dueAt: number;
  /** It is played against a clock of minutes, or the time for a move is nearly up. */
  isPressing: boolean;
}

/** The most urgent first. `matches` are as they stood at `receivedAt`. */
export function duelsByUrgency(
  matches: readonly OwnMatch[],
  playerId: string | undefined,
  receivedAt: number,
  now: number,
): Duel[] {
  const duels = matches.flatMap((match): Duel | [] => {
    const { status, seats, openingMs, clock } = match;
    const own = seats.find(({ player }) => player?.id === playerId);
    if (status !== 'playing' || seats.length < 2 || !own) return [];
    const dueAt = own.toAct ? receivedAt + (openingMs ?? own.clockMs ?? Infinity) : Infinity;
    const isLive = openingMs === null && clock !== null && !clock.daysPerMove;
    return { match, isMyTurn: own.toAct, dueAt, isPressing: isLive || dueAt - now < COUNTDOWN_MS };
  });
  const rank = ({ isPressing, isMyTurn }: Duel): number => (isPressing ? 0 : 2) + (isMyTurn ? 0 : 1);
  // The list has the newest first, and the oldest has waited longest.
  return duels.reverse().sort((a, b) => rank(a) - rank(b) || (a.dueAt === b.dueAt ? 0 : a.dueAt - b.dueAt));
}
