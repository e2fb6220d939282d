import { useState } from 'preact/hooks';
import type { Shelf } from '../../device/storage.ts';

/** Text that outlasts a reload. The shelf is the only copy, so a change of key shows that key's text. */
export function useKept(shelf: Shelf, key: string): [string, (value: string) => void] {
  const [, redraw] = useState(0);
  function keep(value: string): void {
    shelf.set(key, value === '' ? null : value);
    redraw((count) => count + 1);
  }
  return [shelf.get(key) ?? '', keep];
}
