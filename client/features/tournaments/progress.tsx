import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import type { Followed } from './use-tournament.ts';

/** A start that is further off than this shows only as a date. */
const COUNTDOWN_FROM_MS = 24 * 3_600_000;

function progressLabel({ tournament }: Followed, elapsedMs: number): string | null {
  const { status, format, round, rounds, playing, active, nextInMs, endsInMs } = tournament;
  const countdown = (ms: number): string => formatDuration(ms - elapsedMs + 999);
  if (status === 'over' || tournament.closesAt !== undefined) return null;
  if (format === 'race' && playing > 0)
    return t('{count} still solving · {time} left', { count: playing, time: countdown(endsInMs ?? 0) });
  if (status === 'running' && format === 'arena')
    return endsInMs !== null && endsInMs > elapsedMs
      ? t('{time} left', { time: countdown(endsInMs) })
      : t('Time is up. The last matches still count.');
  if (playing > 0)
    return t('{count, plural, one {# board is} other {# boards are}} still playing', { count: playing });
  if (nextInMs === null)
    return status === 'open' || round === rounds
      ? null
      : t('Round {round} starts when the organiser says', { round: round + 1 });
  if (nextInMs <= elapsedMs && format === 'race')
    return t(active < 1 ? 'Waiting for somebody to play' : 'Starting…');
  if (nextInMs <= elapsedMs) return t(active < 2 ? 'Waiting for two who are ready to play' : 'Pairing…');
  if (status === 'running')
    return t('Round {round} starts in {time}', { round: round + 1, time: countdown(nextInMs) });
  return nextInMs - elapsedMs < COUNTDOWN_FROM_MS
    ? t('Starts in {time}', { time: countdown(nextInMs) })
    : null;
}

/** What everybody is waiting for, and for how long. */
export function Progress(followed: Followed): JSX.Element | null {
  const { nextInMs, endsInMs } = followed.tournament;
  const label = progressLabel(followed, useElapsed(followed.receivedAt, (nextInMs ?? endsInMs) !== null));
  return label === null ? null : (
    <p class="tournament-progress" role="timer">
      {label}
    </p>
  );
}
