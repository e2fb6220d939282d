import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { CopyButton, ShareButton } from '../ui/copy-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useApi } from '../ui/use-api.ts';

const MESSAGES = {
  qr: text('QR code of the link', '链接的二维码', '連結的 QR 碼'),
  link: text('Link', '链接', '連結'),
};

function QrCode({ url }: { url: string }): JSX.Element {
  const t = useText();
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t(MESSAGES.qr)}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

/** A link for another device. The server says where it starts, since `localhost` would be of no use there. */
export function SharedLink({ path }: { path: string }): JSX.Element {
  const t = useText();
  return (
    <Loaded answer={useApi<{ url: string }>('site')}>
      {({ url: site }) => (
        <div class="stack">
          <QrCode url={site + path} />
          <input
            class="input"
            readOnly
            aria-label={t(MESSAGES.link)}
            value={site + path}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="row fill">
            <CopyButton primary value={site + path} label={t(WORDS.copyLink)} />
            <ShareButton data={{ url: site + path }} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
