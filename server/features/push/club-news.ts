import { DAY_MS } from '../../../shared/time.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { GroupEventListener } from '../groups/host.ts';
import { GROUP, listMembers } from '../groups/records.ts';
import { notify, type Planned } from './notifications.ts';

/** Tells a club's members of an event. A class's pupils get no notifications. */
export function notifyOfEvent(time: MatchTime): GroupEventListener {
  return async (draft, groupId, tournament) => {
    const group = await draft.getIfReadable(GROUP, groupId);
    if (group?.kind !== 'club') return;
    const news: Planned = { item: 'event', dueAt: time.now(), expiresAt: time.now() + DAY_MS };
    const members = await listMembers(draft.store, groupId);
    await Promise.all(members.map(({ player }) => notify(draft, player, tournament, [news])));
  };
}
