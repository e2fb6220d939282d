import type { JSX } from 'preact';
import type { GameListing } from '../games/screens.ts';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { GameHeading } from '../parts/game-heading.tsx';
import { useScreens } from '../shell/use-module.ts';
import { Loading } from '../ui/loaded.tsx';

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
