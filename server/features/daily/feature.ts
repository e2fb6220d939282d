import { defineFeature } from '../../core/feature.ts';
import { readRecord } from '../../core/store/records.ts';
import { matches } from '../matches/feature.ts';
import { matchmaking } from '../matchmaking/feature.ts';
import { players } from '../players/feature.ts';
import { findDaily } from './daily-game.ts';
import { finishDaily } from './finish.ts';
import { hidesDaily } from './hidden.ts';
import { setListed } from './listing.ts';
import { ATTEMPT, HISTORY, PUZZLE } from './records.ts';
import { DAILY_PREVIEWS, dailyRoutes } from './routes.ts';
import { startDaily } from './start.ts';

/** One solo puzzle a day, the same for everyone. */
export const daily = defineFeature({
  kinds: [PUZZLE, ATTEMPT, HISTORY],
  effects: [finishDaily],
  start(core) {
    const { store, time } = core;
    const parts = { ...core, ...matches.of(core), ...matchmaking.of(core), daily: findDaily(core.games) };
    parts.makers.push((host, request, bill) =>
      request.daily ? startDaily(parts, host, request, bill) : undefined,
    );
    parts.visibility.embargoWhen((match) => hidesDaily(match, time.wall()));
    players.of(core).stakes.push(async (id) => (await readRecord(store, HISTORY, id)) !== null);
    players.of(core).evictions.addListing((id, isListed) => setListed(store, id, isListed, time.wall()));
    return { routes: dailyRoutes(store, time, parts.daily), previews: DAILY_PREVIEWS };
  },
});
