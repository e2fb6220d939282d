import { accept, type Decision } from '../../shared/protocol/errors.ts';
import type { StandingsRow } from '../../shared/protocol/tournament-views.ts';
import { fetchApi } from '../ui/use-api.ts';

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
