import type { Feature } from '../../kit/feature.ts';

export const daily = {
  pages: { daily: async () => (await import('./daily-page.tsx')).DailyPage },
  matches: { owns: ({ daily }) => daily !== undefined, load: () => import('./match-extras.tsx') },
} satisfies Feature;
