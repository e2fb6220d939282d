import { Ban } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Profile } from '../../../shared/protocol/players.ts';
import { useDevice } from '../../kit/device/device.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { nameOf, PlayerLink } from '../../kit/shell/names.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  block: text('Block', '拉黑', '封鎖'),
  unblock: text('Unblock', '取消拉黑', '解除封鎖'),
  blocked: text('Blocked players', '黑名单', '封鎖名單'),
  question: template(
    (name: string) =>
      `Block ${name}? Their challenges, rematch offers and reactions will not reach you, and they cannot take your open matches. They are not told.`,
    (name) =>
      `要拉黑 ${name} 吗？你不会再收到对方的挑战、再战邀请和快捷消息，对方也不能加入你的公开约战。对方不会收到通知。`,
    (name) =>
      `要封鎖 ${name} 嗎？你不會再收到對方的挑戰、再戰邀請和快捷訊息，對方也不能加入你的公開約戰。對方不會收到通知。`,
  ),
};

export function BlockButton({ player }: { player: Profile }): JSX.Element {
  const t = useText();
  const { confirm } = useDevice();
  const { inbox } = useShell();
  const { send, error } = useRequest();
  const isBlocked = inbox.blocked.value.includes(player.id);

  async function toggle(): Promise<void> {
    if (!isBlocked && !(await confirm(t(MESSAGES.question, nameOf(t, player)), t(MESSAGES.block)))) return;
    send('player:block', { id: player.id, blocked: !isBlocked });
  }

  return (
    <>
      <button type="button" class="button quiet" onClick={() => void toggle()}>
        <Ban />
        {t(isBlocked ? MESSAGES.unblock : MESSAGES.block)}
      </button>
      <ErrorNote error={error} />
    </>
  );
}

function BlockedRow({ id }: { id: string }): JSX.Element | null {
  const answer = useApi('players/:id', { id });
  if (!answer || (!answer.ok && answer.error.code !== 'not_found')) return null;
  const player: Profile = answer.ok ? answer.value.player : { id, name: '', bot: false, deleted: true };
  return (
    <li>
      <span class="grow">
        <PlayerLink player={player} />
      </span>
      <BlockButton player={player} />
    </li>
  );
}

export function BlockedPlayers(): JSX.Element | null {
  const t = useText();
  const ids = useShell().inbox.blocked.value;
  if (ids.length === 0) return null;
  return (
    <section class="card">
      <h2>{t(MESSAGES.blocked)}</h2>
      <ul class="list">
        {ids.map((id) => (
          <BlockedRow key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}
