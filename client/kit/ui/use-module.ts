import { useEffect, useState } from 'preact/hooks';
import { useDevice } from '../device/device.ts';
import { withWords } from '../i18n/languages.ts';

const RETRY_MS = 1500;
/** So that a script that is missing for good cannot keep the page reloading. */
const RELOAD_GAP_MS = 10_000;

/**
 * Loads a script on demand. After a deploy the old files are gone, and a browser never asks twice for a script that
 * failed, so the cure is a reload, once the server answers. Nothing is lost by it.
 */
export function useDownload<T>(load: (() => Promise<T>) | undefined, key: unknown): T | undefined {
  const { tab } = useDevice();
  const [loaded, setLoaded] = useState<{ key: unknown; value: T }>();

  useEffect(() => {
    let wanted = true;
    async function reloadWhenServed(): Promise<void> {
      const isServed = await fetch('healthz').then(
        ({ ok }) => ok,
        () => false,
      );
      if (!wanted) return;
      if (isServed && Math.abs(Date.now() - Number(tab.get('reloadedAt'))) > RELOAD_GAP_MS) {
        tab.set('reloadedAt', String(Date.now()));
        location.reload();
      } else {
        setTimeout(() => void reloadWhenServed(), RETRY_MS);
      }
    }
    load?.().then((value) => wanted && setLoaded({ key, value }), reloadWhenServed);
    return () => {
      wanted = false;
    };
  }, [key]);

  return loaded?.key === key ? loaded?.value : undefined;
}

/** Loads code on demand, with its words. */
export function useModule<T>(load: (() => Promise<T>) | undefined, key: unknown): T | undefined {
  return useDownload(load && (() => withWords(load())), key);
}
