import { useEffect, useState } from 'preact/hooks';
import { useDevice } from '../device/device.ts';
import { reloadWhenServed } from '../device/reload.ts';
import { withWords } from '../i18n/languages.ts';

/**
 * Loads a script on demand. After a deploy the old files are gone, and a browser never asks twice for a script that
 * failed, so the cure is a reload, once the server answers. Nothing is lost by it.
 */
export function useDownload<T>(load: (() => Promise<T>) | undefined, key: unknown): T | undefined {
  const { tab } = useDevice();
  const [loaded, setLoaded] = useState<{ key: unknown; value: T }>();

  useEffect(() => {
    let wanted = true;
    let stopReloading: (() => void) | undefined;
    load?.().then(
      (value) => wanted && setLoaded({ key, value }),
      () => wanted && (stopReloading = reloadWhenServed(tab)),
    );
    return () => {
      wanted = false;
      stopReloading?.();
    };
  }, [key]);

  return loaded?.key === key ? loaded?.value : undefined;
}

/** Loads code on demand, with its words. */
export function useModule<T>(load: (() => Promise<T>) | undefined, key: unknown): T | undefined {
  return useDownload(load && (() => withWords(load())), key);
}
