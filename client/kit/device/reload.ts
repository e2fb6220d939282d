import { isOutage } from '../../../shared/protocol/offline.ts';
import { dropKeptShell, isOwnBuild, readKeptShell } from './kept-shell.ts';
import type { BrowserStorage } from './storage.ts';

const RETRY_MS = 1500;
/** So that a script that is missing for good cannot keep the page reloading. */
const RELOAD_GAP_MS = 10_000;

/** Loads the page again from the server, as soon as that answers. Gives a function that calls it off. */
export function reloadWhenServed(tab: BrowserStorage): () => void {
  let isWanted = true;
  let triedAt = 0;
  async function attempt(): Promise<void> {
    const isServed = await fetch('healthz', { redirect: 'manual' }).then(
      (answer) => !isOutage(answer),
      () => false,
    );
    const kept = await readKeptShell();
    if (!isWanted) return;
    // The service worker may have moved on to a newer build before the network went.
    const isNewerKept = kept !== undefined && !isOwnBuild(kept);
    const sinceReloadMs = tab.lasting
      ? Math.abs(Date.now() - Number(tab.get('reloadedAt')))
      : performance.now() - triedAt;
    if ((isServed || isNewerKept) && sinceReloadMs > RELOAD_GAP_MS) {
      tab.set('reloadedAt', String(Date.now()));
      triedAt = performance.now();
      if (isServed) await dropKeptShell();
      location.reload();
    }
    // After a reload too: one that begins while the service worker is being replaced may never finish.
    setTimeout(() => void attempt(), RETRY_MS);
  }
  void attempt();
  return () => void (isWanted = false);
}
