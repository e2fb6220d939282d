import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';

interface Props {
  tournament: TournamentSummary;
  onDeleted: () => void;
}

export function DeleteButton({ tournament: { id, name }, onDeleted }: Props): JSX.Element {
  const { confirm } = useDevice();
  const { run, ask, error, isBusy } = useRequest();

  const remove = (): void =>
    run(async () => {
      const question = t('Delete “{name}” with all its names, results and matches? This cannot be undone.', {
        name,
      });
      if (!(await confirm(question, t('Delete for good')))) return null;
      const refusal = await ask('tournament:delete', { id });
      // An earlier try, or somebody else, may have done it.
      if (refusal && refusal.code !== 'not_found') return refusal;
      onDeleted();
      return null;
    });

  return (
    <>
      <button type="button" class="button quiet danger" aria-disabled={isBusy} onClick={remove}>
        <Trash2 /> {t('Delete')}
      </button>
      <ErrorNote error={error} />
    </>
  );
}
