import { MAX_SIZE, RULES } from '../options.ts';
import { Piskvork, type EngineHost } from '../piskvork.ts';
import { bot } from './bot.ts';
import { Grid } from './grid.ts';

export function startEngine(host: EngineHost): Piskvork {
  // A rule's first grid fills its tables, which must not come out of a short move's time.
  for (const rule of RULES) new Grid({ size: MAX_SIZE, rule }, []);
  return new Piskvork(bot, host);
}
