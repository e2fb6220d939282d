import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { Pair } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { gameLabel } from './labels.ts';
import { COUNTDOWN_MS } from '../../kit/shell/urgency.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import { callToAct, waitsForPlayers } from './call-to-act.ts';
import type { Seen } from './use-match.ts';

function statusOf(match: MatchView, names: Pair<string>): string {
  const { seats } = match;
  if (match.claimInMs !== null) return t('Your opponent is away');
  if (!waitsForPlayers(match)) return gameLabel(match);
  return seats.every(({ toAct }) => toAct)
    ? t(findGame(match.game)?.isRealTime ? 'Both getting ready' : 'Both to move')
    : t('Waiting for {name}', { name: names[seats[0]?.toAct ? 0 : 1] });
}

/** Its height never changes, so that a board does not move under a finger. */
export function StatusLine({ match, receivedAt, names }: Seen & { names: Pair<string> }): JSX.Element {
  const { announce } = useDevice();
  const { send } = useRequest();
  const { id, claimInMs, claimAborts, openingMs, spectators } = match;
  const countdownMs = claimInMs ?? (openingMs !== null && openingMs < COUNTDOWN_MS ? openingMs : null);
  const leftMs = (countdownMs ?? 0) - useElapsed(receivedAt, countdownMs !== null);
  const left = formatDuration(Math.ceil(leftMs / 1000) * 1000);
  const call = claimInMs === null ? callToAct(match) : null;
  const status = call ?? statusOf(match, names);
  useEffect(() => announce(status), [status]);

  return (
    <div class={call ? 'status mine' : 'status'}>
      <b>{status}</b>
      {claimInMs !== null && leftMs <= 0 ? (
        <button type="button" class="button primary" onClick={() => send('match:claim', { id })}>
          {t(claimAborts ? 'Abort, no winner' : 'Claim the win')}
        </button>
      ) : (
        countdownMs !== null && (
          <span role="timer" translate={claimInMs !== null}>
            {claimInMs === null
              ? left
              : t(claimAborts ? 'Can abort in {time}' : 'Claim in {time}', { time: left })}
          </span>
        )
      )}
      {spectators > 0 && claimInMs === null && (
        <span class="watching muted small">
          <Eye />
          {t('{count} watching', { count: spectators })}
        </span>
      )}
    </div>
  );
}
