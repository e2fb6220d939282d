import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';

const LABEL = text('QR code of the link', '链接的二维码', '連結的 QR 碼');

export function QrCode({ url }: { url: string }): JSX.Element {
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
      aria-label={t(LABEL)}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
