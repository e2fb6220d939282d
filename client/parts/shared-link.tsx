import type { JSX } from 'preact';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { CopyButton, ShareButton } from '../ui/copy-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { useApi } from '../ui/use-api.ts';

const LINK = text('Link', '链接', '連結');

/** A link for another device. The server says where it starts, since `localhost` would be of no use there. */
export function SharedLink({ path }: { path: string }): JSX.Element {
  const t = useText();
  return (
    <Loaded answer={useApi('site', {})}>
      {({ url: site }) => (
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
      )}
    </Loaded>
  );
}
