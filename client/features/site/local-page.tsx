import type { JSX } from 'preact';
import type { GameListing } from '../../kit/game/screens.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { Loading } from '../../kit/ui/loaded.tsx';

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
