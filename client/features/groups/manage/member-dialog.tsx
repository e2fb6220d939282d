import { Eye, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { MemberView } from '../../../../shared/protocol/groups.ts';
import { t } from '../../../kit/i18n/text.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { RefusalNote } from '../../tournaments/refusal-note.tsx';
import type { GroupProps } from '../group-frame.tsx';
import { MemberName } from '../member-name.tsx';
import { Power } from './power.tsx';
import { TextForm } from './text-form.tsx';

interface MemberProps extends GroupProps {
  of: MemberView;
}

function Pin({ group: { id }, of: { member, name, pin } }: MemberProps): JSX.Element {
  const [shown, show] = useState<string>();
  const [isNew, setNew] = useState(false);
  return (
    <>
      <div class="even" hidden={pin === undefined}>
        {shown === pin ? (
          <p class="figure centred" role="status" translate={false}>
            {pin}
          </p>
        ) : (
          <button type="button" class="button" onClick={() => show(pin)}>
            <Eye /> {t('Show the PIN')}
          </button>
        )}
        <a class="button" href={`g/${id}/cards?member=${member}`}>
          <Printer /> {t('Their card')}
        </a>
      </div>
      {isNew && (
        <p class="notice good" role="status">
          {t('{name} has a new PIN.', { name })}
        </p>
      )}
      <Power
        label={t('New PIN')}
        hint={t('{name} is signed out everywhere, and their card stops working.', { name })}
        use={(ask) => ask('group:reset', { id, member }, () => setNew(true))}
      />
    </>
  );
}

export function MemberDialog({ group, of, onClose }: MemberProps & { onClose: () => void }): JSX.Element {
  const heading = useId();
  const { go } = useShell();
  const { send, error } = useRequest();
  const [{ id, kind, you }, { member, name }] = [group, of];
  return (
    <Dialog labelledBy={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading} tabIndex={-1} autofocus>
          <MemberName of={of} />
        </h2>
        {kind === 'class' && <Pin group={group} of={of} />}
        <TextForm
          label={t('New name')}
          first={name}
          action={t('Rename')}
          onSend={(typed) => send('group:rename', { id, member, name: typed }, onClose)}
        />
        <RefusalNote error={error} />
        {kind === 'club' && member !== you && (
          <Power
            label={t('Hand over')}
            hint={t('{name} will run it, and you no longer can.', { name })}
            use={(ask) =>
              ask('group:hand-over', { id, player: member }, () =>
                go(you ? `g/${id}` : '', { replace: true }),
              )
            }
          />
        )}
        <Power
          label={t('Remove', { context: 'from a group' })}
          isDestructive
          hint={
            kind === 'class'
              ? t('{name} is erased for good, with all their results.', { name })
              : t('{name} leaves the club and its table.', { name })
          }
          use={(ask) => ask('group:remove', { id, member }, onClose)}
        />
        <button type="button" class="button quiet" onClick={onClose}>
          {t('Close')}
        </button>
      </div>
    </Dialog>
  );
}
