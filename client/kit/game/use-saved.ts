import { useEffect, useState } from 'preact/hooks';
import { useDevice } from '../device/device.ts';

interface Saved {
  saved: string | null;
  /** Rises each time that another tab has changed the match. */
  foreignChanges: number;
  /** If another tab has changed the match since it was drawn, that is shown instead, so no move is overwritten. */
  save: (text: string | null) => void;
}

/** A match on this device, which all of its tabs share. */
export function useSaved(key: string): Saved {
  const { local } = useDevice();
  const [{ saved, foreignChanges }, setSeen] = useState({ saved: local.get(key), foreignChanges: 0 });

  function catchUp(): void {
    const stored = local.get(key);
    setSeen((seen) =>
      seen.saved === stored ? seen : { saved: stored, foreignChanges: seen.foreignChanges + 1 },
    );
  }

  useEffect(() => {
    addEventListener('storage', catchUp);
    return () => removeEventListener('storage', catchUp);
  }, []);

  function save(text: string | null): void {
    // A tab that was asleep gets no storage event.
    if (local.get(key) !== saved) return catchUp();
    local.set(key, text);
    setSeen({ saved: text, foreignChanges });
  }

  return { saved, foreignChanges, save };
}
