import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { findGame } from '../../games/registry.ts';
import { ReactionBubble } from '../social/reactions.tsx';
import { t } from '../../kit/i18n/text.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { ratingLabel, timeLeftLabel } from './labels.ts';
import { PlayerLink } from '../../kit/shell/names.tsx';
import type { Seen } from './use-match.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import { RatingChange } from './rating-change.tsx';

const LOW_TIME_MS = 30_000;
const LOW_TIME_SOUND = [0, 180, 360].map((delayMs) => ({ hz: 988, ms: 110, delayMs }));

interface SeatProps extends Seen {
  seat: Seat;
  /** Which side's colour it has. */
  side: number;
  children: ComponentChildren;
}

function Time({ match, receivedAt, seat }: Omit<SeatProps, 'side' | 'children'>): JSX.Element | null {
  const { play, announce } = useDevice();
  const { clockMs = null, toAct = false } = match.seats[seat] ?? {};
  const isStopwatch = match.seats.length === 1 && !findGame(match.game)?.isRealTime;
  // It runs on while reconnecting, as it does on the server unless that is what went away.
  const isRunning = toAct && match.openingMs === null && (isStopwatch || clockMs !== null);
  const passedMs = useElapsed(receivedAt, isRunning);
  const leftMs = clockMs === null ? Infinity : clockMs - passedMs;
  const isLow =
    match.status === 'playing' && leftMs < Math.min(LOW_TIME_MS, (match.clock?.initialMs ?? 0) / 2);
  const isUrgent = isLow && isRunning && match.you === seat;

  useEffect(() => {
    if (!isUrgent) return;
    play(LOW_TIME_SOUND);
    announce(t('Your time is running out.'));
  }, [isUrgent]);

  // A live race shows the round's countdown, and a second time beside it would be taken for that.
  if ((!isStopwatch && clockMs === null) || (match.race === 'live' && !match.result)) return null;
  return (
    <span class={isLow ? 'clock low' : 'clock'} role="timer" translate={false}>
      {isStopwatch ? formatDuration(match.elapsedMs + passedMs) : timeLeftLabel(leftMs, match.clock)}
    </span>
  );
}

export function SeatCard({ side, children, ...props }: SeatProps): JSX.Element | null {
  const { match, seat } = props;
  const { player, online, toAct, rating } = match.seats[seat] ?? {};
  if (!player) return null;
  const { result, series } = match;
  const change = result?.ratings?.[seat];
  const hasSeries = series[0] + series[1] > (result && result.winner !== null ? 1 : 0);
  return (
    <div class={`seat side-${side} ${result?.winner === seat ? 'winner' : toAct ? 'to-act' : ''}`}>
      <div class="seat-line">
        <PlayerLink player={player} among={match.seats.map((each) => each.player)} />
        {match.you === seat && <span class="tag you">{t('You')}</span>}
        {hasSeries && <b class="tag strong">{series[seat]}</b>}
      </div>
      <div class="seat-line">
        <span class="seat-notes muted small">
          {children}
          {change ? (
            <RatingChange {...change} />
          ) : (
            rating &&
            match.seats.length > 1 && (
              <span class={online || result ? 'rating' : 'rating crowded'}>
                <span class="visually-hidden">{t('Rating')} </span>
                {ratingLabel(rating)}
              </span>
            )
          )}
          {!online && !result && <span class="tag away">{t('Away')}</span>}
        </span>
        <Time {...props} />
      </div>
      <ReactionBubble match={match} seat={seat} />
    </div>
  );
}
