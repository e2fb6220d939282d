import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_ENTRANTS } from '../../../../shared/tournament/formats.ts';
import { t } from '../../../kit/i18n/text.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { useAllRows } from '../all-rows.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { enrol } from '../roster/batches.ts';
import { RosterField, useRosterDraft } from '../roster/roster-field.tsx';
import type { TournamentProps } from '../use-tournament.ts';

export function AddNames({ tournament }: TournamentProps): JSX.Element {
  const { id, format } = tournament;
  const listed = useAllRows(tournament).map(({ name }) => name);
  const { run, ask, error } = useRequest();
  const [pasted, setPasted] = useState('');
  const draft = useRosterDraft(pasted, MAX_ENTRANTS[format], listed);
  const names = draft.names ?? [];
  const add = (): void =>
    run(async () => {
      const refusal = await enrol(ask, id, names);
      if (!refusal && names.length > 0) setPasted('');
      return refusal;
    });
  return (
    <div class="stack">
      <RosterField label={t('Names to add')} draft={draft} onInput={setPasted} />
      <RefusalNote error={error} />
      <button type="button" class="button" aria-disabled={names.length === 0} onClick={add}>
        {t('Add')}
      </button>
    </div>
  );
}
