import type { JSX } from 'preact';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';

export function HelpLink({ game }: { game: string }): JSX.Element | null {
  return findGame(game)?.hasNoHelp ? null : (
    <a class="button quiet" href={`help/${game}`}>
      {t('How to play')}
    </a>
  );
}
