import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/i18n/text.ts';
import { useSiteUrls } from '../../kit/shell/use-site-url.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { FirewallHelp, isOwnComputer } from '../../kit/ui/firewall-help.tsx';
import { Loading } from '../../kit/ui/loaded.tsx';
import { QrCode } from '../../kit/ui/qr-code.tsx';
import { useAccount } from '../players/use-account.ts';

/** The download opens this page for its user, who expects to be the admin. */
function LostAdmin(): JSX.Element | null {
  const { account } = useAccount();
  if (!account || account.admin) return null;
  return (
    <p class="notice warning">
      {t('This browser is not signed in as the site’s admin.')}{' '}
      {t('With the download, double-click “sign-in-again” in its folder.')}
    </p>
  );
}

/** For a projector: how a whole room gets here. */
export function AddressPage(): JSX.Element {
  useTitle(t('Scan or type this to play'));
  const urls = useSiteUrls();
  const [chosen, choose] = useState<string>();
  const url = chosen ?? urls[0];
  const isFromDownload = useShell().place.value.query.get('from') === 'download';
  return (
    <section class="card medium stack centred address">
      <h1>{t('Scan or type this to play')}</h1>
      {isFromDownload && <LostAdmin />}
      {url === undefined ? (
        <Loading />
      ) : (
        <>
          <QrCode url={url} />
          <p class="figure" translate={false} key={url}>
            {url}
          </p>
        </>
      )}
      {urls.length > 1 && (
        <>
          <p>{t('This computer is on several networks. If phones cannot open that address, try:')}</p>
          <div class="row fill">
            {urls.map((each) => (
              <button
                key={each}
                class="button outline"
                aria-pressed={each === url}
                onClick={() => choose(each)}
              >
                {new URL(each).hostname}
              </button>
            ))}
          </div>
        </>
      )}
      {isFromDownload && (
        <a class="button" href="./">
          {t('Home')}
        </a>
      )}
      {url !== undefined && isOwnComputer() && <FirewallHelp url={url} />}
    </section>
  );
}
