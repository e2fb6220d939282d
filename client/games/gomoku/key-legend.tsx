import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';

export function KeyLegend({ id, undo, leave }: { id?: string; undo: boolean; leave: boolean }): JSX.Element {
  const item = (first: string, second: string, does: string): JSX.Element => (
    <li>
      <kbd>{first}</kbd> {t('or')} <kbd>{second}</kbd> {does}
    </li>
  );
  return (
    <ul id={id} class="gomoku-keys muted small">
      {item('← ↑ ↓ →', 'W A S D', t('move'))}
      {item('Enter', t('Space'), t('place'))}
      {undo && item('B', 'Backspace', t('undo'))}
      {leave && (
        <li>
          <kbd>Esc</kbd> {t('leave')}
        </li>
      )}
    </ul>
  );
}
