import type { JSX } from 'preact';
import type { GameListing } from '../../kit/game/screens.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { useScreens } from '../../kit/game/use-screens.ts';
import { Loading } from '../../kit/ui/loaded.tsx';

const PLAY = text('Play', '去玩', '去玩');

export function HelpPage({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const screens = useScreens(game);
  return (
    <article class="card medium stack">
      <GameHeading game={game} topic={WORDS.help} />
      {screens ? <screens.Help /> : <Loading />}
      <a class="button primary" href={`?game=${game.id}`}>
        {t(PLAY)}
      </a>
    </article>
  );
}
