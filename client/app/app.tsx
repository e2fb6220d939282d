import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { findPage } from '../../shared/protocol/pages.ts';
import { loadLanguage } from '../kit/i18n/languages.ts';
import { useDevice } from '../kit/device/device.ts';
import { findGame } from '../games/registry.ts';
import { MembersOnly } from '../features/members/members-only.tsx';
import { HomePage } from '../features/site/home-page.tsx';
import { NotFound } from '../kit/shell/not-found.tsx';
import { Seating } from '../features/tournaments/seating.tsx';
import { Lazy } from '../kit/ui/lazy.tsx';
import { Loading } from '../kit/ui/loaded.tsx';
import { useShell } from '../kit/shell/context.ts';
import { isOffline, needsServer } from '../kit/shell/offline.ts';
import { Header } from './header.tsx';
import { Overlays, TroubleNote } from './overlays.tsx';
import { SiteNotice } from '../features/site/site-notice.tsx';
import { useDownload, useModule } from '../kit/ui/use-module.ts';
import type { News } from '../features/inbox/news.ts';
import { FEATURES } from './features.ts';

const PAGES = new Map(FEATURES.flatMap(({ pages }) => Object.entries(pages ?? {})));
const GAME_PAGES = new Map(FEATURES.flatMap(({ gamePages }) => Object.entries(gamePages ?? {})));

const NOT_FOR_PUPILS = ['organise', 'groups', 'move', 'recover'];

const loadOfflinePage = async (): Promise<() => JSX.Element> =>
  (await import('../features/site/offline-page.tsx')).OfflinePage;

/** The home page is part of the first download. Every other page is loaded when it is first opened. */
function Route({ parts }: { parts: string[] }): JSX.Element {
  const { path = 'none', param = '' } = findPage(parts) ?? {};
  const { session } = useShell();
  const game = findGame(param);
  const load = session.isPupil && NOT_FOR_PUPILS.includes(path) ? undefined : PAGES.get(path);
  const loadForGame = game && GAME_PAGES.get(path);
  const Page = useModule(load, path);
  const GamePage = useModule(loadForGame, path);

  // A page that the server has filled stays through an outage. Any other would only wait.
  const isFilled = session.player.value !== null && (Page ?? GamePage) !== undefined;
  const isStranded = isOffline.value && needsServer(parts) && !isFilled;
  const OfflinePage = useModule(isStranded ? loadOfflinePage : undefined, isStranded);

  if (OfflinePage) return <OfflinePage />;
  if (path === '') return <HomePage />;
  if (Page) return <Page id={param} />;
  if (GamePage && game) return <GamePage game={game} />;
  return load || loadForGame ? <Loading /> : <NotFound />;
}

export function App({ news }: { news: News }): JSX.Element {
  const { parts } = useShell().place.value;
  const { language, question } = useDevice();
  const path = parts.join('/');
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);

  useDownload(() => loadLanguage(language.value), language.value);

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
      {news.pressing.value.length > 0 && (
        <Lazy
          load={async () => (await import('../features/inbox/running-clocks.tsx')).RunningClocks}
          props={{ duels: news.pressing.value }}
        />
      )}
      <Header />
      <main ref={main} tabIndex={-1} class={news.notices.value.length > 0 ? 'under-notices' : undefined}>
        <TroubleNote />
        <SiteNotice />
        <MembersOnly>
          <Route key={path} parts={parts} />
        </MembersOnly>
      </main>
      <Seating />
      <Overlays news={news} />
    </>
  );
}
