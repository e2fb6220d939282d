import { defineFeature } from '../../core/feature.ts';
import { matches } from '../matches/feature.ts';
import { countPractice, PRACTICE, practiceRoutes } from './practice.ts';
import { countRatedStart, RATED_STARTS, rateDuel } from './rating-results.ts';
import { rankingRoutes } from './routes.ts';
import { CLEARING } from './season-change.ts';
import { SEASON, seasonRoutes } from './seasons.ts';
import { scoreSolo } from './solo-results.ts';

/** Ratings, leaderboards, solo records and past seasons. */
export const rankings = defineFeature({
  kinds: [RATED_STARTS, PRACTICE, SEASON, CLEARING],
  effects: [countRatedStart, rateDuel, scoreSolo, countPractice],
  start(core) {
    const { store, games, time, presence } = core;
    const { views } = matches.of(core);
    return {
      routes: {
        ...rankingRoutes(store, games, time, views, presence),
        ...practiceRoutes(store, games),
        ...seasonRoutes(store, games),
      },
    };
  },
});
