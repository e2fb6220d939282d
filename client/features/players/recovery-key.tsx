import './players.css';
import { KeyRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { useDevice } from '../../kit/device/device.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { useShell } from '../../kit/shell/context.ts';
import { CopyButton } from '../../kit/ui/copy-button.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';

const MESSAGES = {
  title: text('Recovery key', '恢复密钥', '復原金鑰'),
  why: text(
    'Your rating and matches go with this browser’s data. A key brings them back, on any device.',
    '浏览器数据一旦丢失，等级分和对局也会丢失。有了密钥，就能在任何设备上找回。',
    '瀏覽器資料一旦遺失，等級分和對局也會遺失。有了金鑰，就能在任何裝置上找回。',
  ),
  held: text(
    'You have a key. It cannot be shown again, so if it is lost, or someone has seen it, replace it.',
    '你已有密钥。密钥无法再次显示；如果丢失或被别人看到，请更换。',
    '你已有金鑰。金鑰無法再次顯示；如果遺失或被別人看到，請更換。',
  ),
  make: text('Make a recovery key', '生成恢复密钥', '產生復原金鑰'),
  replace: text('Replace my key', '更换密钥', '更換金鑰'),
  replaceWarning: text(
    'Make a new key? The old one will stop working.',
    '要生成新密钥吗？旧密钥将失效。',
    '要產生新金鑰嗎？舊金鑰將失效。',
  ),
  later: text('Not now', '以后再说', '以後再說'),
  keep: text(
    'Keep it somewhere safe now: it is shown only once. Whoever has it can become you.',
    '请马上妥善保存，密钥只显示这一次。拿到它的人就能成为你。',
    '請馬上妥善保存，金鑰只顯示這一次。拿到它的人就能成為你。',
  ),
  where: template(
    (url: string) => `To come back, enter it at ${url}`,
    (url) => `找回时请在此输入：${url}`,
    (url) => `找回時請在此輸入：${url}`,
  ),
  copy: text('Copy', '复制', '複製'),
  download: text('Download', '下载', '下載'),
  print: text('Print', '打印', '列印'),
  done: text('I have saved it', '我已保存', '我已儲存'),
};

function download(lines: readonly string[]): void {
  // The mark and the line ends are for Notepad.
  const href = URL.createObjectURL(new Blob([`\ufeff${lines.join('\r\n')}\r\n`], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: 'duelhall-recovery-key.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function KeySheet({ value, onDone }: { value: string; onDone: () => void }): JSX.Element {
  const t = useText();
  const { session, site } = useShell();
  const owner = `${site.value.name} · ${session.player.value?.name ?? ''}`;
  const where = t(MESSAGES.where, `${useSiteUrl() ?? document.baseURI}recover`);

  useEffect(() => {
    document.body.classList.add('prints-key');
    return () => document.body.classList.remove('prints-key');
  }, []);

  return (
    <>
      <p class="notice warning" role="status">
        {t(MESSAGES.keep)}
      </p>
      <div class="key-sheet">
        <p translate={false}>{owner}</p>
        <p class="recovery-key" translate={false}>
          {value.match(/\w+-?/g)?.map((group, index) => (
            <span key={index}>{group}</span>
          ))}
        </p>
        <p class="small">{where}</p>
      </div>
      <div class="even">
        <CopyButton value={value} label={t(MESSAGES.copy)} />
        <button
          type="button"
          class="button"
          onClick={() => download([t(MESSAGES.title), owner, '', value, '', where])}
        >
          {t(MESSAGES.download)}
        </button>
        <button type="button" class="button" onClick={() => print()}>
          {t(MESSAGES.print)}
        </button>
      </div>
      <button type="button" class="button outline" onClick={onDone}>
        {t(MESSAGES.done)}
      </button>
    </>
  );
}

interface Props {
  hasKey: boolean;
  onMade?: () => void;
  /** Given where the card is an offer, which can be put away. */
  onClose?: () => void;
}

export function RecoveryKey({ hasKey, onMade, onClose }: Props): JSX.Element {
  const t = useText();
  const { confirm } = useDevice();
  const { run, ask, error } = useRequest();
  const [key, setKey] = useState<string | null>(null);

  async function make(): Promise<Refusal | null> {
    if (hasKey && !(await confirm(t(MESSAGES.replaceWarning), t(MESSAGES.replace)))) return null;
    return ask('player:recovery', {}, (made) => {
      setKey(made.key);
      onMade?.();
    });
  }

  return (
    <section class="card stack">
      <h2 class="heading">
        <KeyRound />
        {t(MESSAGES.title)}
      </h2>
      {key === null ? (
        <>
          <p class="muted">{t(hasKey ? MESSAGES.held : MESSAGES.why)}</p>
          <div class="row fill">
            <button
              type="button"
              class={hasKey || onClose ? 'button' : 'button primary'}
              onClick={() => run(make)}
            >
              {t(hasKey ? MESSAGES.replace : MESSAGES.make)}
            </button>
            {onClose && (
              <button type="button" class="button quiet" onClick={onClose}>
                {t(MESSAGES.later)}
              </button>
            )}
          </div>
        </>
      ) : (
        <KeySheet value={key} onDone={onClose ?? (() => setKey(null))} />
      )}
      <ErrorNote error={error} />
    </section>
  );
}
