import type { JSX } from 'preact';
import type { GameListing } from '../../kit/game/screens.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { useScreens } from '../../kit/game/use-screens.ts';
import { Loading } from '../../kit/ui/loaded.tsx';

export function HelpPage({ game }: { game: GameListing }): JSX.Element {
  const screens = useScreens(game);
  return (
    <article class="card medium stack">
      <GameHeading game={game} topic={msg('How to play')} />
      {screens ? screens.extras?.Help && <screens.extras.Help /> : <Loading />}
      <a class="button primary" href={`?game=${game.id}`}>
        {t('Play', { context: 'after the rules' })}
      </a>
    </article>
  );
}
