import { effect, signal } from '@preact/signals';
import { readKeptShell } from '../device/kept-shell.ts';
import type { Session } from './session.ts';

/** A restart or a change of network is over sooner, and the page should not change for it. */
const GRACE_MS = 5000;

const PAGES_WITHOUT_SERVER = ['local', 'practice', 'analysis', 'help', 'about'];

/** Whether the page at a path needs the server. */
export const needsServer = ([page = '']: readonly string[]): boolean => !PAGES_WITHOUT_SERVER.includes(page);

/** The site cannot be reached, and this browser has kept what works without it. */
export const isOffline = signal(false);

export function noticeOffline({ link, player }: Session): void {
  effect(() => {
    if (link.value !== 'reconnecting') return void (isOffline.value = false);
    const decide = async (): Promise<void> => {
      isOffline.value = (await readKeptShell()) !== undefined && link.peek() === 'reconnecting';
    };
    const timer = setTimeout(() => void decide(), navigator.onLine && player.peek() ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  });
}
