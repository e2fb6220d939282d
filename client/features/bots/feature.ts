import type { Feature } from '../../kit/feature.ts';

export const bots = {
  gamePages: { 'analysis/:game': async () => (await import('./analysis-page.tsx')).AnalysisPage },
} satisfies Feature;
