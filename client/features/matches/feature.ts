import './styles/page.css';
import './styles/seats.css';
import './styles/result.css';
import './styles/terms.css';
import './styles/match-list.css';
import './styles/live-board.css';
import type { Feature } from '../../kit/feature.ts';

export const matches = {
  pages: {
    'm/:id': async () => (await import('./match-page.tsx')).MatchPage,
    'm/:id/replay': async () => (await import('./replay-page.tsx')).ReplayPage,
  },
} satisfies Feature;
