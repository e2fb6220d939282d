import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { createDevice, DeviceContext } from '../kit/device/device.ts';
import { loadLanguage } from '../kit/i18n/languages.ts';
import { openStorage, storagePrefix } from '../kit/device/storage.ts';
import { followLook } from './look.ts';
import { pass } from '../kit/device/pass.ts';
import { PlayerInbox } from '../kit/shell/inbox.ts';
import { News } from '../features/inbox/news.ts';
import { startPush } from '../features/push/start.ts';
import { App } from './app.tsx';
import { ClientContext, pageTitle, ShellContext } from '../kit/shell/context.ts';
import { ignoreStrayDoubleTaps } from './double-taps.ts';
import { resumeSearchAfterReload } from '../features/matchmaking/resume-search.ts';
import { createRouter } from '../kit/shell/router.ts';
import { Session } from '../kit/shell/session.ts';
import { followSite } from '../kit/shell/site.ts';
import type { MatchView } from '../../shared/protocol/matches.ts';
import { keepUpUnderTranslation } from './translation.ts';
import { followDeploys, keepForOffline } from './updates.ts';
import { noticeOffline } from '../kit/shell/offline.ts';
import { showTurnsOnIcon } from '../features/inbox/badge.ts';
import { FEATURES } from './features.ts';

export function startSite(): void {
  const basePath = new URL(document.baseURI).pathname;
  const prefix = storagePrefix(basePath);
  const device = createDevice(openStorage('localStorage', prefix), openStorage('sessionStorage', prefix));
  const router = createRouter(basePath, device.sitting.id);
  const session = new Session(device);
  pass.code.value = device.tab.get('code') ?? undefined;
  effect(() => device.tab.set('code', pass.code.value ?? null));
  const site = followSite(session.client);
  const inbox = new PlayerInbox(session.client);
  resumeSearchAfterReload(inbox, device.tab);
  startPush(session, device);
  const shownMatch = signal<MatchView | null>(null);
  const news = new News(session.client, inbox, shownMatch, router, device);

  effect(() => {
    const count = news.turnCount.value;
    document.title =
      (count > 0 ? `(${count}) ` : '') +
      (pageTitle.value === null ? site.value.name : `${pageTitle.value} · ${site.value.name}`);
  });

  followLook(device);
  followDeploys(session, router, device);
  keepForOffline(session);
  noticeOffline(session);
  showTurnsOnIcon(inbox);
  keepUpUnderTranslation(document.body);
  ignoreStrayDoubleTaps();

  function show(): void {
    render(
      <DeviceContext.Provider value={device}>
        <ShellContext.Provider value={{ ...router, session, site, inbox, shownMatch, features: FEATURES }}>
          <ClientContext.Provider value={session.client}>
            <App news={news} />
          </ClientContext.Provider>
        </ShellContext.Provider>
      </DeviceContext.Provider>,
      document.body.appendChild(document.createElement('div')),
    );
  }

  // In a task of its own, so that a connection that is already open signs in while the page is laid out.
  const showSoon = (): unknown => setTimeout(show);
  // Without its catalogue the page starts in English, and App tries again.
  loadLanguage(device.language.peek()).then(showSoon, showSoon);
}
