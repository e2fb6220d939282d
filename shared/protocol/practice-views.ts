import type { BotLevel } from '../games/game.ts';
import type { Tally } from './hall-views.ts';

export interface SoloTally {
  played: number;
  solved: number;
  /** Summed over the solved matches. */
  tries: number;
  /** The mean tries of the best play known. It is added to answers, and not stored. */
  par?: number;
}

/** How a player has done in one game, alone by preset and against each built-in bot. */
export interface Practice {
  solo: Record<string, SoloTally>;
  bots: Partial<Record<BotLevel, Tally>>;
}
