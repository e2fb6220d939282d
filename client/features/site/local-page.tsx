import type { JSX } from 'preact';
import type { GameListing } from '../../kit/game/screens.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { useModule } from '../../kit/ui/use-module.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import { msg } from '../../kit/i18n/text.ts';

export function LocalPage({ game }: { game: GameListing }): JSX.Element {
  const { go } = useShell();
  const Local = useModule(game.extras?.loadLocal, game);
  if (!game.extras?.loadLocal) return <NotFound />;
  return (
    <div class="wide stack">
      <GameHeading game={game} topic={msg('On one device')} />
      {Local ? <Local leave={() => go('./')} /> : <Loading />}
    </div>
  );
}
