import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { findGame } from '../games/registry.ts';
import type { GameListing } from '../games/screens.ts';
import { HomePage } from '../pages/home/home.tsx';
import { NotFound } from '../parts/not-found.tsx';
import { Loading } from '../ui/loaded.tsx';
import { useShell } from './context.ts';
import { Header } from './header.tsx';
import { Overlays, TroubleNote } from './overlays.tsx';
import { useModule } from './use-module.ts';

type Pages<Props> = Record<string, () => Promise<(props: Props) => JSX.Element>>;

/** By the shape of their address, with `*` for its second part. Each is loaded when first opened. */
const PAGES: Pages<{ id: string }> = {
  'm/*': async () => (await import('../pages/match/match.tsx')).MatchPage,
  'm/*/replay': async () => (await import('../pages/replay.tsx')).ReplayPage,
  'join/*': async () => (await import('../pages/join.tsx')).JoinPage,
  'player/*': async () => (await import('../pages/player.tsx')).PlayerPage,
  me: async () => (await import('../pages/me.tsx')).MePage,
  move: async () => (await import('../pages/move.tsx')).MovePage,
  address: async () => (await import('../pages/address.tsx')).AddressPage,
  about: async () => (await import('../pages/about.tsx')).AboutPage,
};

const GAME_PAGES: Pages<{ game: GameListing }> = {
  'invite/*': async () => (await import('../pages/invite.tsx')).InvitePage,
  'solo/*': async () => (await import('../pages/solo.tsx')).SoloPage,
  'records/*': async () => (await import('../pages/records.tsx')).RecordsPage,
  'leaderboard/*': async () => (await import('../pages/leaderboard.tsx')).LeaderboardPage,
  'local/*': async () => (await import('../pages/local.tsx')).LocalPage,
  'help/*': async () => (await import('../pages/help.tsx')).HelpPage,
};

function Route({ parts }: { parts: string[] }): JSX.Element {
  const shape = parts.map((part, index) => (index === 1 ? '*' : part)).join('/');
  const id = parts[1] ?? '';
  const game = findGame(id);
  const load = new Map(Object.entries(PAGES)).get(shape);
  const loadForGame = game && new Map(Object.entries(GAME_PAGES)).get(shape);
  const Page = useModule(load, shape);
  const GamePage = useModule(loadForGame, shape);

  if (parts.length === 0) return <HomePage />;
  if (Page) return <Page id={id} />;
  if (GamePage && game) return <GamePage game={game} />;
  return load || loadForGame ? <Loading /> : <NotFound />;
}

export function App(): JSX.Element {
  const { parts } = useShell().place.value;
  const path = parts.join('/');
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);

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
        <Route key={path} parts={parts} />
      </main>
      <Overlays />
    </>
  );
}
