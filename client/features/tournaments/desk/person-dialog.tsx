import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { StandingsRow } from '../../../../shared/protocol/tournaments.ts';
import { msg, t, type Message } from '../../../kit/i18n/text.ts';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { ignoreComposingEnter } from '../../../kit/ui/keys.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { type TournamentProps } from '../use-tournament.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';

interface PersonDialogProps extends TournamentProps {
  row: StandingsRow;
  onClose: () => void;
}

export function PersonDialog({ tournament: { id, status }, row, onClose }: PersonDialogProps): JSX.Element {
  const heading = useId();
  const { send, error } = useRequest();
  const [name, setName] = useState(row.name);
  const { entrant } = row;
  const isRemoved = row.status === 'removed';
  const power = (
    request: 'tournament:release' | 'tournament:remove',
    label: Message,
    hint: Message,
  ): JSX.Element => (
    <div class="field">
      <button
        type="button"
        class={request === 'tournament:remove' ? 'button danger' : 'button'}
        onClick={() => send(request, { id, entrant }, onClose)}
      >
        {t(label)}
      </button>
      <p class="muted small">{t(hint)}</p>
    </div>
  );
  return (
    <Dialog labelledBy={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading} translate={false}>
          <bdi>{row.name || t('Rename')}</bdi>
        </h2>
        <form
          class="field-and-button"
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
        {status !== 'over' &&
          isRemoved &&
          power(
            'tournament:release',
            msg('Let them back in'),
            msg('They enter the code again and pick this name, which keeps its results.'),
          )}
        {status !== 'over' && !isRemoved && (
          <>
            {row.status !== 'unclaimed' &&
              power(
                'tournament:release',
                msg('Free this name'),
                msg(
                  'For a new device, or if someone took the wrong name. Whoever picks it next gets its results.',
                ),
              )}
            {power(
              'tournament:remove',
              msg('Remove'),
              msg('They get no more matches, and their results stay. You can let them back in.'),
            )}
          </>
        )}
        <button type="button" class="button quiet" onClick={onClose}>
          {t('Close')}
        </button>
      </div>
    </Dialog>
  );
}
