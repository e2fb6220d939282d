import { Delete } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PIN_DIGITS } from '../../../../shared/protocol/groups.ts';
import { t } from '../../../kit/i18n/text.ts';
import { isFreeKey } from '../../../kit/ui/keys.ts';

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

interface Props {
  isBusy: boolean;
  /** Called with the last digit. */
  onPin: (pin: string) => void;
  /** Why the last PIN was refused. Room is kept for it, so that the keys stay put. */
  children: ComponentChildren;
}

/** It has no field, so a browser has no PIN to remember for the next pupil. */
export function PinPad({ isBusy, onPin, children }: Props): JSX.Element {
  // Keys may come faster than the page is drawn.
  const pin = useRef('');
  const [typed, setTyped] = useState(0);
  const shown = isBusy ? PIN_DIGITS : typed;

  function press(key: string): void {
    if (isBusy) return;
    pin.current = key === 'Backspace' ? pin.current.slice(0, -1) : pin.current + key;
    if (pin.current.length === PIN_DIGITS) {
      onPin(pin.current);
      pin.current = '';
    }
    setTyped(pin.current.length);
  }

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // An input method or a French keyboard gives no digit for the key that shows one.
      const key = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? event.key.normalize('NFKC');
      if (isFreeKey(event) && !event.repeat && [...KEYS, 'Backspace'].includes(key)) press(key);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <section class="card stack pin-pad" aria-busy={isBusy}>
      <div class="pin-prompt">
        <h2>{t('Type your PIN')}</h2>
        {typed === 0 && children}
      </div>
      <div
        class="pin-dots"
        role="img"
        aria-label={t('{typed} of {digits} digits', { typed: shown, digits: PIN_DIGITS })}
      >
        {Array.from({ length: PIN_DIGITS }, (_, place) => (
          <span key={place} class={place < shown ? 'typed' : undefined} />
        ))}
      </div>
      <div class="pin-keys" role="group" aria-label={t('Keypad')} translate={false}>
        {KEYS.map((key) => (
          <button key={key} type="button" class="button key" onClick={() => press(key)}>
            {key}
          </button>
        ))}
        <button type="button" class="button key" aria-label={t('Delete')} onClick={() => press('Backspace')}>
          <Delete />
        </button>
      </div>
    </section>
  );
}
