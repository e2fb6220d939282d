import type { Feature } from '../../kit/feature.ts';

export const lobby = {
  pages: { wall: async () => (await import('./wall-page.tsx')).WallPage },
} satisfies Feature;
