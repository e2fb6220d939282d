import { v4 as uuid } from 'uuid';
import type { Bot, BotTurn } from '../../../shared/games/game.ts';
import { seededRandom } from '../../../shared/random.ts';

/** As long as a server that is not busy gives it. */
const THINKING_MS = 850;

export type BotQuestion<Options = unknown, View = unknown> = Omit<
  BotTurn<Options, View>,
  'random' | 'budgetMs' | 'now'
>;

/** For a Web Worker: answers each question with the bot's action. */
export function serveBot<Options, Action, View>(bot: Bot<Options, Action, View>): void {
  addEventListener('message', ({ data }: MessageEvent<BotQuestion<Options, View>>) =>
    postMessage(
      bot.choose({
        ...data,
        random: seededRandom(uuid()),
        budgetMs: THINKING_MS,
        now: () => performance.now(),
      }),
    ),
  );
}
