import { registerServiceWorker } from '../../kit/device/service-worker.ts';
import type { BrowserStorage } from '../../kit/device/storage.ts';
import { fetchApi } from '../../kit/ui/use-api.ts';
import type { Client } from '../../sdk/client.ts';
import { findObstacle } from './obstacles.ts';
import { ON_KEY } from './start.ts';

/** A browser that cannot reach its push service, as Chrome cannot in China, may never say so. */
const PATIENCE_MS = 20_000;

export type Outcome = 'on' | 'notAllowed' | 'noService' | 'refused' | 'unavailable';

const base64url = (bytes: ArrayBuffer | null): string =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

async function subscribeBrowser(key: string): Promise<PushSubscription> {
  await registerServiceWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const held = await pushManager.getSubscription();
  if (held && base64url(held.options.applicationServerKey) === key) return held;
  // One that was made for another key is of a site that has since been started afresh.
  await held?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function subscribe(client: Client, language: string, isWanted = (): boolean => true): Promise<Outcome> {
  const site = await fetchApi('site', {});
  if (!site.ok || site.value.pushKey === null) return 'unavailable';
  const made = await Promise.race([
    subscribeBrowser(site.value.pushKey).catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);
  if (!made || !isWanted()) return 'noService';
  const keys = { p256dh: base64url(made.getKey('p256dh')), auth: base64url(made.getKey('auth')) };
  const ack = await client.request('push:subscribe', {
    subscription: { endpoint: made.endpoint, keys },
    language,
  });
  if (ack.ok) return 'on';
  return ['unavailable', 'rate_limited'].includes(ack.error.code) ? 'unavailable' : 'refused';
}

/** Call it straight from a tap: Safari and Firefox ask for the permission only then. */
export async function turnOn(client: Client, local: BrowserStorage, language: string): Promise<Outcome> {
  if ((await Notification.requestPermission()) !== 'granted') return 'notAllowed';
  const outcome = await subscribe(client, language);
  if (outcome === 'on') local.set(ON_KEY, client.welcome?.player.id ?? null);
  return outcome;
}

/** Either half is enough to end them, so it works without a connection too. */
export async function turnOff(client: Client, local: BrowserStorage): Promise<void> {
  local.set(ON_KEY, null);
  void client.request('push:unsubscribe', {});
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe().catch(() => undefined);
}

/** Tells the server the language and the browser's subscription as they are now. */
export async function renew(client: Client, local: BrowserStorage, language: string): Promise<void> {
  if (findObstacle() !== null || Notification.permission !== 'granted') {
    local.set(ON_KEY, null);
    return void client.request('push:unsubscribe', {});
  }
  const outcome = await subscribe(client, language, () => local.get(ON_KEY) !== null);
  if (outcome === 'refused') local.set(ON_KEY, null);
}
