import { computed, effect } from '@preact/signals';
import type { PlayerInbox } from '../../kit/shell/inbox.ts';

/** The installed site's icon shows how many duels wait for a move. It keeps its count until the server has answered. */
export function showTurnsOnIcon({ view, duels }: PlayerInbox): void {
  if (!('setAppBadge' in navigator)) return;
  const count = computed(() => view.value && duels.value.filter(({ isMyTurn }) => isMyTurn).length);
  effect(() => {
    if (count.value !== null) navigator.setAppBadge(count.value).catch(() => undefined);
  });
}
