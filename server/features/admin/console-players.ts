import type { ConsolePlayer, ConsoleProfile, PlayerList } from '../../../shared/protocol/admin.ts';
import { foldName, idsByName, newestIdsOn, PLAYER_ROWS } from '../players/name-index.ts';
import { readPlayers } from '../players/player-record.ts';
import { REPORTED_LIST, REPORTS } from '../players/reports.ts';
import { readRecords } from '../../core/store/records.ts';
import type { DataStore, Page } from '../../core/store/store.ts';
import { entrantInMatch } from './entrant-names.ts';
import type { MatchSource } from '../matches/match-store.ts';

const PLAYER_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

/** A host is likely to paste the address of the player's page. */
export function playerIdIn(typed: string): string {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  return PLAYER_ID.exec(text)?.[0] ?? text.replace(/^.*\//, '');
}

/** Gives a function that knows each of those ids. */
export async function readConsoleProfiles(
  store: DataStore,
  ids: readonly string[],
): Promise<(id: string) => ConsoleProfile> {
  const players = new Map(
    (await readPlayers(store, [...new Set(ids)])).map((player) => [player?.id, player]),
  );
  return (id) => ({ id, name: players.get(id)?.name ?? '', status: players.get(id)?.status ?? 'deleted' });
}

export async function readConsolePlayers(store: DataStore, ids: readonly string[]): Promise<ConsolePlayer[]> {
  const [players, reports] = await Promise.all([readPlayers(store, ids), readRecords(store, REPORTS, ids)]);
  const reporter = await readConsoleProfiles(
    store,
    reports.flatMap((each) => each?.map(({ by }) => by) ?? []),
  );
  return players.flatMap((player, index) => {
    if (!player) return [];
    const { id, name, status, bot, admin, joinedAt } = player;
    return {
      id,
      name,
      status,
      bot,
      admin,
      joinedAt: joinedAt === null ? null : new Date(joinedAt).toISOString(),
      reports: (reports[index] ?? []).map((report) => ({
        ...report,
        by: reporter(report.by),
        at: new Date(report.at).toISOString(),
      })),
    };
  });
}

/** Each report costs a match's read, so this is for one player's page and not for a list. */
export async function withEntrantNames(source: MatchSource, player: ConsolePlayer): Promise<ConsolePlayer> {
  const reports = await Promise.all(
    player.reports.map(async (report) => ({
      ...report,
      entrantName: (await entrantInMatch(source, player.id, report.match))?.name,
    })),
  );
  return { ...player, reports };
}

/** By id, or by the start of a name. Without a query, a page of the list. */
export async function findPlayerIds(
  store: DataStore,
  query: string,
  list: PlayerList,
  page: Page,
): Promise<string[]> {
  const id = PLAYER_ID.exec(playerIdIn(query))?.[0];
  if (id !== undefined) return [id].slice(page.offset);
  if (foldName(query) !== '') return idsByName(store, query, page);
  return newestIdsOn(store, list === 'reported' ? REPORTED_LIST : PLAYER_ROWS[list], page);
}
