// In a tournament a player goes by an entrant's name, so that may be the name that gave offence.
import { lookAlikeKeys } from '../../../shared/protocol/skeleton.ts';
import { DONE, rename } from '../../../shared/tournament/entries.ts';
import type { Entrant } from '../../../shared/tournament/tournament.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { WHOLE_LIST } from '../../core/store/lists.ts';
import { peekMatch, type MatchSource } from '../matches/match-store.ts';
import type { Player } from '../players/player.ts';
import { REPORTS } from '../players/reports.ts';
import { readRecord, readRecords } from '../../core/store/records.ts';
import { idIn } from '../../core/store/rows.ts';
import type { Changes } from '../tournaments/changes.ts';
import { ENTRANT, entrantKey, TOURNAMENT_LISTS } from '../tournaments/records.ts';

/** The player's entrant in that match, if it is a tournament's. */
export async function entrantInMatch(
  source: MatchSource,
  playerId: string,
  matchId: string | null,
): Promise<Entrant | undefined> {
  const origin = matchId === null ? undefined : (await peekMatch(source, matchId))?.origin;
  if (origin?.kind !== 'tournament') return undefined;
  const keys = origin.entrants.map((id) => entrantKey(origin.id, id));
  return (
    (await readRecords(source.store, ENTRANT, keys)).find((each) => each?.player?.id === playerId) ??
    undefined
  );
}

/** The player's entrants whose names look like their own, or like one that was reported. */
async function offendingEntrants(source: MatchSource, player: Player): Promise<Entrant[]> {
  const { store } = source;
  const reports = ((await readRecord(store, REPORTS, player.id)) ?? []).filter(
    ({ reason }) => reason === 'name',
  );
  const reported = await Promise.all(reports.map(({ match }) => entrantInMatch(source, player.id, match)));
  const offending = new Set(
    [player, ...reports, ...reported].flatMap((each) => (each ? lookAlikeKeys(each.name) : [])),
  );
  const rows = await store.rows(TOURNAMENT_LISTS.entries(player.id), WHOLE_LIST);
  return (await readRecords(store, ENTRANT, rows.map(idIn)))
    .filter((entrant) => entrant !== null)
    .filter(({ name }) => name !== '' && lookAlikeKeys(name).some((key) => offending.has(key)));
}

/** Gives the names that it replaced. A roster's names are the organiser's, and stay. */
export async function renameEntrants(
  source: MatchSource,
  changes: Pick<Changes, 'apply'>,
  player: Player,
  name: string,
): Promise<string[]> {
  const replaced = new Set<string>();
  for (const { tournament, id, name: before } of await offendingEntrants(source, player)) {
    if (before === name) continue;
    await changes
      .apply(tournament, (edit, draft) => {
        if (edit.header.hasRoster && edit.entrants.get(id)?.namedBy === null) return DONE;
        replaced.add(before);
        // The hint has the followers of the player's match sent the new name.
        draft.hints.push({ kind: 'player', id: player.id });
        const renamed = rename(edit, id, name);
        // Another entrant has that name. The entrant's id is short, and nobody else's.
        return renamed.ok ? renamed : rename(edit, id, id);
      })
      .catch(nullIfUnreadable);
  }
  return [...replaced];
}
