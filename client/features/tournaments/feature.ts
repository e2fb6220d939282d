import type { Feature } from '../../kit/feature.ts';

export const tournaments = {
  pages: {
    organise: async () => (await import('./organise/organise-page.tsx')).OrganisePage,
    't/:id': async () => (await import('./tournament-page.tsx')).TournamentPage,
    't/:id/screen': async () => (await import('./projector/projector-page.tsx')).ProjectorPage,
  },
  matches: { owns: ({ tournament }) => tournament !== undefined, load: () => import('./match-extras.tsx') },
} satisfies Feature;
