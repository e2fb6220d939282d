import type { Engine } from '../../game.ts';
import { MAX_SIZE, RULES } from '../options.ts';
import { Piskvork } from '../piskvork.ts';
import { bot } from './bot.ts';
import { Grid } from './grid.ts';

export const engine: Engine = {
  start(host) {
    // A rule's first grid fills its tables, which must not come out of a short move's time.
    for (const rule of RULES) new Grid({ size: MAX_SIZE, rule }, []);
    return new Piskvork(bot, host);
  },
};
