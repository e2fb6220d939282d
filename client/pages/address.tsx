import type { JSX } from 'preact';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { useTitle } from '../shell/context.ts';
import { Loaded } from '../ui/loaded.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { useSite } from '../ui/use-site.ts';

const HEADING = text('Scan or type this to play', '扫码或输入网址，即可开玩', '掃碼或輸入網址，即可開玩');

/** For a projector: how a whole room gets here. */
export function AddressPage(): JSX.Element {
  const t = useText();
  useTitle(t(HEADING));
  return (
    <section class="card medium stack centred address">
      <h1>{t(HEADING)}</h1>
      <Loaded answer={useSite()}>
        {({ url }) => (
          <>
            <QrCode url={url} />
            <p class="figure">{url}</p>
          </>
        )}
      </Loaded>
    </section>
  );
}
