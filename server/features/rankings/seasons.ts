import { z } from 'zod';
import type { Game, Games } from '../../../shared/games/game.ts';
import { accept, refuse } from '../../../shared/protocol/errors.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import type { SeasonSummary } from '../../../shared/protocol/rankings.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import { ALL_TIME } from '../players/board-rows.ts';
import { readProfiles } from '../players/player-record.ts';
import { readLeaderboard, readRecordBoard } from './boards.ts';
import { readRecord, type RecordKind } from '../../core/store/records.ts';
import { idIn, orderIn, rowFor } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';

const TOP = { offset: 0, limit: 100 };

/** Players are kept by id, so that a later rename, ban or deletion reaches past seasons too. */
const place = z.object({ rank: z.number(), player: z.object({ id: z.string() }) });

const seasonSchema = z.object({
  game: z.string(),
  preset: z.string().nullable(),
  endedAt: z.number(),
  total: z.number(),
  leaderboard: z.array(
    place.extend({
      rating: z.number(),
      deviation: z.number(),
      provisional: z.boolean(),
      wins: z.number(),
      losses: z.number(),
      draws: z.number(),
    }),
  ),
  records: z.record(
    z.string(),
    z.array(
      place.extend({ points: z.number(), ms: z.number(), tries: z.number().optional(), at: z.string() }),
    ),
  ),
});

type StoredSeason = z.infer<typeof seasonSchema>;

const listOf = (game: string): string => `seasons:${game}`;

/** The top of a board as it was when it was cleared. Its row holds all that the list of seasons shows. */
export const SEASON: RecordKind<StoredSeason> = {
  name: 'season',
  schema: seasonSchema,
  exported: true,
  rows: ({ game, preset, endedAt }, id) => [
    { list: listOf(game), row: rowFor([endedAt], `${id} ${preset ?? ''}`) },
  ],
};

function summaryIn(row: string): SeasonSummary {
  const [id = '', preset = ''] = idIn(row).split(' ');
  return { id, preset: preset === '' ? null : preset, endedAt: new Date(orderIn(row)).toISOString() };
}

/** A game's leaderboard, or a preset's record boards of all time, as they stand. */
export async function seasonSoFar(
  store: DataStore,
  { id: game, recordSorts = [] }: Game,
  preset: string | null,
  endedAt: number,
): Promise<StoredSeason> {
  const season: StoredSeason = { game, preset, endedAt, total: 0, leaderboard: [], records: {} };
  if (preset === null) {
    ({ total: season.total, entries: season.leaderboard } = await readLeaderboard(store, game, TOP));
  } else {
    for (const sort of recordSorts) {
      const { total, entries } = await readRecordBoard(store, { game, preset, period: ALL_TIME, sort }, TOP);
      season.total = Math.max(season.total, total);
      season.records[sort] = entries;
    }
  }
  // Parsing drops the names.
  return seasonSchema.parse(season);
}

export function seasonRoutes(
  store: DataStore,
  games: Games,
): RouteHandlers<'seasons/:game' | 'seasons/:game/:id'> {
  return {
    async 'seasons/:game'({ game }, page) {
      if (!games.get(game)) return refuse('not_found', 'There is no such game.');
      return accept({ seasons: (await store.rows(listOf(game), { ...page, reverse: true })).map(summaryIn) });
    },

    async 'seasons/:game/:id'({ game, id }) {
      const season = await readRecord(store, SEASON, id);
      if (season?.game !== game) return refuse('not_found', 'There is no such season.');
      const ids = [season.leaderboard, ...Object.values(season.records)]
        .flat()
        .map(({ player }) => player.id);
      const profiles = new Map((await readProfiles(store, [...new Set(ids)])).map((each) => [each.id, each]));
      /** As on a live board, the banned and the deleted are left out, and the ranks pass over them. */
      const shown = <Entry extends z.infer<typeof place>>(
        entries: Entry[],
      ): (Omit<Entry, 'player'> & { player: Profile })[] =>
        entries
          .flatMap((entry) => {
            const player = profiles.get(entry.player.id);
            return player && !player.banned && !player.deleted ? [{ ...entry, player }] : [];
          })
          .map((entry, index) => ({ ...entry, rank: index + 1 }));
      return accept({
        season: {
          id,
          preset: season.preset,
          endedAt: new Date(season.endedAt).toISOString(),
          total: season.total,
          leaderboard: shown(season.leaderboard),
          records: Object.fromEntries(
            Object.entries(season.records).map(([sort, entries]) => [sort, shown(entries)]),
          ),
        },
      });
    },
  };
}
