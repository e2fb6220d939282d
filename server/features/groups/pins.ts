import { randomInt } from 'node:crypto';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept, refuse } from '../../../shared/protocol/errors.ts';
import { PIN_DIGITS, PIN_TRIES } from '../../../shared/protocol/groups.ts';
import { DAY_MS } from '../../../shared/time.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { PinCheck } from '../players/accounts.ts';
import { findByCode, GROUP, MEMBER, memberKey, putGroup } from './records.ts';

const NO_SUCH_PUPIL = refuse('unknown_token', 'No class with that code has such a pupil.', {
  reason: 'no_such_pupil',
});
const WRONG_PIN = refuse('unknown_token', 'That is not this pupil’s PIN.', { reason: 'wrong_pin' });
const NOT_A_PIN = refuse('unknown_token', `A PIN is a string of ${PIN_DIGITS} digits.`, {
  reason: 'wrong_pin',
});
const LOCKED = refuse(
  'unknown_token',
  'Too many wrong PINs have locked this pupil. Their leader can unlock them.',
  {
    reason: 'locked',
  },
);

const PIN = new RegExp(`^\\d{${PIN_DIGITS}}$`);

/** Never the one that it replaces. */
export function randomPin(before: string | null = null): string {
  const pin = String(randomInt(10 ** PIN_DIGITS)).padStart(PIN_DIGITS, '0');
  return pin === before ? randomPin(before) : pin;
}

/**
 * Every try, right or wrong, holds only if the pupil's record is as it was read. So however many come at once, on
 * however many servers, no more than ten wrong ones are ever answered.
 */
export function pinCheck(time: MatchTime): PinCheck {
  return async (draft, { auth }) => {
    const { group: code, member: id } = auth;
    if (typeof code !== 'string' || typeof id !== 'string') return NO_SUCH_PUPIL;
    const group = await findByCode(draft.store, cleanCode(code));
    if (group?.kind !== 'class') return NO_SUCH_PUPIL;
    const key = memberKey(group.id, id);
    const pupil = await draft.get(MEMBER, key);
    if (!pupil) return NO_SUCH_PUPIL;
    if (pupil.isLocked) return LOCKED;
    const pin = typeof auth.pin === 'string' ? cleanCode(auth.pin) : '';
    if (pin === pupil.pin) {
      await draft.getUnchanged(MEMBER, key);
      return accept(pupil.player);
    }

    const wall = time.wall();
    const missedDates = [...pupil.missedDates.filter((date) => wall - date < DAY_MS), wall];
    const isLocked = missedDates.length >= PIN_TRIES;
    draft.put(MEMBER, key, { ...pupil, missedDates, isLocked, revision: pupil.revision + Number(isLocked) });
    if (!isLocked) return PIN.test(pin) ? WRONG_PIN : NOT_A_PIN;
    const current = await draft.get(GROUP, group.id);
    if (current) putGroup(draft, current);
    return LOCKED;
  };
}
