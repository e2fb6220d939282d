import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  /** The id of its heading or question. */
  labelledBy: string;
  /** Called on Escape. */
  onClose: () => void;
  /** A class of its own, for a dialog that needs another shape. */
  variant?: string;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. The focus then returns to whatever opened it. */
export function Dialog({ labelledBy, onClose, variant = '', children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    // Safari has modal dialogs only from 15.4.
    if ('HTMLDialogElement' in window) dialog.current?.showModal();
    else dialog.current?.setAttribute('open', '');
    return () => void setTimeout(() => opener instanceof HTMLElement && opener.focus());
  }, []);

  return (
    <dialog ref={dialog} class={`card ${variant}`} aria-labelledby={labelledBy} onClose={onClose}>
      {children}
    </dialog>
  );
}
