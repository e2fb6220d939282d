import { cacheName, isOutage, SHELL_FILE } from '../../shared/protocol/offline.ts';
import { findPage } from '../../shared/protocol/pages.ts';
import { worker } from './scope.ts';

/** A network that takes longer than this over one page is as good as none. */
const PATIENCE_MS = 4000;

const { scope } = worker.registration;

/** A browser whose storage fails still has the network. */
const kept = (path: string): Promise<Response | undefined> =>
  caches.match(scope + path, { cacheName: cacheName(scope), ignoreVary: true }).catch(() => undefined);

async function keptFirst(request: Request, path: string): Promise<Response> {
  return (await kept(path)) ?? fetch(request);
}

async function servedFirst(request: Request): Promise<Response> {
  const served = fetch(request);
  const answer = await Promise.race([
    served.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return answer && !isOutage(answer) ? answer : ((await kept(SHELL_FILE)) ?? served);
}

// Nothing is stored here, and whatever is neither a page nor a built file is left to the browser.
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const [path = ''] = request.url.slice(scope.length).split(/[?#]/);
  // A page in a frame has a policy of its own, which the shell lacks.
  if (request.destination === 'document') {
    // The home page opens at once, and then asks the server whether it is out of date.
    if (path === '') event.respondWith(keptFirst(request, SHELL_FILE));
    else if (findPage(path.split('/').filter(Boolean))) event.respondWith(servedFirst(request));
  } else if (path.startsWith('assets/') || path === 'icon.svg') {
    event.respondWith(keptFirst(request, path));
  }
});
