import type { Choice } from '../../../shared/match/settings.ts';
import { findByAlias, readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { PLAYER, pupilAlias } from '../players/player-record.ts';

/** Two players may meet only if this is the same for both. It never changes, and only a pupil has one. */
export async function classOf(store: DataStore, playerId: string): Promise<string | undefined> {
  return (await readRecord(store, PLAYER, playerId))?.pupil?.group;
}

/** A class's view gives no player's id, so a pupil may challenge a classmate by their `member` id. */
export async function playerMeant(
  store: DataStore,
  group: string | undefined,
  id: string | undefined,
): Promise<string | undefined> {
  return group === undefined || id === undefined
    ? id
    : ((await findByAlias(store, pupilAlias(group, id))) ?? id);
}

/** Keeps a pupil's match within their class. Its rematches have the same settings. */
export function withinClass(choice: Choice, id: string | undefined): Choice {
  return id === undefined
    ? choice
    : { ...choice, settings: { ...choice.settings, listed: false, class: id } };
}
