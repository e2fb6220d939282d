import { signal } from '@preact/signals';
import { render } from 'preact';
import { preferredLanguage } from '../../shared/i18n/languages.ts';
import { EmbeddedMatch } from '../features/matches/embedded-match.tsx';
import { createDevice, DeviceContext } from '../kit/device/device.ts';
import type { BrowserStorage } from '../kit/device/storage.ts';
import { LANGUAGES, loadLanguage } from '../kit/i18n/languages.ts';
import { ClientContext } from '../kit/shell/context.ts';
import { Client } from '../sdk/client.ts';
import { followLook } from './look.ts';
import { keepUpUnderTranslation } from './translation.ts';

const NO_STORAGE: BrowserStorage = { lasting: false, get: () => null, set: () => undefined };

/** One match, for another page to frame. It has no session and no storage, so it cannot know whose browser this is. */
export function startEmbed(id: string): void {
  const query = new URLSearchParams(location.search);
  const theme = query.get('theme');
  const device = createDevice(NO_STORAGE, NO_STORAGE);
  device.muted.value = true;
  device.language.value = preferredLanguage(LANGUAGES, [query.get('lang') ?? '', ...navigator.languages]);
  if (theme === 'light' || theme === 'dark') device.theme.value = theme;
  followLook(device);
  keepUpUnderTranslation(document.body);

  const link = signal<'open' | 'cut' | 'refused'>('open');
  function connect(): Client {
    const opened = new Client({ url: document.baseURI, anonymous: true });
    opened.on('welcome', () => (link.value = 'open'));
    opened.on('reconnecting', () => (link.value = 'cut'));
    opened.on('refused', ({ retryAfterMs }) => {
      link.value = retryAfterMs === undefined ? 'refused' : 'cut';
      if (retryAfterMs !== undefined) setTimeout(() => (client.value = connect()), retryAfterMs);
    });
    return opened;
  }
  const client = signal(connect());

  const show = (): void =>
    render(
      <DeviceContext.Provider value={device}>
        <ClientContext.Provider value={client}>
          <EmbeddedMatch id={id} link={link} />
        </ClientContext.Provider>
      </DeviceContext.Provider>,
      document.body.appendChild(document.createElement('div')),
    );
  loadLanguage(device.language.peek()).then(show, show);
}
