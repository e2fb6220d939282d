/** Browsers have service workers only on https and on localhost, and some not in a private window. */
export const hasServiceWorker = (): boolean => isSecureContext && 'serviceWorker' in navigator;

/** Registers the site's service worker, if that is still to do. Gives `undefined` where there can be none. */
export async function registerServiceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!hasServiceWorker()) return undefined;
  // Its scope is the site's base path, so each site on an origin has its own.
  return navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' }).catch(() => undefined);
}

const TAKEOVER_MS = 10_000;

/** Has the server's worker take over if it is a different one, and waits a little while for that. */
export async function updateServiceWorker(): Promise<void> {
  const registration =
    hasServiceWorker() && (await navigator.serviceWorker.getRegistration().catch(() => undefined));
  if (!registration) return;
  await registration.update().catch(() => undefined);
  const next = registration.installing ?? registration.waiting;
  if (!next) return;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, TAKEOVER_MS);
    next.addEventListener('statechange', () => ['activated', 'redundant'].includes(next.state) && resolve());
  });
}
