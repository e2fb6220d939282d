import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import type { Arrow } from './keys.ts';
import { AIM } from './messages.ts';

const TURNS: readonly (readonly [Arrow, number])[] = [
  ['left', 180],
  ['up', 270],
  ['down', 90],
  ['right', 0],
];

interface AimPadProps {
  /** The name of the point aimed at, if a stone can go there. */
  target: string | null;
  onStep: (arrow: Arrow) => void;
  onPlace: () => void;
}

/** Full-size buttons for a board whose points are smaller than a fingertip, and for a phone's screen reader. */
export function AimPad({ target, onStep, onPlace }: AimPadProps): JSX.Element {
  return (
    <div class="gomoku-pad">
      {TURNS.map(([arrow, degrees]) => (
        <button
          key={arrow}
          type="button"
          class="button key"
          aria-label={t(AIM[arrow])}
          onClick={() => onStep(arrow)}
        >
          <svg viewBox="-10 -10 20 20" aria-hidden="true">
            <path d="M-3-6 3 0-3 6" transform={`rotate(${degrees})`} />
          </svg>
        </button>
      ))}
      <button
        type="button"
        class="button key primary"
        aria-disabled={!target}
        onClick={() => target && onPlace()}
      >
        {t('Place')} {target}
      </button>
      <p class="muted small">{t('Tap a point to aim. Tap it again to place.')}</p>
    </div>
  );
}
