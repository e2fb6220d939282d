import type { JSX } from 'preact';
import type { GameListing } from './screens.ts';
import { GAMES_IN_A_ROW, GameSelect } from './game-select.tsx';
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
  const { place, go } = useShell();
  const [page = ''] = place.value.parts;
  const addressOf = (id: string): string => `${page}/${id}${query ? `?${query.toString()}` : ''}`;
  if (games.length > GAMES_IN_A_ROW)
    return <GameSelect games={games} current={current.id} onChoose={(id) => go(addressOf(id))} />;
  return (
    <nav class="tabs" aria-label={t('Choose a game')}>
      {games.map((game) => (
        <a key={game.id} href={addressOf(game.id)} aria-current={game === current ? 'page' : undefined}>
          {t(game.name)}
        </a>
      ))}
    </nav>
  );
}
