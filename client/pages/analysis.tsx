import type { JSX } from 'preact';
import type { GameListing } from '../games/screens.ts';
import { WORDS } from '../i18n/words.ts';
import { GameHeading } from '../parts/game-heading.tsx';
import { NotFound } from '../parts/not-found.tsx';
import { useModule } from '../shell/use-module.ts';
import { Loading } from '../ui/loaded.tsx';

export function AnalysisPage({ game }: { game: GameListing }): JSX.Element {
  const Analysis = useModule(game.loadAnalysis, game);
  if (!game.loadAnalysis) return <NotFound />;
  return (
    <div class="stack">
      <GameHeading game={game} topic={WORDS.analysisBoard} />
      {Analysis ? <Analysis /> : <Loading />}
    </div>
  );
}
