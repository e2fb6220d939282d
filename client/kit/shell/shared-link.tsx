import type { JSX } from 'preact';
import { t } from '../i18n/text.ts';
import { CopyButton, ShareButton } from '../ui/copy-button.tsx';
import { Loading } from '../ui/loaded.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { useSiteUrl } from './use-site-url.ts';

/** A link for another device. */
export function SharedLink({ path, hasQrCode = true }: { path: string; hasQrCode?: boolean }): JSX.Element {
  const site = useSiteUrl();
  if (site === undefined) return <Loading />;
  return (
    <div class="stack">
      {hasQrCode && <QrCode url={site + path} />}
      <input
        class="input"
        readOnly
        aria-label={t('Link')}
        value={site + path}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row fill">
        <CopyButton primary value={site + path} label={t('Copy link')} />
        <ShareButton data={{ url: site + path }} />
      </div>
    </div>
  );
}
