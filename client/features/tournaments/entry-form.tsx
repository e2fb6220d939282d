import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { EntryRequest, RosterPlace } from '../../../shared/protocol/tournaments.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { NameFinder } from './name-finder.tsx';
import { RefusalNote } from './refusal-note.tsx';

/** The code or the id, whichever lets this person in. */
type Door = Pick<EntryRequest, 'code' | 'id'>;

interface NameEntryProps {
  door: Door;
  primary?: boolean;
  label?: string;
}

export function NameEntry({ door, primary = true, label = t('Enter') }: NameEntryProps): JSX.Element {
  const id = useId();
  const { session } = useShell();
  const { send, error, isBusy } = useRequest();
  const [typed, setTyped] = useState<string | null>(null);
  // A guest's made-up name would tell the organiser nothing.
  const name = typed ?? (session.named.value ? (session.player.value?.name ?? '') : '');
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        send('tournament:join', { ...door, name });
      }}
    >
      <div class="field-and-button">
        <div class="field">
          <label for={id}>{t('Your name')}</label>
          <input
            id={id}
            class="input"
            dir="auto"
            autocomplete="nickname"
            enterKeyHint="go"
            value={name}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={ignoreComposingEnter}
          />
        </div>
        <button class={primary ? 'button primary' : 'button'} aria-disabled={isBusy}>
          {label}
        </button>
      </div>
      <RefusalNote error={error} />
    </form>
  );
}

interface PickerProps {
  door: Door;
  places: readonly RosterPlace[];
  /** Whether these are the whole class, and not only places that were freed. */
  isRoster: boolean;
}

export function PlacePicker({ door, places, isRoster }: PickerProps): JSX.Element {
  const { confirm } = useDevice();
  const { send, error } = useRequest();
  const [tappedTaken, setTappedTaken] = useState<string | null>(null);

  // Only the organiser can undo a wrong tap, so it is asked about first.
  async function pick({ entrant, name, taken }: RosterPlace): Promise<void> {
    setTappedTaken(taken ? entrant : null);
    if (!taken && (await confirm(t('Are you {name}?', { name }), t('That’s me'))))
      send('tournament:join', { ...door, entrant });
  }

  return (
    <div class="stack">
      <h2>{t(isRoster ? 'Tap your name' : 'Coming back? Tap your name')}</h2>
      <NameFinder people={places}>
        {(place) => (
          <button
            type="button"
            class={place.taken ? 'person absent' : 'person'}
            onClick={() => void pick(place)}
          >
            <bdi translate={false}>{place.name}</bdi>
            {place.taken && <Check />}
            {place.taken && <span class="visually-hidden">{t('taken')}</span>}
          </button>
        )}
      </NameFinder>
      <div class="sticky-foot">
        {places.some(({ entrant, taken }) => taken && entrant === tappedTaken) ? (
          <p class="notice warning" role="alert">
            {t('Someone has picked that name. If it is yours, ask the organiser to free it.')}
          </p>
        ) : (
          <RefusalNote error={error} />
        )}
      </div>
      {isRoster && <p class="muted small">{t('Not on the list? Ask the organiser to add you.')}</p>}
    </div>
  );
}
