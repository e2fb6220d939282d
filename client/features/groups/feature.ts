import type { Feature } from '../../kit/feature.ts';

export const groups = {
  pages: {
    groups: async () => (await import('./new-group-page.tsx')).NewGroupPage,
    'g/:id': async () => (await import('./group-page.tsx')).GroupPage,
    'g/:id/cards': async () => (await import('./cards-page.tsx')).CardsPage,
    'g/:id/progress': async () => (await import('./progress/progress-page.tsx')).ProgressPage,
    'g/:id/manage': async () => (await import('./manage/manage-page.tsx')).ManagePage,
  },
} satisfies Feature;
