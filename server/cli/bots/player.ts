import type { MatchView } from '../../../shared/protocol/matches.ts';

/** One side in `duelhall spar` or `duelhall bot`: a built-in bot, a module, or another program. */
export interface BotPlayer {
  /** Gives an action that is yet to be checked. Rejects with a `BotFault`. `seed` is the same for a whole match. */
  choose(view: MatchView, seed: string): Promise<unknown>;
  endGame?(seed: string): Promise<void>;
  close(): Promise<void>;
}

/** The bot's own failure, which loses it the game. The message is one line, and reads on from the bot's name. */
export class BotFault extends Error {}

/** A bot gets this many tries in a row at one turn. */
export const TRIES_AT_A_TURN = 3;

export function firstLineOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split('\n')[0] ?? '';
}

export const asBotFault = (error: unknown): BotFault =>
  error instanceof BotFault ? error : new BotFault(`failed: ${firstLineOf(error)}`);

/** Rejects with a `BotFault` once `limitMs` have passed. */
export function within<T>(limitMs: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new BotFault(`gave no answer within ${limitMs / 1000} s`)),
      limitMs,
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** What to say of an answer that the rules refused. */
export function refusedAnswer(answer: unknown, cause: string): BotFault {
  const shown = answer === undefined ? 'nothing' : JSON.stringify(answer).slice(0, 80);
  return new BotFault(`kept answering ${shown}, which is refused: ${cause.replace(/\.$/, '')}`);
}
