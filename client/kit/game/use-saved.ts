import { useEffect, useState } from 'preact/hooks';
import { useDevice } from '../device/device.ts';

/** A tab that was frozen, or in the history, has missed the `storage` event. */
const CHANGE_EVENTS = ['storage', 'focus', 'pageshow'];

interface Saved<Match> {
  match: Match;
  /** Rises each time that another tab has changed the match. */
  foreignChanges: number;
  /** Gives false if another tab has changed the match since it was drawn. That is shown instead, so no move is overwritten. */
  save: (match: Match) => boolean;
}

/** A match on this device, which all of its tabs share. Some rules are slow to replay, so what this tab wrote is not read back. */
export function useSaved<Match>(
  key: string,
  read: (text: string | null) => Match,
  write: (match: Match) => string | null,
): Saved<Match> {
  const { local } = useDevice();
  const [{ text, match, foreignChanges }, setSeen] = useState(() => {
    const stored = local.get(key);
    return { text: stored, match: read(stored), foreignChanges: 0 };
  });

  function catchUp(): void {
    const stored = local.get(key);
    setSeen((seen) =>
      seen.text === stored
        ? seen
        : { text: stored, match: read(stored), foreignChanges: seen.foreignChanges + 1 },
    );
  }

  useEffect(() => {
    for (const event of CHANGE_EVENTS) addEventListener(event, catchUp);
    return () => CHANGE_EVENTS.forEach((event) => removeEventListener(event, catchUp));
  }, []);

  function save(next: Match): boolean {
    if (local.get(key) !== text) {
      catchUp();
      return false;
    }
    const written = write(next);
    local.set(key, written);
    setSeen({ text: written, match: next, foreignChanges });
    return true;
  }

  return { match, foreignChanges, save };
}
