import { useEffect, useState } from 'preact/hooks';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import type { StandingsRow, TournamentView } from '../../../shared/protocol/tournaments.ts';
import { fetchApi } from '../../kit/ui/use-api.ts';
import { useCalmVersion } from './use-tournament.ts';

/** The whole of the standings, a page at a time. */
export async function fetchAllRows(id: string): Promise<Decision<StandingsRow[]>> {
  const rows = new Map<string, StandingsRow>();
  for (let offset = 0; ;) {
    const page = await fetchApi('tournaments/:id/standings', { id, offset, limit: 100 });
    if (!page.ok) return page;
    const { entries, total } = page.value;
    for (const row of entries) rows.set(row.entrant, row);
    offset += entries.length;
    if (entries.length === 0 || offset >= total) return accept([...rows.values()]);
  }
}

/** Every row. The view holds those of a class; a larger field is fetched, and less often the larger it is. */
export function useAllRows(tournament: TournamentView): StandingsRow[] {
  const { id, standings, total } = tournament;
  const isWhole = standings.length >= total;
  const version = useCalmVersion(tournament, 2000 + total * 5);
  const [fetched, setFetched] = useState<StandingsRow[]>([]);
  useEffect(() => {
    if (!isWhole) void fetchAllRows(id).then((rows) => rows.ok && setFetched(rows.value));
  }, [id, isWhole, version]);
  if (isWhole) return standings;
  const first = new Set(standings.map(({ entrant }) => entrant));
  return [...standings, ...fetched.filter(({ entrant }) => !first.has(entrant))];
}
