import './matches.css';
import type { Feature } from '../../kit/feature.ts';

export const matches = {
  pages: {
    'm/:id': async () => (await import('./match-page.tsx')).MatchPage,
    'm/:id/replay': async () => (await import('./replay-page.tsx')).ReplayPage,
  },
} satisfies Feature;
