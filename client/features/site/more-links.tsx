import { BookOpen, Lock, Medal, Microscope, Smartphone, Trophy, Tv, User } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameListing } from '../../kit/game/screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Links } from './links.tsx';

/** The game's other pages. */
export function MoreLinks({ game }: { game: GameListing }): JSX.Element {
  const { id, extras, recordSorts, hasRace } = game;
  const { isPupil } = useShell().session;
  const links = [
    { shows: !game.hasNoHelp, href: `help/${id}`, Icon: BookOpen, label: t('How to play') },
    { shows: recordSorts, href: `solo/${id}`, Icon: User, label: t('Solo') },
    { shows: hasRace && !isPupil, href: 'organise?kind=secret', Icon: Lock, label: t('Crack my secret') },
    { shows: extras?.loadLocal, href: `local/${id}`, Icon: Smartphone, label: t('On one device') },
    { shows: extras?.loadAnalysis, href: `analysis/${id}`, Icon: Microscope, label: t('Analysis board') },
    { shows: true, href: 'wall', Icon: Tv, label: t('Watch') },
    { shows: true, href: `leaderboard/${id}`, Icon: Trophy, label: t('Leaderboard') },
    { shows: recordSorts, href: `records/${id}`, Icon: Medal, label: t('Records') },
  ];
  return (
    <div class="card link-grid">
      <Links links={links} />
    </div>
  );
}
