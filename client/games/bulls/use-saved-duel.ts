import { useSaved } from '../../kit/game/use-saved.ts';
import { readDuel, writeDuel, type LocalDuel } from './local-duel.ts';

interface SavedDuel {
  duel: LocalDuel | null;
  foreignChanges: number;
  save: (duel: LocalDuel | null) => void;
}

/** The duel on this device, which all of its tabs share. */
export function useSavedDuel(): SavedDuel {
  const { saved, foreignChanges, save } = useSaved('bulls:local');
  return { duel: readDuel(saved ?? ''), foreignChanges, save: (duel) => save(duel && writeDuel(duel)) };
}
