// For the browser on the computer that serves the site, whose user has to get the room connected.
import './own-computer.css';
import type { JSX } from 'preact';
import { isLoopback } from '../../../shared/protocol/loopback.ts';
import { t } from '../../kit/i18n/text.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { QrCode } from '../../kit/ui/qr-code.tsx';

export const isOwnComputer = (): boolean => isLoopback(location.hostname);

/** What may keep other devices from `url`. */
export function FirewallHelp({ url }: { url: string }): JSX.Element {
  if (isLoopback(new URL(url).hostname))
    return (
      <p class="notice warning">
        {t(
          'No address was found that other devices can open. Check that this computer is on their network, and reload this page.',
        )}{' '}
        {t('With Docker, open the site by this computer’s network address, or set PUBLIC_URL.')}
      </p>
    );
  return (
    <div class="firewall-help">
      <p>
        {t(
          'If this computer asks whether Node.js may accept connections, allow it, on both private and public networks.',
        )}
      </p>
      <details>
        <summary>{t('Other devices cannot open it?')}</summary>
        <ul>
          <li>{t('They must be on the same Wi-Fi or network as this computer.')}</li>
          <li>
            {t(
              'On Windows, search the Start menu for “Allow an app through Windows Firewall”, and tick every box of Node.js. That may take an administrator’s password.',
            )}
          </li>
          <li>{t('On a Mac, allow “node” under System Settings, Network, Firewall, Options.')}</li>
          <li>{t('Some schools’ Wi-Fi keeps devices apart. Use a hotspot or a router of your own.')}</li>
        </ul>
      </details>
    </div>
  );
}

export function AddressCard(): JSX.Element | null {
  const url = useSiteUrl();
  if (url === undefined) return null;
  return (
    <section class="card stack">
      <h2>{t('Scan or type this to play')}</h2>
      {!isLoopback(new URL(url).hostname) && (
        <div class="own-address">
          <QrCode url={url} />
          <div class="stack">
            <p class="figure" translate={false}>
              {url}
            </p>
            <div class="row">
              <a class="button primary" href="address">
                {t('Show on the projector')}
              </a>
              <a class="button outline" href="groups">
                {t('Start a class or club')}
              </a>
            </div>
          </div>
        </div>
      )}
      <FirewallHelp url={url} />
    </section>
  );
}
