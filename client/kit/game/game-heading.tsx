import type { JSX } from 'preact';
import type { GameListing } from './screens.ts';
import type { Translations } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { useTitle } from '../shell/context.ts';

/** The heading and title of a page about one game. */
export function GameHeading({ game, topic }: { game: GameListing; topic: Translations }): JSX.Element {
  const t = useText();
  const title = `${t(game.name)} · ${t(topic)}`;
  useTitle(title);
  return (
    <h1 class="game-heading">
      <game.Icon />
      {title}
    </h1>
  );
}
