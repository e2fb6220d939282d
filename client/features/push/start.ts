import { effect, signal } from '@preact/signals';
import type { Device } from '../../kit/device/device.ts';
import { hasServiceWorker } from '../../kit/device/service-worker.ts';
import type { Session } from '../../kit/shell/session.ts';

/** The id of the player who turned notifications on in this browser. The next player here is asked for themselves. */
export const ON_KEY = 'push';

/** Every page says when it is out of view, since another device of its player may take notifications. */
export function startPush(session: Session, device: Device): void {
  const isHidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));
  effect(() => {
    if (session.link.value !== 'connected') return;
    const client = session.client.value;
    // A new connection counts as in view.
    let said = false;
    return isHidden.subscribe((hidden) => {
      if (hidden !== said)
        void client.request('push:visible', { visible: !(said = hidden) }, { retry: false });
    });
  });
  effect(() => {
    const [id, language] = [session.player.value?.id, device.language.value];
    const renew = (): void => {
      if (device.local.get(ON_KEY) === id)
        import('./subscription.ts').then(
          ({ renew }) => renew(session.client.peek(), device.local, language),
          () => undefined,
        );
    };
    renew();
    // The service worker says when the browser has replaced the subscription.
    const worker = hasServiceWorker() ? navigator.serviceWorker : undefined;
    const onMessage = ({ data }: MessageEvent): unknown => data === 'pushsubscriptionchange' && renew();
    worker?.addEventListener('message', onMessage);
    return () => worker?.removeEventListener('message', onMessage);
  });
}
