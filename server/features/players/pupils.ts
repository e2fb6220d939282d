import { refuse } from '../../../shared/protocol/errors.ts';
import { PUPIL_IDLE_MS } from '../../../shared/protocol/groups.ts';
import type { Device, Player } from './player.ts';

export const NOT_FOR_PUPILS = refuse('forbidden', 'A pupil cannot do that.', { reason: 'pupil' });
export const CLASSMATES_ONLY = refuse('forbidden', 'A pupil plays only classmates and the built-in bots.', {
  reason: 'pupil',
});

/** When a device's sign-in ends unless it is used. Only a pupil's does, since the next pupil may sit down at it. */
export function lapsesOn({ pupil }: Player, { seenAt }: Device): number {
  return pupil ? (seenAt ?? 0) + PUPIL_IDLE_MS : Infinity;
}
