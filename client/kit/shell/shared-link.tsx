import type { JSX } from 'preact';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { CopyButton, ShareButton } from '../ui/copy-button.tsx';
import { Loading } from '../ui/loaded.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { useSiteUrl } from './use-site-url.ts';

const LINK = text('Link', '链接', '連結');

/** A link for another device. */
export function SharedLink({ path }: { path: string }): JSX.Element {
  const t = useText();
  const site = useSiteUrl();
  if (site === undefined) return <Loading />;
  return (
    <div class="stack">
      <QrCode url={site + path} />
      <input
        class="input"
        readOnly
        aria-label={t(LINK)}
        value={site + path}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row fill">
        <CopyButton primary value={site + path} label={t(WORDS.copyLink)} />
        <ShareButton data={{ url: site + path }} />
      </div>
    </div>
  );
}
