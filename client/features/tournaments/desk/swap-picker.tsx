import type { JSX } from 'preact';
import type { StandingsRow } from '../../../../shared/protocol/tournaments.ts';
import { t } from '../../../kit/i18n/text.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { NameFinder } from '../name-finder.tsx';
import { RefusalNote } from '../refusal-note.tsx';

interface SwapPickerProps {
  id: string;
  row: StandingsRow;
  rows: readonly StandingsRow[];
  onDone: () => void;
}

/** For someone who has played under another's name. */
export function SwapPicker({ id, row, rows, onDone }: SwapPickerProps): JSX.Element {
  const { send, error, isBusy } = useRequest();
  const others = rows.filter(({ entrant, name }) => entrant !== row.entrant && name !== '');
  // A second swap would undo the first.
  const swap = (other: string): void => {
    if (!isBusy) send('tournament:swap', { id, entrant: row.entrant, other }, onDone);
  };
  return (
    <>
      <p>
        {t('Who has really been playing as {name}? The two swap names, and each keeps what they earned.', {
          name: row.name,
        })}
      </p>
      <NameFinder people={others}>
        {({ entrant, name }) => (
          <button type="button" class="person" aria-disabled={isBusy} onClick={() => swap(entrant)}>
            <bdi translate={false}>{name}</bdi>
          </button>
        )}
      </NameFinder>
      <RefusalNote error={error} />
    </>
  );
}
