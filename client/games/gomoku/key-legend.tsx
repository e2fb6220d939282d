import type { JSX } from 'preact';
import { useText } from '../../kit/i18n/use-text.ts';
import { MESSAGES } from './messages.ts';

export function KeyLegend({ id, undo, leave }: { id?: string; undo: boolean; leave: boolean }): JSX.Element {
  const t = useText();
  const item = (first: string, second: string, does: string): JSX.Element => (
    <li>
      <kbd>{first}</kbd> {t(MESSAGES.or)} <kbd>{second}</kbd> {does}
    </li>
  );
  return (
    <ul id={id} class="gomoku-keys muted small">
      {item('← ↑ ↓ →', 'W A S D', t(MESSAGES.keyMove))}
      {item('Enter', t(MESSAGES.space), t(MESSAGES.keyPlace))}
      {undo && item('B', 'Backspace', t(MESSAGES.keyUndo))}
      {leave && (
        <li>
          <kbd>Esc</kbd> {t(MESSAGES.keyLeave)}
        </li>
      )}
    </ul>
  );
}
