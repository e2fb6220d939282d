import { cacheName, SHELL_FILE, type KeepMessage, type KeptFile } from '../../shared/protocol/offline.ts';
import { worker } from './scope.ts';

declare const self: { __WB_MANIFEST: KeptFile[] };

const FILES = self.__WB_MANIFEST;
/** Few, so that a move is never behind many of them. */
const DOWNLOADS_AT_ONCE = 3;

const { scope } = worker.registration;
const addressOf = (path: string): string => new URL(path, scope).href;

async function download(path: string): Promise<Response> {
  const response = await fetch(addressOf(path), { redirect: 'error' });
  // A proxy may answer anything with a page of its own, which must not be kept as a script.
  const isPage = response.headers.get('Content-Type')?.startsWith('text/html') === true;
  if (!response.ok || isPage !== (path === SHELL_FILE)) throw new Error(`${path} is not being served.`);
  return response;
}

/**
 * Downloads what is missing of this build, and drops every other build's files. The shell goes in last, so a cache that
 * has one has all that it needs.
 */
async function keep(language: string): Promise<void> {
  const shell = await download(SHELL_FILE);
  const html = await shell.clone().text();
  // After a deploy, that is for the next worker to do.
  if (!FILES.some(({ url, isEntry }) => isEntry && html.includes(url))) return;

  const cache = await caches.open(cacheName(scope));
  const held = new Set((await cache.keys()).map(({ url }) => url));
  // Only an asset has its hash in its name.
  const missing = FILES.filter((file) => (file.language ?? language) === language).filter(
    ({ url }) => !url.startsWith('assets/') || !held.has(addressOf(url)),
  );
  await Promise.all(
    Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
      for (let file = missing.pop(); file; file = missing.pop())
        await cache.put(addressOf(file.url), await download(file.url));
    }),
  );
  await cache.put(addressOf(SHELL_FILE), shell);

  const own = new Set([SHELL_FILE, ...FILES.map(({ url }) => url)].map(addressOf));
  await Promise.all([...held].filter((url) => !own.has(url)).map((url) => cache.delete(url)));
}

const isKeepMessage = (data: unknown): data is KeepMessage =>
  typeof data === 'object' && data !== null && 'keepIn' in data && typeof data.keepIn === 'string';

let keeping = Promise.resolve();

worker.addEventListener('message', (event) => {
  const data: unknown = event.data;
  if (!isKeepMessage(data)) return;
  // A page asks again each time that it connects, and that goes on from where a failure left off.
  keeping = keeping.then(() => keep(data.keepIn)).catch(() => undefined);
  event.waitUntil(keeping);
});
