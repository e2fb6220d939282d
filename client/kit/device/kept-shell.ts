import { cacheName, SHELL_FILE } from '../../../shared/protocol/offline.ts';

const buildOf = (page: Document): string =>
  [
    page.querySelector('script[type=module]')?.getAttribute('src'),
    page.querySelector('meta[name=games]')?.getAttribute('content'),
  ].join();

/** Whether a page starts the same script as this one did, with the same games. */
export const isOwnBuild = (html: string): boolean =>
  buildOf(new DOMParser().parseFromString(html, 'text/html')) === buildOf(document);

/** Plain http has no caches, and some private windows refuse them. To open one that is not there would make it. */
async function withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  const name = cacheName(document.baseURI);
  try {
    return (await caches.has(name)) ? await use(await caches.open(name)) : undefined;
  } catch {
    return undefined;
  }
}

/** There is one only if the service worker has all that is needed with no network. */
export const readKeptShell = (): Promise<string | undefined> =>
  withCache(async (cache) => (await cache.match(SHELL_FILE))?.text());

/** The next page then comes from the server, and has the service worker keep its build. */
export const dropKeptShell = (): Promise<unknown> => withCache((cache) => cache.delete(SHELL_FILE));
