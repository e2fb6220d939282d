import type { RecordSort } from '../../../shared/games/meta.ts';
import type {
  Ranking,
  LeaderboardEntry,
  PlayerPage,
  RecordEntry,
} from '../../../shared/protocol/rankings.ts';
import { isProvisional } from '../../../shared/rating.ts';
import { readPlayers } from '../players/player-record.ts';
import { botProfile, profileOf, type Player } from '../players/player.ts';
import { idIn } from '../../core/store/rows.ts';
import type { DataStore, Page, Row } from '../../core/store/store.ts';
import { BOARDS, leaderboardRow, recordRow } from '../players/board-rows.ts';

export interface RankingQuery extends Page {
  /** A player whose own row is wanted too. */
  player?: string;
}

export interface RecordBoard {
  game: string;
  preset: string;
  period: string;
  sort: RecordSort;
}

/** A player's place on one board, if they have one. */
type Place<Entry> = (player: Player) => { row: Row; entry: (rank: number) => Entry } | undefined;

function leaderboardPlace(game: string): Place<LeaderboardEntry> {
  return (player) => {
    const standing = player.ratings[game];
    if (!standing) return undefined;
    const { rating, deviation, wins, losses, draws } = standing;
    const shown = { rating, deviation, provisional: isProvisional(standing), wins, losses, draws };
    return {
      row: leaderboardRow(player.id, game, standing, player.bot),
      entry: (rank) => ({ rank, player: profileOf(player.id, player), ...shown }),
    };
  };
}

function recordPlace({ game, preset, period, sort }: RecordBoard): Place<RecordEntry> {
  return (player) => {
    const best = player.bests.find(
      (each) => each.game === game && each.preset === preset && each.period === period && each.sort === sort,
    );
    if (!best) return undefined;
    const shown = {
      points: best.points,
      ms: best.ms,
      tries: best.tries,
      at: new Date(best.at).toISOString(),
    };
    return {
      row: recordRow(player.id, best),
      entry: (rank) => ({ rank, player: profileOf(player.id, player), ...shown }),
    };
  };
}

async function ownEntry<Entry>(
  store: DataStore,
  player: Player | null | undefined,
  placeOf: Place<Entry>,
): Promise<Entry | null> {
  const place = player && placeOf(player);
  const rank = place ? await store.rankOf(place.row) : null;
  return place && rank !== null ? place.entry(rank + 1) : null;
}

async function readBoard<Entry>(
  store: DataStore,
  list: string,
  query: RankingQuery,
  placeOf: Place<Entry>,
): Promise<Ranking<Entry>> {
  const [total, rows] = await Promise.all([store.countRows(list), store.rows(list, query)]);
  const entries = (await readPlayers(store, rows.map(idIn))).flatMap((player, index) => {
    const place = player && placeOf(player);
    return place ? [place.entry(query.offset + index + 1)] : [];
  });
  if (query.player === undefined) return { total, entries };
  const [player] = await readPlayers(store, [query.player]);
  return { total, entries, own: await ownEntry(store, player, placeOf) };
}

export function readLeaderboard(
  store: DataStore,
  game: string,
  { bots = false, ...query }: RankingQuery & { bots?: boolean },
): Promise<Ranking<LeaderboardEntry>> {
  const placeOf = leaderboardPlace(game);
  return readBoard(store, BOARDS.leaderboard(game, bots), query, (player) =>
    player.bot === bots ? placeOf(player) : undefined,
  );
}

export function readRecordBoard(
  store: DataStore,
  board: RecordBoard,
  query: RankingQuery,
): Promise<Ranking<RecordEntry>> {
  return readBoard(
    store,
    BOARDS.records(board.game, board.preset, board.period, board.sort),
    query,
    recordPlace(board),
  );
}

export async function readPlayerPage(
  store: DataStore,
  id: string,
  player: Player | null,
): Promise<PlayerPage | null> {
  if (!player && !botProfile(id)) return null;
  const page: PlayerPage = {
    player: profileOf(id, player),
    ratings: {},
    points: player?.points ?? {},
  };
  for (const game of Object.keys(player?.ratings ?? {})) {
    const entry = await ownEntry(store, player, leaderboardPlace(game));
    if (entry) page.ratings[game] = entry;
  }
  return page;
}
