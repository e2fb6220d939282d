/** Browsers have service workers only on https and on localhost, and some not in a private window. */
export const hasServiceWorker = (): boolean => isSecureContext && 'serviceWorker' in navigator;

/** Registers the site's service worker, if that is still to do. Gives `undefined` where there can be none. */
export async function registerServiceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!hasServiceWorker()) return undefined;
  // Its scope is the site's base path, so each site on an origin has its own.
  return navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' }).catch(() => undefined);
}
