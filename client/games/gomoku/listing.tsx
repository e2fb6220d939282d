import { text } from '../../i18n/catalogue.ts';
import type { GameListing } from '../screens.ts';

export const gomoku: GameListing = {
  id: 'gomoku',
  name: text('Gomoku', '五子棋', '五子棋'),
  tagline: text('Be the first to line up five stones.', '先连成五子者胜。', '先連成五子者勝。'),
  presets: {
    classic: text('Classic', '经典', '經典'),
    tournament: text('Tournament', '比赛', '比賽'),
  },
  recordSorts: [],
  local: true,
  realTime: false,
  Icon: () => (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <rect x="2" y="2" width="44" height="44" rx="9" fill="#e6bf7b" />
      <path d="M6 12h36M6 24h36M6 36h36M12 6v36M24 6v36M36 6v36" stroke="#6b4a1c" />
      <g fill="#1e2024">
        <circle cx="12" cy="36" r="5.5" />
        <circle cx="24" cy="24" r="5.5" />
        <circle cx="36" cy="12" r="5.5" />
      </g>
      <g fill="#ffffff" stroke="#6b4a1c" stroke-width="0.75">
        <circle cx="12" cy="24" r="5.2" />
        <circle cx="36" cy="36" r="5.2" />
      </g>
    </svg>
  ),
  load: async () => (await import('./screens.ts')).screens,
};
