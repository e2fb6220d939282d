import { Printer, Settings, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_MEMBERS } from '../../../../shared/protocol/groups.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { AddNames } from '../../tournaments/roster/add-names.tsx';
import { codeLabel } from '../../tournaments/labels.ts';
import { NameFinder } from '../../tournaments/name-finder.tsx';
import { RefusalNote } from '../../tournaments/refusal-note.tsx';
import { GroupFrame, InnerHeading, type GroupProps } from '../group-frame.tsx';
import { LockedPupils } from '../locked-pupils.tsx';
import { GROUP_REFUSALS } from '../words.ts';
import { HandOver } from './hand-over.tsx';
import { MemberDialog } from './member-dialog.tsx';
import { Power } from './power.tsx';
import { TextForm } from './text-form.tsx';

function People({ group }: GroupProps): JSX.Element {
  const { id, kind, members } = group;
  const [opened, open] = useState<string | null>(null);
  const [startsEmpty] = useState(members.length === 0);
  const shown = members.find(({ member }) => member === opened);
  return (
    <section class="card stack">
      <h2 class="heading">
        <Users /> {t(kind === 'class' ? 'Pupils' : 'Members')}{' '}
        <span class="tag strong">{members.length}</span>
      </h2>
      {members.length > 0 && (
        <>
          <NameFinder people={members}>
            {({ member, name, locked }) => (
              <button type="button" class="person" onClick={() => open(member)}>
                <bdi translate={false}>{name}</bdi> {locked && <span class="tag warning">{t('Locked')}</span>}
              </button>
            )}
          </NameFinder>
          <p class="muted small">
            {t(
              kind === 'class'
                ? 'Tap a name for their PIN, or to rename or remove them.'
                : 'Tap a name to rename or remove them, or to hand the club over.',
            )}
          </p>
        </>
      )}
      {kind === 'class' && (
        <>
          <details open={startsEmpty}>
            <summary>{t('Add to the class list')}</summary>
            <AddNames
              request="group:enrol"
              id={id}
              listed={members.map(({ name }) => name)}
              most={MAX_MEMBERS - members.length}
              words={GROUP_REFUSALS}
            />
          </details>
          {members.length > 0 && group.code && (
            <a class="button" href={`g/${id}/cards`}>
              <Printer /> {t('Pupils’ cards')}
            </a>
          )}
        </>
      )}
      {shown && <MemberDialog key={shown.member} group={group} of={shown} onClose={() => open(null)} />}
    </section>
  );
}

const RENAME_REFUSALS = { invalid_name: msg('Its name has 1 to 80 characters.') };

function Powers({ group }: GroupProps): JSX.Element {
  const { id, name, kind, code = '', season } = group;
  const { announce } = useDevice();
  const { go } = useShell();
  const { send, error } = useRequest();
  const isClass = kind === 'class';
  return (
    <section class="card stack">
      <h2 class="heading">
        <Settings /> {t(isClass ? 'The class' : 'The club')}
      </h2>
      <TextForm
        label={t(isClass ? 'Name of the class' : 'Name of the club')}
        first={name}
        action={t('Rename')}
        onSend={(typed) => send('group:rename', { id, name: typed }, () => announce(t('Name saved.')))}
      />
      <RefusalNote error={error} words={RENAME_REFUSALS} />
      <h3>{t('Season {season}', { season })}</h3>
      <Power
        label={t('New season')}
        hint={t('The table is kept as a past season, and starts again from nothing. Progress stays.')}
        use={(ask) => ask('group:season', { id })}
      />
      <h3>
        {t('Code')} <span translate={false}>{codeLabel(code)}</span>
      </h3>
      <Power
        label={t('New code')}
        hint={t(
          isClass
            ? 'The old code stops working, so every pupil needs a new card.'
            : 'The old code and link stop working. Members stay.',
        )}
        use={(ask) => ask('group:reset', { id })}
      />
      <HandOver group={group} />
      <Power
        label={t('Delete for good')}
        isDestructive
        hint={
          isClass
            ? t('{name} is erased, with its pupils, events and results.', { name })
            : t('{name} is erased, with its events and results.', { name })
        }
        use={async (ask) => {
          const refusal = await ask('group:delete', { id });
          // An earlier try may have done it.
          if (refusal && refusal.code !== 'not_found') return refusal;
          go('', { replace: true });
          return null;
        }}
      />
    </section>
  );
}

function Manage({ group }: GroupProps): JSX.Element {
  return (
    <div class="stack group">
      <InnerHeading group={group} title={t('Manage')} />
      <LockedPupils group={group} />
      <div class="columns">
        <People group={group} />
        <Powers group={group} />
      </div>
    </div>
  );
}

export function ManagePage({ id }: { id: string }): JSX.Element {
  return <GroupFrame id={id} isForLeader Content={Manage} />;
}
