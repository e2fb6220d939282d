import { z } from 'zod';
import { wasAborted } from '../../../shared/match/ending.ts';
import { isToAct, type Match } from '../../../shared/match/match.ts';
import { SEATS, type Seat } from '../../../shared/seat.ts';
import { hasJustEnded } from '../matches/effects.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { MatchEffect } from '../../core/feature.ts';

const REMEMBERED_MS = 10 * 60_000;
const FREE_ABORTS = 2;
const FIRST_WAIT_MS = 15_000;
/** Someone who gives up after waiting this long for their opponent is not the one at fault. */
const PATIENCE_MS = 20_000;

/** When a person last spoiled quick matches, in match time, oldest first. */
export const ABORTS: RecordKind<number[]> = {
  name: 'aborts',
  schema: z.array(z.number()),
  exported: false,
  keepMs: 2 * REMEMBERED_MS,
};

function seatsAtFault(match: Match, before: Match): Seat[] {
  const due = SEATS.filter((seat) => isToAct(before, seat));
  const { endedBy } = match;
  if (endedBy?.request !== 'resign') return due;
  const wasKeptWaiting = !due.includes(endedBy.seat) && match.changedAt - before.changedAt >= PATIENCE_MS;
  return wasKeptWaiting ? due : [endedBy.seat];
}

export const countAbort: MatchEffect = async (draft, match, before, { now }) => {
  if (!before || match.origin.kind !== 'quick' || !hasJustEnded(match, before) || !wasAborted(match))
    return match;
  const absent = SEATS.filter((seat) => before.absent[seat]);
  for (const seat of absent.length > 0 ? absent : seatsAtFault(match, before)) {
    const player = match.seats[seat];
    if (!player || player.bot) continue;
    const earlier = (await draft.getIfReadable(ABORTS, player.id)) ?? [];
    draft.put(ABORTS, player.id, [...earlier.filter((at) => now - at < REMEMBERED_MS), now]);
  }
  return match;
};

/** Until when the player is not paired, in match time. The wait doubles with each further abort. */
export async function heldUntil(draft: Draft, playerId: string): Promise<number> {
  const times = (await draft.getIfReadable(ABORTS, playerId)) ?? [];
  if (times.length <= FREE_ABORTS) return 0;
  return (times.at(-1) ?? 0) + Math.min(REMEMBERED_MS, FIRST_WAIT_MS * 2 ** (times.length - FREE_ABORTS - 1));
}
