import { effect } from '@preact/signals';
import type { BrowserStorage } from '../../kit/device/storage.ts';
import type { PlayerInbox } from '../../kit/shell/inbox.ts';

const KEY = 'search';
/** Longer than a reload takes. A tab that is restored tomorrow must not queue by itself. */
const KEPT_MS = 30_000;

/** The server drops a ticket with its player's last connection, so a page that reloads in mid-search queues again. */
export function resumeSearchAfterReload(inbox: PlayerInbox, tab: BrowserStorage): void {
  addEventListener('pagehide', () => {
    const search = inbox.queued.peek();
    tab.set(KEY, search && [search.game, search.preset, Date.now()].join(' '));
  });

  const [game, preset, leftAt] = tab.get(KEY)?.split(' ') ?? [];
  tab.set(KEY, null);
  if (!game || !preset || Math.abs(Date.now() - Number(leftAt)) > KEPT_MS) return;
  let isDecided = false;
  effect(() => {
    const view = inbox.view.value;
    if (!view || isDecided) return;
    isDecided = true;
    const wasPaired = view.matches.some(({ origin }) => origin === 'quick');
    if (!view.queued && !wasPaired) void inbox.joinQueue({ game, preset });
  });
}
