import type { Feature } from '../../kit/feature.ts';

export const players = {
  pages: {
    me: async () => (await import('./me-page.tsx')).MePage,
    move: async () => (await import('./move-page.tsx')).MovePage,
    recover: async () => (await import('./move-page.tsx')).MovePage,
  },
} satisfies Feature;
