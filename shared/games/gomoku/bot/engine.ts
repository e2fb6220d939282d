import type { Engine } from '../../game.ts';
import { Piskvork } from '../piskvork.ts';
import { bot } from './bot.ts';

export const engine: Engine = { start: (host) => new Piskvork(bot, host) };
