import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { findGame } from '../../games/registry.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { gameLabel, termsLabel } from './labels.ts';

const MESSAGES = {
  listed: text(
    'Public: anyone can find it on the home page and watch.',
    '公开对局：任何人都能在首页看到并观战。',
    '公開對局：任何人都能在首頁看到並觀戰。',
  ),
  claimable: text(
    'Stay connected: after 45 seconds away on your move, your opponent can claim the win.',
    '请保持在线：轮到你时离线超过 45 秒，对手可以申请获胜。',
    '請保持連線：輪到你時離線超過 45 秒，對手可以申請獲勝。',
  ),
};

/** What an invitation is to. */
export function Terms({ match }: { match: MatchView }): JSX.Element {
  const t = useText();
  const game = findGame(match.game);
  const screens = useScreens(game);
  return (
    <div class="terms">
      {game && <game.Icon />}
      <div>
        <p>
          <b>{gameLabel(t, match)}</b>
        </p>
        <p class="muted small">{screens && <screens.Summary options={match.options} />}</p>
        <p class="muted small">{termsLabel(t, match)}</p>
        {match.listed && <p class="muted small">{t(MESSAGES.listed)}</p>}
        {match.claimable && <p class="muted small">{t(MESSAGES.claimable)}</p>}
      </div>
    </div>
  );
}
