import type { JSX } from 'preact';
import type { GameListing } from './screens.ts';
import { t } from '../i18n/text.ts';
import { useShell } from '../shell/context.ts';

/** Links to the same page for other games. */
export function GameTabs({
  games,
  current,
  query,
}: {
  games: readonly GameListing[];
  current: GameListing;
  /** Kept from one game's page to the next. */
  query?: URLSearchParams;
}): JSX.Element {
  const [page = ''] = useShell().place.value.parts;
  return (
    <nav class="tabs" aria-label={t('Choose a game')}>
      {games.map((game) => (
        <a
          key={game.id}
          href={`${page}/${game.id}${query ? `?${query.toString()}` : ''}`}
          aria-current={game === current ? 'page' : undefined}
        >
          {t(game.name)}
        </a>
      ))}
    </nav>
  );
}
