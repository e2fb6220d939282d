import { meta } from '../../../shared/games/gomoku/meta.ts';
import { msg } from '../../kit/i18n/text.ts';
import type { GameListing } from '../../kit/game/screens.ts';

const loadScreens = (): Promise<typeof import('./screens.ts')> => import('./screens.ts');

export const gomoku: GameListing = {
  ...meta,
  name: msg('Gomoku'),
  tagline: msg('Be the first to line up five stones.'),
  presetNames: {
    classic: msg('Casual'),
    tournament: msg('Free-style Swap2'),
    standard: msg('Standard'),
    renju: msg('Renju'),
  },
  presetHints: {
    classic: msg('Five or more wins. 18 × 18, with undo.'),
    tournament: msg('Five or more wins. 15 × 15, fair opening.'),
    standard: msg('Tournament rules: exactly five, Swap2.'),
    renju: msg('Black may not play 3-3, 4-4 or six. Swap2.'),
  },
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
  load: async () => (await loadScreens()).screens,
  extras: {
    loadMini: () => import('./mini.tsx'),
    loadAnalysis: async () => (await import('./analysis.tsx')).Analysis,
    loadLocal: async () => (await loadScreens()).Local,
    loadPractice: async () => (await loadScreens()).practice,
  },
};
