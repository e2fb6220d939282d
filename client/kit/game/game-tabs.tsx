import type { JSX } from 'preact';
import type { GameListing } from './screens.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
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
  const t = useText();
  const [page = ''] = useShell().place.value.parts;
  return (
    <nav class="tabs" aria-label={t(WORDS.chooseGame)}>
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
