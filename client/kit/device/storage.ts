export interface BrowserStorage {
  /** False if the browser keeps nothing, so that values last only until the page is left. */
  readonly lasting: boolean;
  get(key: string): string | null;
  /** `null` removes the value. */
  set(key: string, value: string | null): void;
}

/** Two sites under one origin must not share a player. */
export const storagePrefix = (basePath: string): string => `duelhall:${basePath}:`;

/** Browser storage that falls back on memory: some private modes throw on every use of it. */
export function openStorage(kind: 'localStorage' | 'sessionStorage', prefix: string): BrowserStorage {
  const unsaved = new Map<string, string | null>();

  function save(key: string, value: string | null): boolean {
    try {
      if (value === null) window[kind].removeItem(prefix + key);
      else window[kind].setItem(prefix + key, value);
      return true;
    } catch {
      return false;
    }
  }

  return {
    lasting: save('probe', '1') && save('probe', null),
    get(key) {
      try {
        return unsaved.has(key) ? (unsaved.get(key) ?? null) : window[kind].getItem(prefix + key);
      } catch {
        return null;
      }
    },
    set(key, value) {
      if (save(key, value)) unsaved.delete(key);
      else unsaved.set(key, value);
    },
  };
}
