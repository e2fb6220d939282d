import type { Bot } from '../../../shared/games/game.ts';
import { seededRandom } from '../../../shared/random.ts';
import { GameFault, type GameFaultReport } from '../../core/base/errors.ts';
import { randomSecret } from '../../core/base/random.ts';
import { loadGame } from '../../core/threads/load-game.ts';
import type { AnalyseTask, ChooseTask } from './tasks.ts';

/** A thread's own: loading a bot unpacks its tables. */
const bots = new Map<string, Bot<unknown, unknown, unknown>>();

async function loadBot(module: string): Promise<Bot<unknown, unknown, unknown>> {
  const game = await loadGame(module);
  if (!game.loadBot) throw new Error(`The game ${game.id} has no bot.`);
  return game.loadBot();
}

/** A game's own fault is an answer, since the thread is none the worse for it. */
export async function choose({
  module,
  answerBy,
  budgetMs,
  ...turn
}: ChooseTask): Promise<{ action: unknown } | { fault: GameFaultReport }> {
  const bot = bots.get(module) ?? (await loadBot(module));
  bots.set(module, bot);
  try {
    const action: unknown = await bot.choose({
      ...turn,
      random: seededRandom(randomSecret(128)),
      budgetMs: Math.max(0, Math.min(budgetMs, answerBy - Date.now())),
      now: () => performance.now(),
    });
    return { action };
  } catch (error) {
    if (error instanceof GameFault) return { fault: error.report };
    throw error;
  }
}

export async function analyse({ module, options, view }: AnalyseTask): Promise<object> {
  const { id, extras } = await loadGame(module);
  if (!extras?.analysis) throw new Error(`The game ${id} has no analysis.`);
  return (await extras.analysis.load()).analyse(options, view);
}
