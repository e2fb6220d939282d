import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_ENTRANTS } from '../../../../shared/tournament/formats.ts';
import { text } from '../../../kit/i18n/catalogue.ts';
import { useText } from '../../../kit/i18n/use-text.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { enrol } from '../roster/parts.ts';
import { RosterField, useRosterDraft } from '../roster/roster-field.tsx';
import type { TournamentProps } from '../use-tournament.ts';

const MESSAGES = {
  names: text('Names to add', '要添加的名字', '要新增的名字'),
  add: text('Add', '添加', '新增'),
};

export function AddNames({ tournament: { id, format } }: TournamentProps): JSX.Element {
  const t = useText();
  const { run, ask, error } = useRequest();
  const [pasted, setPasted] = useState('');
  const draft = useRosterDraft(pasted, MAX_ENTRANTS[format]);
  const names = draft.names ?? [];
  const add = (): void =>
    run(async () => {
      const refusal = await enrol(ask, id, names);
      if (!refusal && names.length > 0) setPasted('');
      return refusal;
    });
  return (
    <div class="stack">
      <RosterField label={t(MESSAGES.names)} draft={draft} onInput={setPasted} />
      <RefusalNote error={error} />
      <button type="button" class="button" aria-disabled={names.length === 0} onClick={add}>
        {t(MESSAGES.add)}
      </button>
    </div>
  );
}
