import type { Feature } from '../../kit/feature.ts';

export const bots = {
  gamePages: {
    'practice/:game': async () => (await import('./practice-page.tsx')).PracticePage,
    'analysis/:game': async () => (await import('./analysis-page.tsx')).AnalysisPage,
  },
} satisfies Feature;
