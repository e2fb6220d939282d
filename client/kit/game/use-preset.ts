import { useState } from 'preact/hooks';
import { useDevice } from '../device/device.ts';
import type { GameListing } from './screens.ts';

/** The preset chosen last for a game. Solo play remembers its own. */
export function usePreset(game: GameListing, purpose: 'duel' | 'solo'): [string, (preset: string) => void] {
  const { local } = useDevice();
  const [, redraw] = useState<string>();
  const key = `preset:${purpose}:${game.id}`;
  const presets = Object.keys(game.presets);
  const choose = (preset: string): void => {
    local.set(key, preset);
    redraw(key + preset);
  };
  return [presets.find((preset) => preset === local.get(key)) ?? presets[0] ?? '', choose];
}
