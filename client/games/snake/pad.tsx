import type { JSX } from 'preact';
import { HEADINGS, type Heading } from '../../../shared/games/snake/field.ts';
import { t } from '../../kit/i18n/text.ts';
import { HEADING_NAMES } from './messages.ts';

export function Pad({ onSteer }: { onSteer: (heading: Heading) => void }): JSX.Element {
  return (
    <div class="snake-pad" role="group" aria-label={t('Steering', { context: 'arrow buttons' })}>
      {HEADINGS.map((heading) => (
        <button
          key={heading}
          type="button"
          class={`button key snake-${heading}`}
          aria-label={t(HEADING_NAMES[heading])}
          // A finger turns as it lands. A click without a pointer comes from a keyboard or a screen reader.
          onPointerDown={() => onSteer(heading)}
          onClick={(event) => event.detail === 0 && onSteer(heading)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 15l7-7 7 7" />
          </svg>
        </button>
      ))}
    </div>
  );
}
