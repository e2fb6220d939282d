import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { findPage, type PagePath } from '../../shared/protocol/pages.ts';
import { useDevice } from '../device/device.ts';
import { findGame } from '../games/registry.ts';
import type { GameListing } from '../games/screens.ts';
import { HomePage } from '../pages/home/home.tsx';
import { NotFound } from '../parts/not-found.tsx';
import { Seating } from '../tournaments/seating.tsx';
import { Loading } from '../ui/loaded.tsx';
import { useShell } from './context.ts';
import { Header } from './header.tsx';
import { Overlays, TroubleNote } from './overlays.tsx';
import { SiteNotice } from './site-notice.tsx';
import { useModule } from './use-module.ts';

type GamePath = Extract<PagePath, `${string}/:game`>;
type Screens<Path extends PagePath, Props> = Record<Path, () => Promise<(props: Props) => JSX.Element>>;

/** The screen of each page in the table. All but the home page's are loaded when first opened. */
const SCREENS: Screens<Exclude<PagePath, GamePath | ''>, { id: string }> = {
  'm/:id': async () => (await import('../pages/match/match.tsx')).MatchPage,
  'm/:id/replay': async () => (await import('../pages/replay.tsx')).ReplayPage,
  join: async () => (await import('../tournaments/code-page.tsx')).CodePage,
  'join/:id': async () => (await import('../pages/join.tsx')).JoinPage,
  organise: async () => (await import('../tournaments/organise/organise.tsx')).OrganisePage,
  't/:id': async () => (await import('../tournaments/tournament-page.tsx')).TournamentPage,
  't/:id/screen': async () => (await import('../tournaments/projector.tsx')).ProjectorPage,
  'player/:id': async () => (await import('../pages/player.tsx')).PlayerPage,
  me: async () => (await import('../pages/me.tsx')).MePage,
  move: async () => (await import('../pages/move.tsx')).MovePage,
  wall: async () => (await import('../pages/wall.tsx')).WallPage,
  recover: async () => (await import('../pages/move.tsx')).MovePage,
  admin: async () => (await import('../pages/admin/admin.tsx')).AdminPage,
  address: async () => (await import('../pages/address.tsx')).AddressPage,
  daily: async () => (await import('../daily/daily-page.tsx')).DailyPage,
  about: async () => (await import('../pages/about.tsx')).AboutPage,
};

const GAME_SCREENS: Screens<GamePath, { game: GameListing }> = {
  'invite/:game': async () => (await import('../pages/invite.tsx')).InvitePage,
  'solo/:game': async () => (await import('../pages/solo.tsx')).SoloPage,
  'records/:game': async () => (await import('../pages/records.tsx')).RecordsPage,
  'leaderboard/:game': async () => (await import('../pages/leaderboard.tsx')).LeaderboardPage,
  'seasons/:game': async () => (await import('../pages/seasons.tsx')).SeasonsPage,
  'local/:game': async () => (await import('../pages/local.tsx')).LocalPage,
  'analysis/:game': async () => (await import('../pages/analysis.tsx')).AnalysisPage,
  'help/:game': async () => (await import('../pages/help.tsx')).HelpPage,
};

function Route({ parts }: { parts: string[] }): JSX.Element {
  const { path = 'none', param = '' } = findPage(parts) ?? {};
  const game = findGame(param);
  const load = new Map(Object.entries(SCREENS)).get(path);
  const loadForGame = game && new Map(Object.entries(GAME_SCREENS)).get(path);
  const Page = useModule(load, path);
  const GamePage = useModule(loadForGame, path);

  if (path === '') return <HomePage />;
  if (Page) return <Page id={param} />;
  if (GamePage && game) return <GamePage game={game} />;
  return load || loadForGame ? <Loading /> : <NotFound />;
}

export function App(): JSX.Element {
  const { parts } = useShell().place.value;
  const { question } = useDevice();
  const path = parts.join('/');
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);

  // A question is about the page that asked it.
  useLayoutEffect(() => () => question.peek()?.answer(false), [path]);

  // A new page starts at its top, for eyes and screen readers alike.
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <TroubleNote />
        <SiteNotice />
        <Route key={path} parts={parts} />
      </main>
      <Seating />
      <Overlays />
    </>
  );
}
