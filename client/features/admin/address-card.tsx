import './address-card.css';
import type { JSX } from 'preact';
import { isLoopback } from '../../../shared/protocol/loopback.ts';
import { t } from '../../kit/i18n/text.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { FirewallHelp } from '../../kit/ui/firewall-help.tsx';
import { QrCode } from '../../kit/ui/qr-code.tsx';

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
