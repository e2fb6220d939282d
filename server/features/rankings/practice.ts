import { z } from 'zod';
import { BOT_LEVELS, type BotLevel, type Game, type Games } from '../../../shared/games/game.ts';
import { wasAborted } from '../../../shared/match/ending.ts';
import { isScored, type Match } from '../../../shared/match/match.ts';
import { accept, refuse } from '../../../shared/protocol/errors.ts';
import type { Result } from '../../../shared/protocol/matches.ts';
import type { Practice, SoloTally } from '../../../shared/protocol/rankings.ts';
import { Unreadable } from '../../core/base/errors.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import { hasJustEnded } from '../matches/effects.ts';
import { readPlayers, PLAYER } from '../players/player-record.ts';
import { botProfile } from '../players/player.ts';
import { readRecord, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { MatchEffect } from '../../core/feature.ts';

/** A player's practice in each game, under their id. It outlives the matches. */
export const PRACTICE: RecordKind<Record<string, Practice>> = {
  name: 'practice',
  schema: z.record(
    z.string(),
    z.object({
      solo: z.record(z.string(), z.object({ played: z.int(), solved: z.int(), tries: z.int() })),
      bots: z.partialRecord(z.enum(BOT_LEVELS), z.object({ wins: z.int(), losses: z.int(), draws: z.int() })),
    }),
  ),
  exported: true,
  owner: PLAYER,
};

function withBotMatch(practice: Practice, level: BotLevel, { winner }: Result): Practice {
  const tally = { wins: 0, losses: 0, draws: 0, ...practice.bots[level] };
  tally[winner === null ? 'draws' : winner === 0 ? 'wins' : 'losses']++;
  return { ...practice, bots: { ...practice.bots, [level]: tally } };
}

/** `null` for a match that is not counted: custom options, or a game that has no tries. */
function withSoloMatch(practice: Practice, match: Match, { winner, reason }: Result): Practice | null {
  const { preset } = match.settings;
  const tries = match.game.solo?.score(match.state, { preset, reason, elapsedMs: 0 }).tries;
  if (preset === null || tries === undefined) return null;
  const before = practice.solo[preset] ?? { played: 0, solved: 0, tries: 0 };
  const solved = winner === 0 ? { solved: before.solved + 1, tries: before.tries + tries } : {};
  return {
    ...practice,
    solo: { ...practice.solo, [preset]: { ...before, ...solved, played: before.played + 1 } },
  };
}

export const countPractice: MatchEffect = async (draft, match, before) => {
  const { result, settings, seats } = match;
  const level = seats[1]?.level;
  if (!result || !seats[0] || !(settings.solo || level)) return match;
  if (!hasJustEnded(match, before) || wasAborted(match) || !isScored(match)) return match;
  try {
    const games = (await draft.get(PRACTICE, seats[0].id)) ?? {};
    const old = games[settings.game] ?? { solo: {}, bots: {} };
    const practice = level ? withBotMatch(old, level, result) : withSoloMatch(old, match, result);
    if (practice) draft.put(PRACTICE, seats[0].id, { ...games, [settings.game]: practice });
  } catch (error) {
    // A damaged tally must not keep a match from ending.
    if (!(error instanceof Unreadable)) throw error;
  }
  return match;
};

function withPars(game: Game | undefined, { solo, bots }: Practice): Practice {
  const tallies = Object.entries(solo).map(([preset, tally]): [string, SoloTally] => [
    preset,
    { ...tally, par: game?.solo?.par?.(preset) },
  ]);
  return { solo: Object.fromEntries(tallies), bots };
}

export function practiceRoutes(store: DataStore, games: Games): RouteHandlers<'players/:id/practice'> {
  return {
    async 'players/:id/practice'({ id }, _query, { playerId }) {
      const [[player], practice] = await Promise.all([
        readPlayers(store, [id]),
        readRecord(store, PRACTICE, id),
      ]);
      if (!player && !botProfile(id)) return refuse('not_found', 'There is no such player.');
      const isShown = player?.status === 'active' && (!player.pupil || playerId === id);
      const shown = Object.entries((isShown && practice) || {});
      return accept({
        games: Object.fromEntries(shown.map(([id, each]) => [id, withPars(games.get(id), each)])),
      });
    },
  };
}
