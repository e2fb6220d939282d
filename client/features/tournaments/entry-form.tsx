import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { EntryRequest, RosterPlace } from '../../../shared/protocol/tournaments.ts';
import { useDevice } from '../../kit/device/device.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { NameFinder } from './name-finder.tsx';
import { RefusalNote, REFUSALS } from './refusal-note.tsx';

const MESSAGES = {
  name: text('Your name', '你的名字', '你的名字'),
  enter: text('Enter', '参加', '參加'),
  pick: text('Tap your name', '点选你的名字', '點選你的名字'),
  back: text('Coming back? Tap your name', '之前参加过？点选你的名字', '之前參加過？點選你的名字'),
  missing: text(
    'Not on the list? Ask the organiser to add you.',
    '名单里没有你？请组织者添加。',
    '名單裡沒有你？請主辦人新增。',
  ),
  taken: text('taken', '已有人选', '已有人選'),
  areYou: template(
    (name: string) => `Are you ${name}?`,
    (name) => `你是 ${name} 吗？`,
    (name) => `你是 ${name} 嗎？`,
  ),
  yes: text('That’s me', '是我', '是我'),
};

/** The code or the id, whichever lets this person in. */
type Door = Pick<EntryRequest, 'code' | 'id'>;

export function NameEntry({ door, primary = true }: { door: Door; primary?: boolean }): JSX.Element {
  const t = useText();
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
          <label for={id}>{t(MESSAGES.name)}</label>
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
          {t(MESSAGES.enter)}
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
  const t = useText();
  const { confirm } = useDevice();
  const { send, error } = useRequest();
  const [tappedTaken, setTappedTaken] = useState<string | null>(null);

  // Only the organiser can undo a wrong tap, so it is asked about first.
  async function pick({ entrant, name, taken }: RosterPlace): Promise<void> {
    setTappedTaken(taken ? entrant : null);
    if (!taken && (await confirm(t(MESSAGES.areYou, name), t(MESSAGES.yes))))
      send('tournament:join', { ...door, entrant });
  }

  return (
    <div class="stack">
      <h2>{t(isRoster ? MESSAGES.pick : MESSAGES.back)}</h2>
      <NameFinder people={places}>
        {(place) => (
          <button
            type="button"
            class={place.taken ? 'person absent' : 'person'}
            onClick={() => void pick(place)}
          >
            <bdi translate={false}>{place.name}</bdi>
            {place.taken && <Check />}
            {place.taken && <span class="visually-hidden">{t(MESSAGES.taken)}</span>}
          </button>
        )}
      </NameFinder>
      <div class="sticky-foot">
        {places.some(({ entrant, taken }) => taken && entrant === tappedTaken) ? (
          <p class="notice warning" role="alert">
            {t(REFUSALS.seat_taken)}
          </p>
        ) : (
          <RefusalNote error={error} />
        )}
      </div>
      {isRoster && <p class="muted small">{t(MESSAGES.missing)}</p>}
    </div>
  );
}
