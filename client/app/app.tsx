import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { findPage, type PagePath } from '../../shared/protocol/pages.ts';
import { useDevice } from '../kit/device/device.ts';
import { findGame } from '../games/registry.ts';
import type { GameListing } from '../kit/game/screens.ts';
import { HomePage } from '../features/site/home-page.tsx';
import { NotFound } from '../kit/shell/not-found.tsx';
import { Seating } from '../features/tournaments/seating.tsx';
import { Loading } from '../kit/ui/loaded.tsx';
import { useShell } from '../kit/shell/context.ts';
import { Header } from './header.tsx';
import { Overlays, TroubleNote } from './overlays.tsx';
import { SiteNotice } from '../features/site/site-notice.tsx';
import { useModule } from '../kit/ui/use-module.ts';

type GamePath = Extract<PagePath, `${string}/:game`>;
type Screens<Path extends PagePath, Props> = Record<Path, () => Promise<(props: Props) => JSX.Element>>;

/** The screen of each page in the table. All but the home page's are loaded when first opened. */
const SCREENS: Screens<Exclude<PagePath, GamePath | ''>, { id: string }> = {
  'm/:id': async () => (await import('../features/matches/match-page.tsx')).MatchPage,
  'm/:id/replay': async () => (await import('../features/matches/replay-page.tsx')).ReplayPage,
  join: async () => (await import('../features/matchmaking/code-page.tsx')).CodePage,
  'join/:id': async () => (await import('../features/matchmaking/join-page.tsx')).JoinPage,
  organise: async () => (await import('../features/tournaments/organise/organise-page.tsx')).OrganisePage,
  't/:id': async () => (await import('../features/tournaments/tournament-page.tsx')).TournamentPage,
  't/:id/screen': async () => (await import('../features/tournaments/projector-page.tsx')).ProjectorPage,
  'player/:id': async () => (await import('../features/rankings/player-page.tsx')).PlayerPage,
  me: async () => (await import('../features/players/me-page.tsx')).MePage,
  move: async () => (await import('../features/players/move-page.tsx')).MovePage,
  wall: async () => (await import('../features/lobby/wall-page.tsx')).WallPage,
  recover: async () => (await import('../features/players/move-page.tsx')).MovePage,
  admin: async () => (await import('../features/admin/admin-page.tsx')).AdminPage,
  address: async () => (await import('../features/site/address-page.tsx')).AddressPage,
  daily: async () => (await import('../features/daily/daily-page.tsx')).DailyPage,
  about: async () => (await import('../features/site/about-page.tsx')).AboutPage,
};

const GAME_SCREENS: Screens<GamePath, { game: GameListing }> = {
  'invite/:game': async () => (await import('../features/matchmaking/invite-page.tsx')).InvitePage,
  'solo/:game': async () => (await import('../features/rankings/solo-page.tsx')).SoloPage,
  'records/:game': async () => (await import('../features/rankings/records-page.tsx')).RecordsPage,
  'leaderboard/:game': async () =>
    (await import('../features/rankings/leaderboard-page.tsx')).LeaderboardPage,
  'seasons/:game': async () => (await import('../features/rankings/seasons-page.tsx')).SeasonsPage,
  'local/:game': async () => (await import('../features/site/local-page.tsx')).LocalPage,
  'analysis/:game': async () => (await import('../features/bots/analysis-page.tsx')).AnalysisPage,
  'help/:game': async () => (await import('../features/site/help-page.tsx')).HelpPage,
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
