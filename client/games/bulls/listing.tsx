import { text } from '../../i18n/catalogue.ts';
import type { GameListing } from '../screens.ts';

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
  load: async () => (await import('./screens.ts')).screens,
};
