import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../kit/i18n/text.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { RefusalNote, type RefusalWords } from '../refusal-note.tsx';
import { enrol, type EnrolRequest } from './batches.ts';
import { RosterField, useRosterDraft } from './roster-field.tsx';

interface Props {
  request: EnrolRequest;
  id: string;
  /** The names that the list has already. */
  listed: readonly string[];
  most: number;
  words?: RefusalWords;
}

export function AddNames({ request, id, listed, most, words }: Props): JSX.Element {
  const { run, ask, error } = useRequest();
  const [pasted, setPasted] = useState('');
  const draft = useRosterDraft(pasted, most, listed);
  const names = draft.names ?? [];
  const add = (): void =>
    run(async () => {
      const refusal = await enrol(ask, request, id, names);
      if (!refusal && names.length > 0) setPasted('');
      return refusal;
    });
  return (
    <div class="stack">
      <RosterField label={t('Names to add')} draft={draft} onInput={setPasted} />
      <RefusalNote error={error} words={words} />
      <button type="button" class="button" aria-disabled={names.length === 0} onClick={add}>
        {t('Add')}
      </button>
    </div>
  );
}
