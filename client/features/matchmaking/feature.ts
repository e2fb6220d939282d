import './matchmaking.css';
import type { Feature } from '../../kit/feature.ts';

export const matchmaking = {
  pages: {
    join: async () => (await import('./code-page.tsx')).CodePage,
    'join/:id': async () => (await import('./join-page.tsx')).JoinPage,
  },
  gamePages: { 'invite/:game': async () => (await import('./invite-page.tsx')).InvitePage },
} satisfies Feature;
