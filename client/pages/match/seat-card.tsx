import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../device/device.ts';
import { findGame } from '../../games/registry.ts';
import { text } from '../../i18n/catalogue.ts';
import { formatDuration } from '../../i18n/formats.ts';
import { useText } from '../../i18n/use-text.ts';
import { WORDS } from '../../i18n/words.ts';
import { PlayerLink } from '../../parts/names.tsx';
import { useElapsed } from '../../ui/use-elapsed.ts';
import type { Seen } from '../../parts/use-match.ts';

const MESSAGES = {
  away: text('Away', '离线', '離線'),
  lowTime: text('Your time is running out.', '你的时间快用完了。', '你的時間快用完了。'),
};

const LOW_TIME_MS = 30_000;
const LOW_TIME_SOUND = [0, 180, 360].map((delayMs) => ({ hz: 988, ms: 110, delayMs }));

interface SeatProps extends Seen {
  seat: Seat;
  connected: boolean;
  children: ComponentChildren;
}

function Time({ match, receivedAt, seat, connected }: Omit<SeatProps, 'children'>): JSX.Element | null {
  const t = useText();
  const { play, announce } = useDevice();
  const { clockMs = null, toAct = false } = match.seats[seat] ?? {};
  const isStopwatch = match.seats.length === 1 && !findGame(match.game)?.realTime;
  // While reconnecting, only the server knows whether the clock runs: an outage is charged to nobody.
  const isRunning = connected && toAct && match.openingMs === null && (isStopwatch || clockMs !== null);
  const passedMs = useElapsed(receivedAt, isRunning);
  const leftMs = clockMs === null ? Infinity : clockMs - passedMs;
  const isLow =
    match.status === 'playing' && leftMs < Math.min(LOW_TIME_MS, (match.clock?.initialMs ?? 0) / 2);
  const isUrgent = isLow && isRunning && match.you === seat;

  useEffect(() => {
    if (!isUrgent) return;
    play(LOW_TIME_SOUND);
    announce(t(MESSAGES.lowTime));
  }, [isUrgent]);

  if (!isStopwatch && clockMs === null) return null;
  return (
    <span class={isLow ? 'clock low' : 'clock'} role="timer">
      {formatDuration(isStopwatch ? match.elapsedMs + passedMs : Math.ceil(leftMs / 1000) * 1000)}
    </span>
  );
}

function RatingChange({ before, after }: { before: number; after: number }): JSX.Element {
  const t = useText();
  const change = Math.round(after) - Math.round(before);
  return (
    <span class="rating-change">
      <span class="visually-hidden">{t(WORDS.rating)} </span>
      {Math.round(after)}{' '}
      <b class={change < 0 ? 'fall' : 'rise'}>{`${change < 0 ? '−' : '+'}${Math.abs(change)}`}</b>
    </span>
  );
}

export function SeatCard({ children, ...props }: SeatProps): JSX.Element | null {
  const t = useText();
  const { match, seat } = props;
  const { player, online, toAct } = match.seats[seat] ?? {};
  if (!player) return null;
  const rating = match.result?.ratings?.[seat];
  const hasSeries =
    match.series[0] + match.series[1] > (match.result && match.result.winner !== null ? 1 : 0);
  return (
    <div class={toAct ? 'seat to-act' : 'seat'}>
      <div class="seat-line">
        <PlayerLink player={player} among={match.seats.map((each) => each.player)} />
        {hasSeries && <b class="tag strong">{match.series[seat]}</b>}
      </div>
      <div class="seat-line">
        <span class="seat-notes muted small">
          {!online ? (
            <span class="tag away">{t(MESSAGES.away)}</span>
          ) : (
            match.you === seat && !rating && <span class="tag">{t(WORDS.you)}</span>
          )}
          {children}
        </span>
        {rating ? <RatingChange {...rating} /> : <Time {...props} />}
      </div>
    </div>
  );
}
