import type { GroupEvent } from '../../../shared/protocol/groups.ts';
import { summaryOf } from '../../../shared/tournament/overview.ts';
import type { Header } from '../../../shared/tournament/tournament.ts';
import { idsOn, readInChunks } from '../../core/store/lists.ts';
import { findByAlias, readRecord, readRecords } from '../../core/store/records.ts';
import { idIn } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import { ENTRANT, entrantKey, TOURNAMENT, TOURNAMENT_LISTS } from '../tournaments/records.ts';
import { GROUP, GROUP_LISTS, memberAlias } from './records.ts';
import { nameOf } from './views.ts';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    /** An event of this group has been made, has started, has ended or has gone, or the group has a new name. */
    'group-events': { id: string };
    /** The player has joined or left a group, or their place in one of its events has changed. */
    'own-events': { id: string };
  }
}

const SHOWN = { offset: 0, limit: 20 };

function outlineOf(header: Header): GroupEvent['tournament'] {
  const outline: GroupEvent['tournament'] &
    Partial<Record<'round' | 'rounds' | 'total' | 'entered', unknown>> = summaryOf(header);
  for (const count of ['round', 'rounds', 'total', 'entered'] as const) outline[count] = undefined;
  return outline;
}

/**
 * The unfinished events of the groups that a player is a member of. `watch` gets those groups before any event is
 * read, so that the caller can miss no hint of a change.
 */
export async function readOwnEvents(
  store: DataStore,
  playerId: string,
  watch: (groups: readonly string[]) => void,
): Promise<GroupEvent[]> {
  const joined = await idsOn(store, GROUP_LISTS.joined(playerId));
  watch(joined);
  if (joined.length === 0) return [];
  const rows = await Promise.all(joined.map((id) => store.rows(TOURNAMENT_LISTS.unfinishedIn(id), SHOWN)));
  const headers = await readInChunks(store, TOURNAMENT, rows.flat().sort().slice(0, SHOWN.limit).map(idIn));
  const byGroup = await Promise.all(
    [...new Set(headers.flatMap(({ group }) => group ?? []))].map(async (id) => {
      const [group, key] = await Promise.all([
        readRecord(store, GROUP, id),
        findByAlias(store, memberAlias(id, playerId)),
      ]);
      return [id, group && key && { group: nameOf(group), member: key.slice(id.length + 1) }] as const;
    }),
  ).then((entries) => new Map(entries));
  const own = headers.flatMap((header) => {
    const membership = byGroup.get(header.group ?? '');
    return membership && header.status !== 'over' ? { header, ...membership } : [];
  });
  const keys = own.map(({ header, member }) => entrantKey(header.id, member));
  const entrants = await readRecords(store, ENTRANT, keys);
  return own.map(({ header, group }, index) => ({
    group,
    tournament: outlineOf(header),
    entry: entrants[index]?.status ?? null,
  }));
}
