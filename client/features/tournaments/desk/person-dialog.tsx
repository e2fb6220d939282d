import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { StandingsRow, TournamentView } from '../../../../shared/protocol/tournaments.ts';
import { msg, t, type Message } from '../../../kit/i18n/text.ts';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { ignoreComposingEnter } from '../../../kit/ui/keys.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { type TournamentProps } from '../use-tournament.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { SwapPicker } from './swap-picker.tsx';

interface Power {
  request: 'tournament:resume' | 'tournament:swap' | 'tournament:release' | 'tournament:remove';
  label: Message;
  hint: Message;
}

const RESUME: Power = {
  request: 'tournament:resume',
  label: msg('Pair them again'),
  hint: msg('Ends their pause, as if they had said that they are back.'),
};
const SWAP: Power = {
  request: 'tournament:swap',
  label: msg('Swap names'),
  hint: msg('If someone took the wrong name. Results stay with whoever earned them.'),
};
const RELEASE: Power = {
  request: 'tournament:release',
  label: msg('Free this name'),
  hint: msg('For a new device. Whoever picks it next gets its results, and its match in play.'),
};
const READMIT: Power = {
  request: 'tournament:release',
  label: msg('Let them back in'),
  hint: msg('They enter the code again and pick this name, which keeps its results.'),
};
const REMOVE: Power = {
  request: 'tournament:remove',
  label: msg('Remove'),
  hint: msg('They forfeit a match in play, get no more, and lose their rank. You can let them back in.'),
};

const READMIT_MEMBER: Power = { ...READMIT, hint: msg('They can enter again, and keep their results.') };

export function powersOver(
  row: StandingsRow,
  { status, format, total, attention, group }: TournamentView,
): Power[] {
  // Names and places are the group's.
  if (group && row.status === 'removed') return row.name === '' ? [] : [READMIT_MEMBER];
  if (group) return status === 'over' ? [] : [...(row.status === 'paused' ? [RESUME] : []), REMOVE];
  const swap = row.name !== '' && total > 1 ? [SWAP] : [];
  if (row.status === 'removed') return [...swap, READMIT];
  const isFree =
    row.status === 'unclaimed' ||
    attention?.some(({ entrant, problem }) => entrant === row.entrant && problem === 'freed');
  const mayChange = status !== 'over' && !isFree;
  return [
    ...(mayChange && row.status === 'paused'
      ? [format === 'race' ? { ...RESUME, label: msg('End their break') } : RESUME]
      : []),
    ...swap,
    ...(mayChange ? [RELEASE] : []),
    ...(status === 'over' ? [] : [REMOVE]),
  ];
}

interface PersonDialogProps extends TournamentProps {
  row: StandingsRow;
  rows: readonly StandingsRow[];
  onClose: () => void;
}

export function PersonDialog({ tournament, row, rows, onClose }: PersonDialogProps): JSX.Element {
  const heading = useId();
  const { send, error } = useRequest();
  const [name, setName] = useState(row.name);
  const [isSwapping, setSwapping] = useState(false);
  const [{ id }, { entrant }] = [tournament, row];
  return (
    <Dialog labelledBy={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading} translate={false}>
          <bdi>{row.name || t('Rename')}</bdi>
        </h2>
        {isSwapping ? (
          <SwapPicker id={id} row={row} rows={rows} onDone={onClose} />
        ) : (
          <>
            <form
              class="field-and-button"
              hidden={!!tournament.group}
              onSubmit={(event) => {
                event.preventDefault();
                send('tournament:rename', { id, entrant, name }, onClose);
              }}
            >
              <div class="field">
                <label for={`${heading}-name`}>{t('New name')}</label>
                <input
                  id={`${heading}-name`}
                  class="input"
                  dir="auto"
                  autocomplete="off"
                  value={name}
                  onInput={(event) => setName(event.currentTarget.value)}
                  onFocus={(event) => event.currentTarget.select()}
                  onKeyDown={ignoreComposingEnter}
                />
              </div>
              <button class="button">{t('Rename')}</button>
            </form>
            <RefusalNote error={error} />
            {powersOver(row, tournament).map(({ request, label, hint }) => (
              <div key={request} class="field">
                <button
                  type="button"
                  class={request === 'tournament:remove' ? 'button danger' : 'button'}
                  onClick={() =>
                    request === 'tournament:swap'
                      ? setSwapping(true)
                      : send(request, { id, entrant }, onClose)
                  }
                >
                  {t(label)}
                </button>
                <p class="muted small">{t(hint)}</p>
              </div>
            ))}
          </>
        )}
        <button type="button" class="button quiet" onClick={onClose}>
          {t('Close')}
        </button>
      </div>
    </Dialog>
  );
}
