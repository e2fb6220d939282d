import './site.css';
import type { Feature } from '../../kit/feature.ts';

export const site = {
  pages: {
    address: async () => (await import('./address-page.tsx')).AddressPage,
    about: async () => (await import('./about-page.tsx')).AboutPage,
  },
  gamePages: {
    'local/:game': async () => (await import('./local-page.tsx')).LocalPage,
    'help/:game': async () => (await import('./help-page.tsx')).HelpPage,
  },
} satisfies Feature;
