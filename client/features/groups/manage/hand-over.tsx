import type { JSX } from 'preact';
import { refuse, type Refusal } from '../../../../shared/protocol/errors.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { nameOf } from '../../../kit/shell/names.tsx';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { fetchApi } from '../../../kit/ui/use-api.ts';
import { RefusalNote } from '../../tournaments/refusal-note.tsx';
import type { GroupProps } from '../group-frame.tsx';
import { TextForm } from './text-form.tsx';

const REFUSALS = { not_found: msg('That is not the address of a player’s page.') };

export function HandOver({ group: { id, you } }: GroupProps): JSX.Element {
  const { confirm } = useDevice();
  const { go } = useShell();
  const { run, ask, error } = useRequest();

  async function handOver(typed: string): Promise<Refusal | null> {
    const player = /(?:^|player\/)([\w-]+)(?:$|[^\w:/-])/.exec(typed.trim())?.[1];
    const found = player
      ? await fetchApi('players/:id', { id: player })
      : refuse('not_found', 'No player was named.');
    if (!found.ok) return found.error;
    const consequence = t('{name} will run it, and you no longer can.', { name: nameOf(found.value.player) });
    if (!(await confirm(t('{consequence} Go on?', { consequence }), t('Hand over')))) return null;
    return ask('group:hand-over', { id, player: found.value.player.id }, () =>
      go(you ? `g/${id}` : '', { replace: true }),
    );
  }

  return (
    <div class="field">
      <TextForm
        label={t('The new leader’s page')}
        first=""
        action={t('Hand over')}
        onSend={(typed) => run(() => handOver(typed))}
      />
      <p class="muted small">
        {t('They tap their name at the top, then “My ratings and matches”, and send you that address.')}
      </p>
      <RefusalNote error={error} words={REFUSALS} />
    </div>
  );
}
