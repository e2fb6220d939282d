import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import { t } from '../../kit/i18n/text.ts';
import { nameOf, seatNames } from '../../kit/shell/names.tsx';

/** Why a match was aborted, for the viewer in the seat `you`. */
export function abortReason(
  { aborted, seats, challenged }: Pick<MatchSummary, 'aborted' | 'seats' | 'challenged'>,
  you: number | null,
): string | undefined {
  if (!aborted) return undefined;
  const [seat = 0, second] = aborted.seats;
  const [name, isOwn] = [seatNames(seats)[seat], seat === you];
  switch (aborted.cause) {
    case 'declined':
      return t('{name} declined the challenge.', { name: nameOf(challenged ?? null) });
    case 'unanswered':
      return challenged
        ? t('{name} did not answer the challenge.', { name: nameOf(challenged) })
        : t('Nobody took the seat.');
    case 'cancelled':
      return isOwn ? t('You called the match off.') : t('{name} called the match off.', { name });
    case 'no_show':
      if (second !== undefined) return t('Neither player turned up.');
      return isOwn ? t('You did not start in time.') : t('{name} did not start in time.', { name });
    case 'left':
      if (second !== undefined) return t('Neither player turned up.');
      return isOwn
        ? t('You left before the match began.')
        : t('{name} left before the match began.', { name });
    case 'idle':
      return t('Nobody moved for 7 days.');
  }
}
