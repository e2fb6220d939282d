import { BookOpen, Bot, Microscope, Smartphone, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { Links } from './links.tsx';

function GameCard({ game, isFirst }: { game: GameListing; isFirst: boolean }): JSX.Element {
  const { id, extras } = game;
  const links = [
    { shows: extras?.loadLocal, href: `local/${id}`, Icon: Smartphone, label: t('On one device') },
    { shows: extras?.loadAnalysis, href: `analysis/${id}`, Icon: Microscope, label: t('Analysis board') },
    { shows: true, href: `help/${id}`, Icon: BookOpen, label: t('How to play') },
  ];
  return (
    <section class="card stack" aria-label={t(game.name)}>
      <h2 class="game-heading">
        <game.Icon />
        {t(game.name)}
      </h2>
      {extras?.loadPractice && (
        <a class={isFirst ? 'button primary' : 'button'} href={`practice/${id}`}>
          <Bot />
          {t('Practise against a bot')}
        </a>
      )}
      {!extras?.loadPractice && !extras?.loadLocal && (
        <p class="muted">{t('This game needs a connection.')}</p>
      )}
      <div class="link-grid">
        <Links links={links} />
      </div>
    </section>
  );
}

/** Stands in for the home page, and for any other that needs the server, while that cannot be reached. */
export function OfflinePage(): JSX.Element {
  const isHome = useShell().place.value.parts.length === 0;
  useTitle(null);
  return (
    <div class="medium stack">
      <div class="card stage stack">
        <h1 class="heading">
          <WifiOff />
          {t('The site cannot be reached')}
        </h1>
        <p>
          {t(
            isHome
              ? 'Your matches, the daily puzzle and the rankings will be back when the connection is. Meanwhile, you can play on this device.'
              : 'This page will open when the connection is back. Meanwhile, you can play on this device.',
          )}
        </p>
      </div>
      {GAMES.map((game, index) => (
        <GameCard key={game.id} game={game} isFirst={index === 0} />
      ))}
    </div>
  );
}
