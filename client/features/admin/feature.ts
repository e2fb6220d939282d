import type { Feature } from '../../kit/feature.ts';

export const admin = {
  pages: { admin: async () => (await import('./admin-page.tsx')).AdminPage },
} satisfies Feature;
