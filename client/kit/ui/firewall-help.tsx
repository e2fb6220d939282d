// For the browser on the computer that serves the site, whose user has to get the room connected.
import './firewall-help.css';
import type { JSX } from 'preact';
import { isLoopback } from '../../../shared/protocol/loopback.ts';
import { t } from '../i18n/text.ts';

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
