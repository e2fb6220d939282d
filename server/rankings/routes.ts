import { Router } from 'express';
import { z } from 'zod';
import { RECORD_SORTS } from '../../shared/games/game.ts';
import { findGame } from '../../shared/games/registry.ts';
import { accept, refuse } from '../../shared/protocol/errors.ts';
import { parseShape } from '../../shared/protocol/requests.ts';
import { ALL_TIME, dayOf } from '../players/board-rows.ts';
import { readLeaderboard, readPlayerPage, readRecords } from './boards.ts';
import type { Store } from '../store/store.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import { jsonRoute, pageSchema } from '../http/answers.ts';
import { NO_SUCH_PLAYER } from '../matches/routes.ts';

const player = z.string().optional();
const leaderboardQuery = pageSchema(50).extend({ player });
const recordsQuery = pageSchema(10).extend({
  player,
  sort: z.enum(RECORD_SORTS).default('points'),
  period: z.enum(['all', 'today']).default('all'),
});

export function boardRoutes({ store, time }: { store: Store; time: MatchTime }): Router {
  const leaderboard = jsonRoute<'game'>(async ({ params: { game }, query }) => {
    if (!findGame(game)) return refuse('not_found', 'There is no such game.');
    const page = parseShape(leaderboardQuery, query, 'query');
    return page.ok ? accept(await readLeaderboard(store, game, page.value)) : page;
  });

  const records = jsonRoute<'game' | 'preset'>(async ({ params: { game, preset }, query }) => {
    const { solo, presets = {} } = findGame(game) ?? {};
    if (!solo || !Object.hasOwn(presets, preset))
      return refuse('not_found', 'There is no such record board.');
    const page = parseShape(recordsQuery, query, 'query');
    if (!page.ok) return page;
    const { sort } = page.value;
    if (!solo.sorts.includes(sort))
      return refuse('bad_request', `sort must be one of: ${solo.sorts.join(', ')}.`);
    const period = page.value.period === 'today' ? dayOf(time.wall()) : ALL_TIME;
    return accept(await readRecords(store, { game, preset, period, sort }, page.value));
  });

  const playerPage = jsonRoute<'id'>(async ({ params }) => {
    const page = await readPlayerPage(store, params.id);
    return page ? accept(page) : NO_SUCH_PLAYER;
  });

  return Router()
    .get('/leaderboards/:game', leaderboard)
    .get('/records/:game/:preset', records)
    .get('/players/:id', playerPage);
}
