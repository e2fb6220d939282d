import type { JSX } from 'preact';
import type { MatchView } from '../../shared/protocol/views.ts';
import { findGame } from '../games/registry.ts';
import { useText } from '../i18n/use-text.ts';
import { useScreens } from '../shell/use-module.ts';
import { gameLabel, termsLabel } from './labels.ts';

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
      </div>
    </div>
  );
}
