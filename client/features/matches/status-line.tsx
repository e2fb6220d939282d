import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { Pair } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { findGame } from '../../games/registry.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { useText, type Translator } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { gameLabel } from './labels.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import { callToAct, waitsForPlayers } from './call-to-act.ts';
import type { Seen } from './use-match.ts';

const MESSAGES = {
  both: text('Both to move', '双方行动中', '雙方行動中'),
  bothReadying: text('Both getting ready', '双方准备中', '雙方準備中'),
  away: text('Your opponent is away', '对手已离线', '對手已離線'),
  claim: text('Claim the win', '申请获胜', '申請獲勝'),
  waitingFor: template(
    (name: string) => `Waiting for ${name}`,
    (name) => `等待 ${name}`,
    (name) => `等待 ${name}`,
  ),
  claimIn: template(
    (time: string) => `Claim in ${time}`,
    (time) => `${time} 后可申请获胜`,
    (time) => `${time} 後可申請獲勝`,
  ),
};

/** A friend's opening may take a day, which is not worth counting down. */
const SHOWN_OPENING_MS = 10 * 60_000;

function statusOf(t: Translator, match: MatchView, names: Pair<string>): string {
  const { seats } = match;
  if (match.claimInMs !== null) return t(MESSAGES.away);
  if (!waitsForPlayers(match)) return gameLabel(t, match);
  return seats.every(({ toAct }) => toAct)
    ? t(findGame(match.game)?.realTime ? MESSAGES.bothReadying : MESSAGES.both)
    : t(MESSAGES.waitingFor, names[seats[0]?.toAct ? 0 : 1]);
}

/** Its height never changes, so that a board does not move under a finger. */
export function StatusLine({ match, receivedAt, names }: Seen & { names: Pair<string> }): JSX.Element {
  const t = useText();
  const { announce } = useDevice();
  const { send } = useRequest();
  const { id, claimInMs, openingMs, spectators } = match;
  const countdownMs = claimInMs ?? (openingMs !== null && openingMs < SHOWN_OPENING_MS ? openingMs : null);
  const leftMs = (countdownMs ?? 0) - useElapsed(receivedAt, countdownMs !== null);
  const left = formatDuration(Math.ceil(leftMs / 1000) * 1000);
  const call = claimInMs === null ? callToAct(t, match) : null;
  const status = call ?? statusOf(t, match, names);
  useEffect(() => announce(status), [status]);

  return (
    <div class={call ? 'status mine' : 'status'}>
      <b>{status}</b>
      {claimInMs !== null && leftMs <= 0 ? (
        <button type="button" class="button primary" onClick={() => send('match:claim', { id })}>
          {t(MESSAGES.claim)}
        </button>
      ) : (
        countdownMs !== null && (
          <span role="timer" translate={claimInMs !== null}>
            {claimInMs === null ? left : t(MESSAGES.claimIn, left)}
          </span>
        )
      )}
      {spectators > 0 && claimInMs === null && (
        <span class="watching muted small">
          <Eye />
          {t(WORDS.watching, spectators)}
        </span>
      )}
    </div>
  );
}
