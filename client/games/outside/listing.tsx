import type { GameInfo } from '../../../shared/protocol/site.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { LANGUAGES } from '../../kit/i18n/languages.ts';
import { currentLanguage } from '../../kit/i18n/text.ts';
import { nameIn } from '../../../shared/i18n/name-in.ts';

function listingOf({ id, presets, names = {}, screen = '', hasBot }: GameInfo, index: number): GameListing {
  const name = {
    isVerbatim: true,
    get text(): string {
      return nameIn(names, currentLanguage(), LANGUAGES);
    },
  };
  return {
    id,
    name,
    title: id,
    presets: Object.fromEntries(Object.entries(presets).map(([key, { options }]) => [key, options])),
    clock: Object.values(presets)[0]?.clock ?? null,
    hasOpener: true,
    hasNoBot: !hasBot,
    hasNoHelp: true,
    Icon: () => (
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <rect x="2" y="2" width="44" height="44" rx="9" fill={`hsl(${205 + index * 137} 65% 34%)`} />
        <text x="24" y="33" fill="#fff" font-size="26" font-weight="700" text-anchor="middle">
          {Array.from(name.text)[0]}
        </text>
      </svg>
    ),
    load: async () => (await import('./screens.tsx')).screensFor(screen),
    extras: { loadMini: async () => (await import('./screens.tsx')).miniFor(screen) },
  };
}

const isList = (listed: unknown): listed is GameInfo[] => Array.isArray(listed);

/** The games that the host has added. They come with the page. */
export function outsideListings(): GameListing[] {
  const meta = 'document' in globalThis ? document.querySelector('meta[name="games"]') : null;
  const listed: unknown = JSON.parse(meta?.getAttribute('content') ?? '[]');
  return isList(listed) ? listed.map(listingOf) : [];
}
