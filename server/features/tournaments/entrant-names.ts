import type { Match } from '../../../shared/match/match.ts';
import { readRecords } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { ENTRANT, entrantKey } from './records.ts';
import type { SeatedPlayers } from '../matches/match-views.ts';

/** In a tournament's match, people go by their entrant names. A banned or deleted player still has none. */
export async function withEntrantNames(
  store: DataStore,
  { origin }: Match,
  seated: SeatedPlayers,
): Promise<SeatedPlayers> {
  if (origin.kind !== 'tournament') return seated;
  const entrants = await readRecords(
    store,
    ENTRANT,
    origin.entrants.map((id) => entrantKey(origin.id, id)),
  );
  const seats = seated.seats.map(({ profile, rating }, seat) => ({
    profile: { ...profile, name: profile.name && (entrants[seat]?.name ?? profile.name) },
    rating,
  }));
  return { ...seated, seats, privateNames: undefined };
}
