import './players.css';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { meantHash } from '../../../shared/protocol/links.ts';
import { findKey } from '../../../shared/protocol/recovery-key.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useAccount } from './use-account.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';

const MESSAGES = {
  title: text('Bring your player to this device', '把你的玩家转到这台设备', '把你的玩家轉到這台裝置'),
  replaces: template(
    (name: string) => `This browser will forget “${name}”, who plays here now.`,
    (name) => `这个浏览器将忘记当前的玩家“${name}”。`,
    (name) => `這個瀏覽器將忘記目前的玩家「${name}」。`,
  ),
  onlyHere: text(
    'That player is on no other device and has no recovery key, so they would be lost for good.',
    '该玩家没有其他设备，也没有恢复密钥，之后将无法找回。',
    '該玩家沒有其他裝置，也沒有復原金鑰，之後將無法找回。',
  ),
  keyFirst: text('Make them a key first', '先为其生成密钥', '先為其產生金鑰'),
  go: text('Continue as that player', '以该玩家身份继续', '以該玩家身分繼續'),
  spent: text(
    'This link has expired or has been used. Make a new one on your other device, or ask the admin who sent it.',
    '链接已过期或已被使用。请在另一台设备上重新生成，或联系发给你的管理员。',
    '連結已過期或已被使用。請在另一台裝置上重新產生，或聯絡傳給你的管理員。',
  ),
  key: text('Recovery key', '恢复密钥', '復原金鑰'),
  slip: text(
    'A character is wrong or missing. A key has 24 letters and digits, and never 0, 1, I, L or O.',
    '有字符输错或遗漏。密钥共 24 位字母和数字，不含 0、1、I、L、O。',
    '有字元輸錯或遺漏。金鑰共 24 位字母和數字，不含 0、1、I、L、O。',
  ),
  unknownKey: text(
    'No player here has that key. It may have been replaced, or be for another site.',
    '本站没有玩家使用这个密钥。它可能已被更换，或属于别的站点。',
    '本站沒有玩家使用這個金鑰。它可能已被更換，或屬於別的網站。',
  ),
  tooMany: template(
    (minutes: number) => `Too many tries have come from your network. Try again in ${minutes} min.`,
    (minutes) => `你所在的网络尝试次数过多，请 ${minutes} 分钟后再试。`,
    (minutes) => `你所在的網路嘗試次數過多，請 ${minutes} 分鐘後再試。`,
  ),
  noKey: text(
    'No key? On a device where you still play, tap your name and show a one-time link. Or ask an admin of this site for a recovery link.',
    '没有密钥？在仍能使用的设备上点你的名字，生成一次性链接；或请本站管理员为你生成恢复链接。',
    '沒有金鑰？在仍能使用的裝置上點你的名字，產生一次性連結；或請本站管理員為你產生復原連結。',
  ),
};

function FormerPlayer(): JSX.Element | null {
  const t = useText();
  const { player, named } = useShell().session;
  const { account } = useAccount();
  const wouldBeLost = account?.hasSomethingToLose && !account.hasKey && account.devices.length === 1;
  // A guest who was made a moment ago, to show this page, is nobody's loss.
  if (!player.value || !(named.value || account?.hasSomethingToLose)) return null;
  return (
    <p class={wouldBeLost ? 'notice warning' : 'muted'}>
      {t(MESSAGES.replaces, player.value.name)}{' '}
      {wouldBeLost && (
        <>
          {t(MESSAGES.onlyHere)} <a href="me">{t(MESSAGES.keyFirst)}</a>
        </>
      )}
    </p>
  );
}

/** Signs in by the link that opened the page or, without one, by a key or link that is typed. */
export function MovePage(): JSX.Element {
  const t = useText();
  const { session, place, go } = useShell();
  const { run, error, isBusy } = useRequest();
  const [typed, setTyped] = useState('');
  const [ifUnknown, setIfUnknown] = useState<Translations>(MESSAGES.spent);
  const field = useId();
  const { hash } = place.value;
  useTitle(t(MESSAGES.title));

  async function adopt(): Promise<Refusal | null> {
    const link = hash || /move#(\S+)/.exec(typed)?.[1];
    const recovery = findKey(typed);
    const auth = link ? { transfer: meantHash(link) } : recovery === null ? null : { recovery };
    setIfUnknown(link ? MESSAGES.spent : auth ? MESSAGES.unknownKey : MESSAGES.slip);
    const refusal: Refusal | null = auth ? await session.adopt(auth) : { code: 'unknown_token', message: '' };
    if (!refusal) go('./', { replace: true });
    return refusal;
  }

  const explain = ({ code, retryAfterMs = 0 }: Refusal): string =>
    code === 'rate_limited'
      ? t(MESSAGES.tooMany, Math.max(1, Math.ceil(retryAfterMs / 60_000)))
      : t(code === 'unknown_token' ? ifUnknown : ERRORS[code]);

  return (
    <form
      class="card narrow stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(adopt);
      }}
    >
      <h1>{t(MESSAGES.title)}</h1>
      {hash === '' && (
        <div class="field">
          <label for={field}>{t(MESSAGES.key)}</label>
          <input
            id={field}
            class="input key-field"
            placeholder="XXXX-XXXX-XXXX-XXXX-XXXX-XXXX"
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={ignoreComposingEnter}
          />
        </div>
      )}
      <FormerPlayer />
      <button class="button primary" aria-disabled={isBusy}>
        {t(MESSAGES.go)}
      </button>
      {error && (
        <p class="error" role="alert">
          {explain(error)}
        </p>
      )}
      {hash === '' && <p class="muted small">{t(MESSAGES.noKey)}</p>}
    </form>
  );
}
