import type { Games } from '../../../shared/games/game.ts';
import { accept, refuse } from '../../../shared/protocol/errors.ts';
import { dayOf } from '../../core/base/days.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import { MATCH_LISTS } from '../matches/match-lists.ts';
import type { MatchViews } from '../matches/match-views.ts';
import { summariesOn } from '../matches/routes.ts';
import { ALL_TIME } from '../players/board-rows.ts';
import { readPlayers } from '../players/player-record.ts';
import { botProfile, ownProfileOf } from '../players/player.ts';
import type { DataStore } from '../../core/store/store.ts';
import { readLeaderboard, readPlayerPage, readRecordBoard } from './boards.ts';

const NO_SUCH_PLAYER = refuse('not_found', 'There is no such player.');

export function rankingRoutes(
  store: DataStore,
  games: Games,
  time: MatchTime,
  views: MatchViews,
  presence: Presence,
): RouteHandlers<'leaderboards/:game' | 'records/:game/:preset' | 'players/:id' | 'players/:id/matches'> {
  return {
    async 'leaderboards/:game'({ game }, query) {
      return games.get(game)
        ? accept(await readLeaderboard(store, game, query))
        : refuse('not_found', 'There is no such game.');
    },
    async 'records/:game/:preset'({ game, preset }, query) {
      const { recordSorts, presets = {} } = games.get(game) ?? {};
      if (!recordSorts || !Object.hasOwn(presets, preset))
        return refuse('not_found', 'There is no such record board.');
      const { sort } = query;
      if (!recordSorts.includes(sort))
        return refuse('bad_request', `sort must be one of: ${recordSorts.join(', ')}.`);
      const period = query.period === 'today' ? dayOf(time.wall()) : ALL_TIME;
      return accept(await readRecordBoard(store, { game, preset, period, sort }, query));
    },
    async 'players/:id'({ id }, _query, { playerId }) {
      const [player = null] = await readPlayers(store, [id]);
      const page = await readPlayerPage(store, id, player);
      if (!page) return NO_SUCH_PLAYER;
      if (page.player.deleted) return accept(page);
      // Others do not learn what a pupil has played, or when they are there.
      if (player?.pupil)
        return accept(
          playerId === id ? { ...page, player: ownProfileOf(id, player) } : { ...page, points: {} },
        );
      const online = !!page.player.level || (await presence.getPresence([id])).awaySince[0] === null;
      return accept({ ...page, online });
    },
    async 'players/:id/matches'({ id }, page) {
      const [player] = await readPlayers(store, [id]);
      return player || botProfile(id)
        ? accept(await summariesOn({ store, games, views }, MATCH_LISTS.finished(id), page))
        : NO_SUCH_PLAYER;
    },
  };
}
