import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/shell.css';
import './styles/lists.css';
import './styles/figures.css';
import './styles/home.css';
import './styles/match.css';
import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { createDevice, DeviceContext } from './device/device.ts';
import { PlayerInbox } from './hall/inbox.ts';
import { News } from './hall/news.ts';
import { App } from './shell/app.tsx';
import { pageTitle, ShellContext } from './shell/context.ts';
import { ignoreStrayDoubleTaps } from './shell/double-taps.ts';
import { resumeSearchAfterReload } from './shell/resume-search.ts';
import { createRouter } from './shell/router.ts';
import { Session } from './shell/session.ts';
import { followSite } from './shell/site.ts';
import { keepUpUnderTranslation } from './shell/translation.ts';

const basePath = new URL(document.baseURI).pathname;
const device = createDevice(basePath);
const router = createRouter(basePath);
const session = new Session(device);
const site = followSite(session.client);
const inbox = new PlayerInbox(session.client);
resumeSearchAfterReload(inbox, device.tab);
const news = new News(session.client, inbox, router, device.tab);

effect(() => {
  const count = news.turnCount.value;
  document.title =
    (count > 0 ? `(${count}) ` : '') +
    (pageTitle.value === null ? site.value.name : `${pageTitle.value} · ${site.value.name}`);
});

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const prefersDark = signal(darkScheme.matches);
darkScheme.addEventListener('change', () => (prefersDark.value = darkScheme.matches));

effect(() => {
  const { theme, language } = device;
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme =
    theme.value === 'auto' ? (prefersDark.value ? 'dark' : 'light') : theme.value;
});

keepUpUnderTranslation(document.body);
ignoreStrayDoubleTaps();

render(
  <DeviceContext.Provider value={device}>
    <ShellContext.Provider value={{ ...router, session, site, inbox, news }}>
      <App />
    </ShellContext.Provider>
  </DeviceContext.Provider>,
  document.body.appendChild(document.createElement('div')),
);
