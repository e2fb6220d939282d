import { z } from 'zod';
import type { Game } from '../../../shared/games/game.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { Player } from '../players/player.ts';
import { SEASON, seasonSoFar } from './seasons.ts';

/** A game's leaderboard or, with a preset, its record boards. */
export interface BoardName {
  game: string;
  preset: string | null;
}

const clearingSchema = z.object({
  game: z.string(),
  preset: z.string().nullable(),
  actionId: z.string().nullable(),
  /** Marks what is earned while the board is being cleared, which belongs to the new season. */
  season: z.string().default(''),
  /** When the old season ended, until its top has been kept. */
  unkeptAt: z.number().nullable().default(null),
  /** Who is doing the work, and until when in match time. `null` once it is done. */
  lease: z.object({ holder: z.string(), until: z.number() }).nullable(),
});

export type Clearing = z.infer<typeof clearingSchema>;

/** The latest clearing of a board. It takes many commits, and this has it finished after a crash. */
export const CLEARING: RecordKind<Clearing> = {
  name: 'clearing',
  schema: clearingSchema,
  exported: true,
  timer: ({ lease }) => lease?.until ?? null,
};

export const clearingKey = ({ game, preset }: BoardName): string => `${game}:${preset ?? ''}`;

/**
 * The clearing of a board, if one is under way. Whatever changes the board asks this first, in the same commit, so
 * each result falls wholly before or after the season's end. The first to ask keeps the old season's top, which
 * nothing can have changed since.
 */
export async function clearingUnderWay(
  draft: Draft,
  game: Game,
  preset: string | null,
): Promise<Clearing | null> {
  const key = clearingKey({ game: game.id, preset });
  const clearing = await draft.getUnchanged(CLEARING, key).catch(nullIfUnreadable);
  if (!clearing?.lease) return null;
  if (clearing.unkeptAt === null) return clearing;
  const season = await seasonSoFar(draft.store, game, preset, clearing.unkeptAt);
  if (season.total > 0) draft.put(SEASON, clearing.season, season);
  return draft.update(CLEARING, key, () => ({ ...clearing, unkeptAt: null }));
}

/** The very same player, if they hold nothing of the season that ended. */
export function inNewSeason(player: Player, clearing: Clearing | null): Player {
  if (!clearing) return player;
  const { game, preset, season } = clearing;
  if (preset === null) {
    const { [game]: standing, ...ratings } = player.ratings;
    return standing && standing.season !== season ? { ...player, ratings } : player;
  }
  const bests = player.bests.filter(
    (best) => best.game !== game || best.preset !== preset || best.season === season,
  );
  return bests.length < player.bests.length ? { ...player, bests } : player;
}
