import type { JSX } from 'preact';
import type { Refusal } from '../../../../shared/protocol/errors.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { t } from '../../../kit/i18n/text.ts';
import { useRequest, type Ask } from '../../../kit/shell/use-request.ts';
import { RefusalNote } from '../../tournaments/refusal-note.tsx';
import { GROUP_REFUSALS } from '../words.ts';

interface Props {
  label: string;
  /** What it does. It stands under the button, and is asked about. */
  hint: string;
  isDestructive?: boolean;
  use: (ask: Ask) => Promise<Refusal | null>;
}

/** Something that a leader can do and not undo, so it asks first. */
export function Power({ label, hint, isDestructive, use }: Props): JSX.Element {
  const { confirm } = useDevice();
  const { run, ask, error, isBusy } = useRequest();
  const onClick = (): void =>
    run(async () =>
      (await confirm(t('{consequence} Go on?', { consequence: hint }), label)) ? use(ask) : null,
    );
  return (
    <div class="field">
      <button
        type="button"
        class={isDestructive ? 'button danger' : 'button'}
        aria-disabled={isBusy}
        onClick={onClick}
      >
        {label}
      </button>
      <p class="muted small">{hint}</p>
      <RefusalNote error={error} words={GROUP_REFUSALS} />
    </div>
  );
}
