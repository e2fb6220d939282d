import { useState } from 'preact/hooks';
import type { BrowserStorage } from '../../kit/device/storage.ts';

/** Text that outlasts a reload. The storage is the only copy, so a change of key shows that key's text. */
export function useKept(storage: BrowserStorage, key: string): [string, (value: string) => void] {
  const [, redraw] = useState(0);
  function keep(value: string): void {
    storage.set(key, value === '' ? null : value);
    redraw((count) => count + 1);
  }
  return [storage.get(key) ?? '', keep];
}
