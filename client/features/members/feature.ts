import type { Feature } from '../../kit/feature.ts';

export const members = {
  pages: { welcome: async () => (await import('./welcome-page.tsx')).WelcomePage },
} satisfies Feature;
