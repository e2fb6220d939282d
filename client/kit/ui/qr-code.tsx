import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../i18n/text.ts';

export function QrCode({ url }: { url: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('QR code of the link')}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
