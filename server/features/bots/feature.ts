import { defineFeature } from '../../core/feature.ts';
import { matches } from '../matches/feature.ts';
import { Analyses } from './analyses.ts';
import { BotThreads } from './bot-threads.ts';
import { Bots } from './bots.ts';
import { analysisRoutes } from './routes.ts';

/** The built-in bots, and the analysis of finished matches, both in worker threads. */
export const bots = defineFeature({
  start(core) {
    const { threads, limits, config } = core;
    const parts = { ...core, ...matches.of(core) };
    const bots = new Bots({
      ...parts,
      threads: new BotThreads(threads, core.games),
      delayMs: config.botDelayMs,
    });
    return {
      routes: analysisRoutes(parts, new Analyses(threads, limits, core.hints)),
      stop: () => bots.stop(),
    };
  },
});
