import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';

export interface NameDraft {
  value: string;
  set: (name: string) => void;
  /** Makes it the player's name, unless it already is. */
  save: () => Promise<Refusal | null>;
}

/** Starts from the player's name, which for a new guest is the server's suggestion. */
export function useNameDraft(): NameDraft {
  const { session } = useShell();
  const [typed, set] = useState<string | null>(null);
  const current = session.player.value?.name ?? '';
  const value = typed ?? current;
  const isSettled = value === current && (session.named.value || current === '');
  return { value, set, save: () => (isSettled ? Promise.resolve(null) : session.rename(value)) };
}

export function NameField({ draft }: { draft: NameDraft }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t('Your name')}</label>
      <input
        id={id}
        class="input"
        dir="auto"
        autocomplete="nickname"
        value={draft.value}
        onInput={(event) => draft.set(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={ignoreComposingEnter}
      />
    </div>
  );
}

export function NameForm(): JSX.Element {
  const { announce } = useDevice();
  const draft = useNameDraft();
  const [saved, setSaved] = useState<{ name: string; error: Refusal | null }>();
  const outcome = saved?.name === draft.value ? saved : undefined;

  async function save(): Promise<void> {
    const error = await draft.save();
    setSaved({ name: draft.value, error });
    if (!error) announce(t('Name saved.'));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <div class="field-and-button">
        <NameField draft={draft} />
        <button class="button">
          {t('Save')}
          {outcome?.error === null && <span aria-hidden="true">✓</span>}
        </button>
      </div>
      <ErrorNote error={outcome?.error ?? null} />
    </form>
  );
}
