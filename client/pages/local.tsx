import type { JSX } from 'preact';
import type { GameListing } from '../games/screens.ts';
import { WORDS } from '../i18n/words.ts';
import { GameHeading } from '../parts/game-heading.tsx';
import { NotFound } from '../parts/not-found.tsx';
import { useShell } from '../shell/context.ts';
import { useScreens } from '../shell/use-module.ts';
import { Loading } from '../ui/loaded.tsx';

export function LocalPage({ game }: { game: GameListing }): JSX.Element {
  const { go } = useShell();
  const screens = useScreens(game);
  if (!game.local) return <NotFound />;
  return (
    <div class="wide stack">
      <GameHeading game={game} topic={WORDS.local} />
      {screens?.Local ? <screens.Local leave={() => go('./')} /> : <Loading />}
    </div>
  );
}
