import { MonitorSmartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { Account } from '../../../shared/protocol/players.ts';
import { useDevice } from '../../kit/device/device.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { formatDate } from '../../kit/i18n/formats.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';
import { SharedLink } from '../../kit/shell/shared-link.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';

const MESSAGES = {
  title: text('My devices', '我的设备', '我的裝置'),
  unknown: text('Unknown device', '未知设备', '未知裝置'),
  current: text('This device', '本机', '本機'),
  seen: template(
    (date: string) => `Last here ${date}`,
    (date) => `最近使用：${date}`,
    (date) => `最近使用：${date}`,
  ),
  add: text('To play on another device too:', '想在另一台设备上也能玩：', '想在另一台裝置上也能玩：'),
  makeLink: text('Show a one-time link', '生成一次性链接', '產生一次性連結'),
  linkHow: text(
    'Open this link there. It works once, for 10 minutes. Whoever opens it becomes you, so show it to nobody else.',
    '在另一台设备上打开此链接。链接 10 分钟内有效，只能用一次。打开它的人就会成为你，请勿给别人看。',
    '在另一台裝置上開啟此連結。連結 10 分鐘內有效，只能用一次。開啟它的人就會成為你，請勿給別人看。',
  ),
  signOut: text('Sign out the others', '退出其他设备', '登出其他裝置'),
  signOutWarning: text(
    'Sign out every other device? Your recovery key and one-time links will stop working too, so make a new key afterwards.',
    '要退出所有其他设备吗？恢复密钥和一次性链接也会失效，之后请重新生成密钥。',
    '要登出所有其他裝置嗎？復原金鑰和一次性連結也會失效，之後請重新產生金鑰。',
  ),
};

export function Devices({
  account,
  onSignedOut,
}: {
  account: Account;
  onSignedOut: () => void;
}): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const { confirm } = useDevice();
  const { send, run, ask, error } = useRequest();
  const [offer, setOffer] = useState<{ code: string; expiresInMs: number } | null>(null);

  useEffect(() => {
    const timer = offer ? setTimeout(() => setOffer(null), offer.expiresInMs) : undefined;
    return () => clearTimeout(timer);
  }, [offer]);

  async function signOutOthers(): Promise<Refusal | null> {
    if (!(await confirm(t(MESSAGES.signOutWarning), t(MESSAGES.signOut)))) return null;
    return ask('player:sign-out', { others: true }, () => {
      setOffer(null);
      onSignedOut();
    });
  }

  return (
    <section class="card stack">
      <h2 class="heading">
        <MonitorSmartphone />
        {t(MESSAGES.title)}
      </h2>
      <ul class="list">
        {account.devices.map(({ label, seenAt, current }, index) => (
          <li key={index}>
            <span class="grow">{label || t(MESSAGES.unknown)}</span>
            {current ? (
              <span class="tag good">{t(MESSAGES.current)}</span>
            ) : (
              seenAt !== null && (
                <span class="muted small">{t(MESSAGES.seen, formatDate(seenAt, language))}</span>
              )
            )}
          </li>
        ))}
      </ul>
      {account.devices.length > 1 && (
        <button type="button" class="button danger" onClick={() => run(signOutOthers)}>
          {t(MESSAGES.signOut)}
        </button>
      )}
      <p class="muted">{t(MESSAGES.add)}</p>
      <button type="button" class="button" onClick={() => send('player:transfer', {}, setOffer)}>
        {t(MESSAGES.makeLink)}
      </button>
      {offer && (
        <p class="notice" role="status">
          {t(MESSAGES.linkHow)}
        </p>
      )}
      {/* After the #, the code reaches no server's or proxy's log. */}
      {offer && <SharedLink path={`move#${offer.code}`} />}
      <ErrorNote error={error} />
    </section>
  );
}
