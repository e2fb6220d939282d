import type { JSX } from 'preact';
import type { GameListing } from './screens.ts';
import { t, type Message } from '../i18n/text.ts';
import { useTitle } from '../shell/context.ts';

/** The heading and title of a page about one game. */
export function GameHeading({ game, topic }: { game: GameListing; topic: Message }): JSX.Element {
  const title = `${t(game.name)} · ${t(topic)}`;
  useTitle(title);
  return (
    <h1 class="game-heading">
      <game.Icon />
      {title}
    </h1>
  );
}
