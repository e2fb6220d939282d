import { text } from '../../kit/i18n/catalogue.ts';
import type { GameListing } from '../../kit/game/screens.ts';

export const bulls: GameListing = {
  id: 'bulls',
  name: text('1A2B', '1A2B 猜数字', '1A2B 猜數字'),
  tagline: text(
    'Bulls and Cows: crack their code before they crack yours.',
    '抢在对手之前，推理出对方的数字。',
    '搶在對手之前，推理出對方的數字。',
  ),
  presets: {
    standard: text('Standard', '标准', '標準'),
    beginner: text('Beginner', '初级', '初級'),
    intermediate: text('Intermediate', '中级', '中級'),
    advanced: text('Advanced', '高级', '高級'),
    classic: text('Classic', '经典', '經典'),
  },
  presetHints: {
    standard: text(
      '4 digits, 10 tries: the usual game',
      '4 位数，10 次机会，最常见的玩法',
      '4 位數，10 次機會，最常見的玩法',
    ),
    beginner: text(
      '3 digits, 10 tries: easy to start with',
      '3 位数，10 次机会，适合入门',
      '3 位數，10 次機會，適合入門',
    ),
    intermediate: text('4 digits, but only 9 tries', '4 位数，只有 9 次机会', '4 位數，只有 9 次機會'),
    advanced: text(
      '5 digits in 8 tries: no guess to waste',
      '5 位数，8 次机会，一次都不能浪费',
      '5 位數，8 次機會，一次都不能浪費',
    ),
    classic: text(
      '3 digits, never starting with 0; 9 tries',
      '3 位数，首位不为 0，9 次机会',
      '3 位數，首位不為 0，9 次機會',
    ),
  },
  hasCoach: true,
  recordSorts: ['points', 'tries', 'time'],
  local: true,
  realTime: false,
  Icon: () => (
    <svg
      viewBox="0 0 48 48"
      aria-hidden="true"
      fill="none"
      stroke-width="2.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect x="22" y="22" width="23" height="23" rx="3" fill="var(--warm-soft)" stroke="var(--warm)" />
      <path d="M30.5 33.5h4a2.75 2.75 0 0 1 0 5.5h-4V28h3.5a2.75 2.75 0 0 1 0 5.5" stroke="var(--warm)" />
      <circle cx="16" cy="16" r="14" fill="var(--accent)" />
      <path d="m11 22 5-13 5 13m-8.5-4h7" stroke="var(--on-accent)" />
    </svg>
  ),
  loadMistakeText: async () => (await import('./mistake-text.ts')).mistakeText,
  loadMini: () => import('./mini.tsx'),
  load: async () => (await import('./screens.ts')).screens,
};
