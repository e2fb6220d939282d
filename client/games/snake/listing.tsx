import { text } from '../../kit/i18n/catalogue.ts';
import type { GameListing } from '../../kit/game/screens.ts';

export const snake: GameListing = {
  id: 'snake',
  name: text('Snake', '贪吃蛇', '貪食蛇'),
  tagline: text(
    'Eat, grow and outlast the other snake.',
    '吃食物、变长，比对手活得更久。',
    '吃食物、變長，比對手活得更久。',
  ),
  presets: { classic: text('Classic', '经典', '經典') },
  presetHints: {
    classic: text('Three minutes, on one field', '同场对战，限时三分钟', '同場對戰，限時三分鐘'),
  },
  recordSorts: ['points'],
  local: false,
  realTime: true,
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
  loadMini: () => import('./mini.tsx'),
  load: async () => (await import('./screens.ts')).screens,
};
