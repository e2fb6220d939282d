import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { QrCode } from '../../kit/ui/qr-code.tsx';
import { codeLabel } from './labels.ts';

/** The QR code, the site's address and the code. It scales with the font size. */
export function HowToEnter({ code }: { code: string }): JSX.Element {
  const url = useSiteUrl();
  return (
    <div class="how-to-enter">
      {url === undefined ? <div class="qr" /> : <QrCode url={`${url}join/${code}`} />}
      <div>
        <p class="muted">{t('Scan, or go to')}</p>
        <p class="entry-address" translate={false}>
          {url && `${url.replace(/^https?:\/\//, '')}join`}
        </p>
        <p class="muted">{t('and type the code')}</p>
        <p class="entry-code" translate={false}>
          {codeLabel(code)}
        </p>
      </div>
    </div>
  );
}
