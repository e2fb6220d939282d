import { defineFeature } from '../../core/feature.ts';
import { matches } from '../matches/feature.ts';
import { BLOCKS } from './blocks.ts';
import { socialHandlers, type BlockListener } from './handlers.ts';
import { Reactions } from './reactions.ts';
import { socialRoutes } from './routes.ts';
import { tallyResult, VERSUS } from './versus.ts';

/** What passes between players outside their moves: reactions, blocks and head-to-head scores. */
export const social = defineFeature({
  kinds: [BLOCKS, VERSUS],
  effects: [tallyResult],
  start(core) {
    const reactions = new Reactions({ ...core, ...matches.of(core) });
    const onBlock: BlockListener[] = [];
    return {
      services: { onBlock },
      requests: socialHandlers({ ...core, reactions, onBlock }),
      routes: socialRoutes(core.store, core.presence),
    };
  },
});
