import { meta } from '../../../shared/games/snake/meta.ts';
import { msg } from '../../kit/i18n/text.ts';
import type { GameListing } from '../../kit/game/screens.ts';

export const snake: GameListing = {
  ...meta,
  name: msg('Snake'),
  tagline: msg('Eat, grow and outlast the other snake.'),
  presetNames: { classic: msg('Classic') },
  presetHints: {
    classic: msg('Three minutes, on one field'),
  },
  Icon: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path
        d="M8 39h24a7 7 0 0 0 0-14H16a7 7 0 0 1 0-14h9"
        fill="none"
        stroke="var(--accent)"
        stroke-width="8"
        stroke-linecap="round"
      />
      <circle cx="25" cy="10" r="1.7" fill="var(--surface)" />
      <circle cx="39" cy="11" r="4.5" fill="var(--warm)" />
    </svg>
  ),
  load: async () => (await import('./screens.ts')).screens,
  extras: {
    loadMini: () => import('./mini.tsx'),
  },
};
