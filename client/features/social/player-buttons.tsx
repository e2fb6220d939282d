import { Ban } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Profile } from '../../../shared/protocol/players.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { nameOf, PlayerLink } from '../../kit/shell/names.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';

export function BlockButton({ player }: { player: Profile }): JSX.Element {
  const { confirm } = useDevice();
  const { inbox } = useShell();
  const { send, error } = useRequest();
  const isBlocked = inbox.blocked.value.includes(player.id);

  async function toggle(): Promise<void> {
    if (
      !isBlocked &&
      !(await confirm(
        t(
          'Block {name}? Their challenges, rematch offers and reactions will not reach you, and they cannot take your open matches. They are not told.',
          { name: nameOf(player) },
        ),
        t('Block'),
      ))
    )
      return;
    send('player:block', { id: player.id, blocked: !isBlocked });
  }

  return (
    <>
      <button type="button" class="button quiet" onClick={() => void toggle()}>
        <Ban />
        {t(isBlocked ? 'Unblock' : 'Block')}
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
  const ids = useShell().inbox.blocked.value;
  if (ids.length === 0) return null;
  return (
    <section class="card">
      <h2>{t('Blocked players')}</h2>
      <ul class="list">
        {ids.map((id) => (
          <BlockedRow key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}
