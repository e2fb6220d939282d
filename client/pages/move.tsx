import type { JSX } from 'preact';
import type { Refusal } from '../../shared/protocol/errors.ts';
import { template, text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { useAttempt } from '../parts/use-request.ts';
import { useShell, useTitle } from '../shell/context.ts';
import { ErrorNote } from '../ui/loaded.tsx';

const MESSAGES = {
  title: text('Bring your player to this device', '把你的玩家转到这台设备', '把你的玩家轉到這台裝置'),
  replaces: template(
    (name: string) => `This browser will forget “${name}”, who plays here now.`,
    (name) => `这个浏览器将忘记当前的玩家“${name}”。`,
    (name) => `這個瀏覽器將忘記目前的玩家「${name}」。`,
  ),
  go: text('Continue as that player', '以该玩家身份继续', '以該玩家身分繼續'),
  spent: text(
    'This link has expired or has been used. Make a new one on your other device.',
    '链接已过期或已被使用，请在另一台设备上重新生成。',
    '連結已過期或已被使用，請在另一台裝置上重新產生。',
  ),
};

export function MovePage(): JSX.Element {
  const t = useText();
  const { session, place, go } = useShell();
  const { run, error } = useAttempt();
  const player = session.player.value;
  useTitle(t(MESSAGES.title));

  async function adopt(): Promise<Refusal | null> {
    const refusal = await session.adopt(place.value.hash);
    if (!refusal) go('./', { replace: true });
    return refusal;
  }

  return (
    <section class="card narrow stack">
      <h1>{t(MESSAGES.title)}</h1>
      {player && <p class="muted">{t(MESSAGES.replaces, player.name)}</p>}
      {error?.code === 'unknown_token' ? (
        <p class="error" role="alert">
          {t(MESSAGES.spent)}
        </p>
      ) : (
        <ErrorNote error={error} />
      )}
      <button type="button" class="button primary" onClick={() => run(adopt)}>
        {t(MESSAGES.go)}
      </button>
    </section>
  );
}
