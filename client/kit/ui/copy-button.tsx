import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useDevice } from '../device/device.ts';
import { t } from '../i18n/text.ts';

const FEEDBACK_MS = 2000;

/** Plain http has no `navigator.clipboard`, and that is how phones on a LAN arrive. */
function copyBySelection(value: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), { value, readOnly: true });
  field.className = 'visually-hidden';
  // Beside the button, because everything outside an open dialog is inert.
  button.after(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only way on plain http.
  const copied = document.execCommand('copy');
  field.remove();
  button.focus();
  return copied;
}

async function copy(value: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(value);
    return true;
  } catch {
    return copyBySelection(value, button);
  }
}

export function CopyButton(props: { value: string; label: string; primary?: boolean }): JSX.Element {
  const { announce } = useDevice();
  const [feedback, setFeedback] = useState<string | null>(null);

  useEffect(() => {
    if (feedback === null) return;
    announce(feedback);
    const timer = setTimeout(() => setFeedback(null), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);

  return (
    <button
      type="button"
      class={props.primary ? 'button primary' : 'button'}
      onClick={(event) => {
        void copy(props.value, event.currentTarget).then((copied) =>
          setFeedback(t(copied ? 'Copied' : 'Could not copy')),
        );
      }}
    >
      {feedback ?? props.label}
    </button>
  );
}

/** Shows only where the browser has a share sheet. */
export function ShareButton({ data }: { data: ShareData }): JSX.Element | null {
  if (!('share' in navigator)) return null;
  // Closing the sheet rejects, which is no fault.
  const share = (): void => void navigator.share(data).catch(() => undefined);
  return (
    <button type="button" class="button" onClick={share}>
      {t('Share')}
    </button>
  );
}
