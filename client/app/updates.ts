import { computed, effect, signal } from '@preact/signals';
import { isOutage, SHELL_FILE, type KeepMessage } from '../../shared/protocol/offline.ts';
import type { Device } from '../kit/device/device.ts';
import { isOwnBuild } from '../kit/device/kept-shell.ts';
import { reloadWhenServed } from '../kit/device/reload.ts';
import {
  hasServiceWorker,
  registerServiceWorker,
  updateServiceWorker,
} from '../kit/device/service-worker.ts';
import { currentLanguage } from '../kit/i18n/text.ts';
import type { Router } from '../kit/shell/router.ts';
import type { Session } from '../kit/shell/session.ts';

/** So that what the page itself asks for on connecting goes first. */
const KEEP_AFTER_MS = 1000;

/** Any answer but this build's shell counts: an older release has none, and a proxy may want a sign-in. */
async function isServingAnother(): Promise<boolean> {
  try {
    const answer = await fetch(SHELL_FILE, { redirect: 'manual' });
    return !isOutage(answer) && !isOwnBuild(await answer.text());
  } catch {
    return false;
  }
}

/** Moves this tab to the build that the server has: at once on the home page, and otherwise with the next page. */
export function followDeploys({ link }: Session, { place }: Router, { tab }: Device): void {
  const path = computed(() => place.value.parts.join('/'));
  const outdatedOn = signal<string | null>(null);
  async function check(): Promise<void> {
    const isOutdated = await isServingAnother();
    // First, so that the worker is not replaced while it is loading the page.
    if (isOutdated) await updateServiceWorker();
    outdatedOn.value = isOutdated ? path.peek() : null;
  }

  // This page may be the kept one. It cannot wait to connect, which a newer server might not allow.
  if (hasServiceWorker() && navigator.serviceWorker.controller) void check();
  addEventListener('online', () => void check());
  let wasCut = false;
  effect(() => {
    if (link.value === 'reconnecting') wasCut = true;
    else if (link.value === 'connected' && wasCut) void check();
  });

  effect(() => {
    const isDue = outdatedOn.value !== null && (path.value === '' || path.value !== outdatedOn.value);
    return isDue ? reloadWhenServed(tab) : undefined;
  });
}

/** Has the service worker keep this build, in the page's language, each time that the page has connected. */
export function keepForOffline({ link }: Session): void {
  if (!hasServiceWorker()) return;
  async function ask(): Promise<void> {
    const registration = await registerServiceWorker();
    const message: KeepMessage = { keepIn: currentLanguage() };
    registration?.active?.postMessage(message);
    await updateServiceWorker();
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => void ask());
  const language = computed(() => link.value === 'connected' && currentLanguage());
  effect(() => {
    const timer = language.value ? setTimeout(() => void ask(), KEEP_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  });
}
