import './rankings.css';
import type { Feature } from '../../kit/feature.ts';

export const rankings = {
  pages: { 'player/:id': async () => (await import('./player-page.tsx')).PlayerPage },
  gamePages: {
    'solo/:game': async () => (await import('./solo-page.tsx')).SoloPage,
    'records/:game': async () => (await import('./records-page.tsx')).RecordsPage,
    'leaderboard/:game': async () => (await import('./leaderboard-page.tsx')).LeaderboardPage,
    'seasons/:game': async () => (await import('./seasons-page.tsx')).SeasonsPage,
  },
  matches: { owns: ({ seats }) => seats.length === 1, load: () => import('./match-extras.tsx') },
} satisfies Feature;
