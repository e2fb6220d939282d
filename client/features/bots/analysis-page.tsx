import type { JSX } from 'preact';
import type { GameListing } from '../../kit/game/screens.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { useModule } from '../../kit/ui/use-module.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import { msg } from '../../kit/i18n/text.ts';

export function AnalysisPage({ game }: { game: GameListing }): JSX.Element {
  const Analysis = useModule(game.extras?.loadAnalysis, game);
  if (!game.extras?.loadAnalysis) return <NotFound />;
  return (
    <div class="stack">
      <GameHeading game={game} topic={msg('Analysis board')} />
      {Analysis ? <Analysis /> : <Loading />}
    </div>
  );
}
