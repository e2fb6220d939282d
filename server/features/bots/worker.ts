import type { Bot } from '../../../shared/games/game.ts';
import { seededRandom } from '../../../shared/random.ts';
import { randomSecret } from '../../core/base/random.ts';
import { loadGame } from '../../core/threads/load-game.ts';
import type { AnalyseTask, ChooseTask } from './tasks.ts';

/** A thread's own: loading a bot unpacks its tables. */
const bots = new Map<string, Bot<unknown, unknown, unknown>>();

export async function choose({ module, answerBy, budgetMs, ...turn }: ChooseTask): Promise<unknown> {
  const bot = bots.get(module) ?? (await (await loadGame(module)).loadBot());
  bots.set(module, bot);
  return bot.choose({
    ...turn,
    random: seededRandom(randomSecret(128)),
    budgetMs: Math.max(0, Math.min(budgetMs, answerBy - Date.now())),
    now: () => performance.now(),
  });
}

export async function analyse({ module, options, view }: AnalyseTask): Promise<object> {
  const { id, extras } = await loadGame(module);
  if (!extras?.analysis) throw new Error(`The game ${id} has no analysis.`);
  return (await extras.analysis.load()).analyse(options, view);
}
