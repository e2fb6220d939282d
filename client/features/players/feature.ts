import type { JSX } from 'preact';
import type { Feature } from '../../kit/feature.ts';

const loadMovePage = async (): Promise<() => JSX.Element> => (await import('./move-page.tsx')).MovePage;

export const players = {
  pages: {
    me: async () => (await import('./me-page.tsx')).MePage,
    move: loadMovePage,
    recover: loadMovePage,
  },
} satisfies Feature;
