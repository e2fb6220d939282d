import type { JSX } from 'preact';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { QrCode } from '../../kit/ui/qr-code.tsx';
import { codeLabel } from './labels.ts';

const MESSAGES = {
  goTo: text('Scan, or go to', '扫码，或打开', '掃碼，或開啟'),
  type: text('and type the code', '并输入加入码', '並輸入加入碼'),
};

/** The QR code, the site's address and the code. It scales with the font size. */
export function HowToEnter({ code }: { code: string }): JSX.Element {
  const t = useText();
  const url = useSiteUrl();
  return (
    <div class="how-to-enter">
      {url === undefined ? <div class="qr" /> : <QrCode url={`${url}join/${code}`} />}
      <div>
        <p class="muted">{t(MESSAGES.goTo)}</p>
        <p class="entry-address" translate={false}>
          {url && `${url.replace(/^https?:\/\//, '')}join`}
        </p>
        <p class="muted">{t(MESSAGES.type)}</p>
        <p class="entry-code" translate={false}>
          {codeLabel(code)}
        </p>
      </div>
    </div>
  );
}
