import type { BotLevel } from '../../../shared/games/game.ts';
import type { Seat } from '../../../shared/seat.ts';

export const BOT_WORKER = 'server/features/bots/worker.js';

/** All that a bot is told: its seat's view, and nothing hidden from that seat. */
export interface ChooseTask {
  /** The game's. */
  module: string;
  level: BotLevel;
  seat: Seat;
  options: unknown;
  view: unknown;
  matchSeed: string;
  budgetMs: number;
  /** By the wall clock, which threads share. Time spent waiting for a thread comes out of the budget. */
  answerBy: number;
}

export interface AnalyseTask {
  /** The game's. */
  module: string;
  options: unknown;
  view: unknown;
}
