import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useSiteUrls } from '../../kit/shell/use-site-url.ts';
import { useTitle } from '../../kit/shell/context.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import { QrCode } from '../../kit/ui/qr-code.tsx';

const HEADING = text('Scan or type this to play', '扫码或输入网址，即可开玩', '掃碼或輸入網址，即可開玩');
const OTHERS = text(
  'This computer is on several networks. If phones cannot open that address, try:',
  '这台电脑连着多个网络。如果手机打不开上面的网址，请试试：',
  '這台電腦連著多個網路。如果手機打不開上面的網址，請試試：',
);

/** For a projector: how a whole room gets here. */
export function AddressPage(): JSX.Element {
  const t = useText();
  useTitle(t(HEADING));
  const urls = useSiteUrls();
  const [chosen, choose] = useState<string>();
  const url = chosen ?? urls[0];
  return (
    <section class="card medium stack centred address">
      <h1>{t(HEADING)}</h1>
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
          <p>{t(OTHERS)}</p>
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
    </section>
  );
}
