import { text } from '../../kit/i18n/catalogue.ts';
import type { GameListing } from '../../kit/game/screens.ts';

export const gomoku: GameListing = {
  id: 'gomoku',
  name: text('Gomoku', '五子棋', '五子棋'),
  tagline: text('Be the first to line up five stones.', '先连成五子者胜。', '先連成五子者勝。'),
  presets: {
    classic: text('Casual', '休闲', '休閒'),
    tournament: text('Free-style Swap2', '自由 Swap2', '自由 Swap2'),
    standard: text('Standard', '标准', '標準'),
    renju: text('Renju', '连珠', '連珠'),
  },
  presetHints: {
    classic: text(
      'Five or more wins. 18 × 18, with undo.',
      '五子或长连获胜，18 路，可悔棋。',
      '五子或長連獲勝，18 路，可悔棋。',
    ),
    tournament: text(
      'Five or more wins. 15 × 15, fair opening.',
      '五子或长连获胜，15 路，交换开局。',
      '五子或長連獲勝，15 路，交換開局。',
    ),
    standard: text(
      'Tournament rules: exactly five, Swap2.',
      '比赛规则：长连不胜，Swap2 开局。',
      '比賽規則：長連不勝，Swap2 開局。',
    ),
    renju: text(
      'Black may not play 3-3, 4-4 or six. Swap2.',
      '黑棋禁三三、四四、长连，Swap2 开局。',
      '黑棋禁三三、四四、長連，Swap2 開局。',
    ),
  },
  recordSorts: [],
  local: true,
  realTime: false,
  hasOpener: true,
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
  loadMini: () => import('./mini.tsx'),
  load: async () => (await import('./screens.ts')).screens,
  loadAnalysis: async () => (await import('./analysis.tsx')).Analysis,
};
