import type { JSX } from 'preact';
import { formatDuration } from '../../../kit/i18n/formats.ts';
import { t } from '../../../kit/i18n/text.ts';
import { useElapsed } from '../../../kit/ui/use-elapsed.ts';
import type { Followed } from '../use-tournament.ts';

const LOW_TIME_MS = 20_000;

/** What is left of a live round. */
export function RoundClock({ tournament: { endsInMs }, receivedAt }: Followed): JSX.Element | null {
  const leftMs = (endsInMs ?? 0) - useElapsed(receivedAt, endsInMs !== null);
  if (endsInMs === null) return null;
  return (
    <b
      class={leftMs < LOW_TIME_MS ? 'round-clock low' : 'round-clock'}
      role="timer"
      aria-label={t('Time left in this round')}
      translate={false}
    >
      {formatDuration(leftMs + 999)}
    </b>
  );
}
