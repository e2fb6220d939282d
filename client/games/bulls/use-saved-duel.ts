import { useEffect, useState } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';
import { readDuel, writeDuel, type LocalDuel } from './local-duel.ts';

const KEY = 'bulls:local';

interface SavedDuel {
  duel: LocalDuel | null;
  /** Rises each time that another tab has changed the duel. */
  foreignChanges: number;
  /** If another tab has changed the duel since it was drawn, that is shown instead, so no move is overwritten. */
  save: (duel: LocalDuel | null) => void;
}

/** The duel on this device, which all of its tabs share. */
export function useSavedDuel(): SavedDuel {
  const { local } = useDevice();
  const [{ saved, foreignChanges }, setSeen] = useState({ saved: local.get(KEY), foreignChanges: 0 });

  function catchUp(): void {
    const stored = local.get(KEY);
    setSeen((seen) =>
      seen.saved === stored ? seen : { saved: stored, foreignChanges: seen.foreignChanges + 1 },
    );
  }

  useEffect(() => {
    addEventListener('storage', catchUp);
    return () => removeEventListener('storage', catchUp);
  }, []);

  function save(duel: LocalDuel | null): void {
    // A tab that was asleep gets no storage event.
    if (local.get(KEY) !== saved) return catchUp();
    const written = duel && writeDuel(duel);
    local.set(KEY, written);
    setSeen({ saved: written, foreignChanges });
  }

  return { duel: readDuel(saved ?? ''), foreignChanges, save };
}
