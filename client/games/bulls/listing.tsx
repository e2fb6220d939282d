import { meta } from '../../../shared/games/bulls/meta.ts';
import { msg } from '../../kit/i18n/text.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { Teaser } from './teaser.tsx';

export const bulls: GameListing = {
  ...meta,
  name: msg('1A2B'),
  tagline: msg('Bulls and Cows: crack their code before they crack yours.'),
  presetNames: {
    standard: msg('Standard'),
    beginner: msg('Beginner'),
    intermediate: msg('Intermediate'),
    advanced: msg('Advanced'),
    classic: msg('Classic'),
    colours: msg('Colours'),
    slippery: msg('Slippery'),
  },
  presetHints: {
    standard: msg('4 digits, 10 tries: the usual game'),
    beginner: msg('3 digits, 10 tries: easy to start with'),
    intermediate: msg('4 digits, but only 9 tries'),
    advanced: msg('5 digits in 8 tries: no guess to waste'),
    classic: msg('3 digits, never starting with 0; 9 tries'),
    colours: msg('4 pegs of 6 colours, which may repeat'),
    slippery: msg('The secret dodges: no lucky guesses'),
  },
  Icon: () => (
    <svg
      viewBox="0 0 48 48"
      aria-hidden="true"
      fill="none"
      stroke-width="2.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect x="22" y="22" width="23" height="23" rx="3" fill="var(--warm-soft)" stroke="var(--warm)" />
      <path d="M30.5 33.5h4a2.75 2.75 0 0 1 0 5.5h-4V28h3.5a2.75 2.75 0 0 1 0 5.5" stroke="var(--warm)" />
      <circle cx="16" cy="16" r="14" fill="var(--accent)" />
      <path d="m11 22 5-13 5 13m-8.5-4h7" stroke="var(--on-accent)" />
    </svg>
  ),
  Teaser,
  load: async () => (await import('./screens.ts')).screens,
  extras: {
    loadMistakeText: async () => (await import('./mistake-text.tsx')).mistakeText,
    loadRace: () => import('./race-screens.tsx'),
    loadMini: () => import('./mini.tsx'),
    loadLocal: async () => (await import('./screens.ts')).Local,
    loadPractice: async () => (await import('./screens.ts')).practice,
  },
};
