import type { Match } from '../../../shared/match/match.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import { readRecords } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { ENTRANT, entrantKey } from './records.ts';

/** In a tournament's match, people go by their entrant names. A banned or deleted player still has none. */
export async function withEntrantNames(
  store: DataStore,
  { origin }: Match,
  profiles: Profile[],
): Promise<Profile[]> {
  if (origin.kind !== 'tournament') return profiles;
  const entrants = await readRecords(
    store,
    ENTRANT,
    origin.entrants.map((id) => entrantKey(origin.id, id)),
  );
  return profiles.map((profile, seat) => ({
    ...profile,
    name: profile.name && (entrants[seat]?.name ?? profile.name),
  }));
}
