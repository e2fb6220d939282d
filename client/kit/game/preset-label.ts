import { t } from '../i18n/text.ts';
import type { GameListing } from './screens.ts';

/** `preset` is `null` for custom options. */
export function presetLabel(game: GameListing | undefined, preset: string | null): string {
  if (preset === null) return t('Custom');
  const name = game?.presetNames?.[preset];
  return name ? t(name) : preset;
}
