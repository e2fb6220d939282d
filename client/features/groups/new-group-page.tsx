import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { v4 as uuid } from 'uuid';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { MAX_MEMBERS, type GroupKind } from '../../../shared/protocol/groups.ts';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { useQuery } from '../../kit/shell/use-query.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ChoiceCards } from '../../kit/ui/fields.tsx';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { RefusalNote } from '../tournaments/refusal-note.tsx';
import { enrol, inBatches } from '../tournaments/roster/batches.ts';
import { RosterField, useRosterDraft } from '../tournaments/roster/roster-field.tsx';
import { GROUP_REFUSALS, KIND_NAMES } from './words.ts';

const REFUSALS = {
  ...GROUP_REFUSALS,
  invalid_name: msg('Its name has 1 to 80 characters.'),
  admins_only: msg('On this site, only an admin can make a class. You can make a club.'),
  taken: msg('Two names in the class list look alike. Change one of them.'),
};

/** A pasted list is real work, so it outlasts a reload. */
const ROSTER_KEY = 'group:roster';

/** `?kind=club` starts with a club. */
export function NewGroupPage(): JSX.Element {
  const { go } = useShell();
  const { tab } = useDevice();
  const query = useQuery();
  const { run, ask, error, isBusy } = useRequest();
  const kind: GroupKind = query.get('kind') === 'club' ? 'club' : 'class';
  const [name, setName] = useState('');
  const [pasted, setPasted] = useState(tab.get(ROSTER_KEY) ?? '');
  const [wasSent, setSent] = useState(false);
  const roster = useRosterDraft(kind === 'class' ? pasted : '', MAX_MEMBERS);
  // The same id for the same form, so that sending it again after a failed part makes no second class.
  const sent = useRef({ form: '', actionId: '' });
  const nameId = useId();
  const defaultName = t(kind === 'class' ? 'My class' : 'My club');
  useTitle(t('Start a class or club'));

  async function create(names: string[]): Promise<Refusal | null> {
    const form = JSON.stringify([kind, name, names]);
    if (sent.current.form !== form) sent.current = { form, actionId: uuid() };
    const [first] = inBatches(names);
    const request = {
      kind,
      name: name.trim() || defaultName,
      roster: first,
      actionId: sent.current.actionId,
    };
    let id = '';
    const refusal =
      (await ask('group:create', request, (made) => (id = made.group.id))) ??
      (await enrol(ask, 'group:enrol', id, names.slice(first?.length)));
    if (refusal) return refusal;
    tab.set(ROSTER_KEY, null);
    go(`g/${id}`, { replace: true });
    return null;
  }

  function submit(event: Event): void {
    event.preventDefault();
    const { names } = roster;
    setSent(true);
    if (names) run(() => create(names));
  }

  return (
    <form class="card medium stack long-form" onSubmit={submit}>
      <h1>{t('Start a class or club')}</h1>
      <ChoiceCards<GroupKind>
        label={t('Class or club')}
        value={kind}
        choices={[
          {
            value: 'class',
            label: t(KIND_NAMES.class),
            hint: t('You list the pupils. Each gets a card with a PIN, and you follow their progress.'),
          },
          {
            value: 'club',
            label: t(KIND_NAMES.club),
            hint: t('Players join by a link, and play for a season table.'),
          },
        ]}
        onChange={(chosen) => query.choose('kind', chosen)}
      />
      <div class="field">
        <label for={nameId}>{t(kind === 'class' ? 'Name of the class' : 'Name of the club')}</label>
        <input
          id={nameId}
          class="input"
          dir="auto"
          autocomplete="off"
          placeholder={defaultName}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={ignoreComposingEnter}
        />
      </div>
      {kind === 'class' && (
        <RosterField
          label={t('Class list')}
          draft={roster}
          onInput={(text) => {
            tab.set(ROSTER_KEY, text);
            setPasted(text);
          }}
        />
      )}
      <div class="form-foot stack">
        <RefusalNote error={error} words={REFUSALS} />
        {wasSent && roster.names === null && (
          <p class="error" role="alert">
            {t('Check the class list first.')}
          </p>
        )}
        <button class="button primary" aria-disabled={isBusy}>
          {t(kind === 'class' ? 'Make the class' : 'Make the club')}
        </button>
      </div>
    </form>
  );
}
