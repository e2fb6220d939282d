import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { gameLabel, termsLabel } from './labels.ts';

/** What an invitation is to. */
export function Terms({ match }: { match: MatchView }): JSX.Element {
  const game = findGame(match.game);
  const screens = useScreens(game);
  return (
    <div class="terms">
      {game && <game.Icon />}
      <div>
        <p>
          <b>{gameLabel(match)}</b>
        </p>
        <p class="muted small">
          {screens?.extras?.Summary && <screens.extras.Summary options={match.options} />}
        </p>
        <p class="muted small">{termsLabel(match)}</p>
        {match.listed && (
          <p class="muted small">{t('Public: anyone can find it on the home page and watch.')}</p>
        )}
        {match.claimable && (
          <p class="muted small">
            {t('Stay connected: after 45 seconds away on your move, your opponent can claim the win.')}
          </p>
        )}
      </div>
    </div>
  );
}
