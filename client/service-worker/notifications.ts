import type { PushMessage } from '../../shared/protocol/push.ts';
import { worker } from './scope.ts';

/** The server may know the site by another name than this browser does. A tap never leaves the site. */
function pageAt(url: string): string {
  const { scope } = worker.registration;
  const page = new URL(new URL(url, scope).pathname, scope).href;
  return page.startsWith(scope) ? page : scope;
}

async function show({ title, body, url, badge }: PushMessage): Promise<void> {
  // Newer news of a match replaces older by the tag, and would do so in silence without `renotify`.
  const options = { body, tag: pageAt(url), renotify: true, icon: 'icon-192.png' };
  await worker.registration.showNotification(title, options);
  if ('setAppBadge' in worker.navigator) await worker.navigator.setAppBadge(badge).catch(() => undefined);
}

const openPages = (): Promise<readonly WindowClient[]> =>
  worker.clients.matchAll({ type: 'window', includeUncontrolled: true });

async function open(url: string): Promise<void> {
  const page = (await openPages()).find((each) => pageAt(each.url) === url);
  await (page ? page.focus() : worker.clients.openWindow(url));
}

worker.addEventListener('push', (event) => {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-argument -- only this site's server has the keys to send one.
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(pageAt(event.notification.tag)));
});

// Only a page has the player's token. Without one open, the server learns of it at the next visit.
worker.addEventListener('pushsubscriptionchange', (event) => {
  event.waitUntil(openPages().then((pages) => pages.forEach((page) => page.postMessage(event.type))));
});
