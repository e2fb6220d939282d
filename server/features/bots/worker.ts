import type { Bot } from '../../../shared/games/game.ts';
import { findGame, type GameAnalysis } from '../../../shared/games/registry.ts';
import { seededRandom } from '../../../shared/random.ts';
import { randomSecret } from '../../core/base/random.ts';
import type { AnalyseTask, ChooseTask } from './tasks.ts';

/** A thread's own: loading a bot unpacks its tables. */
const bots = new Map<string, Bot<unknown, unknown, unknown> | undefined>();

export async function choose({ game, answerBy, budgetMs, ...turn }: ChooseTask): Promise<unknown> {
  if (!bots.has(game)) bots.set(game, await findGame(game)?.loadBot());
  return bots.get(game)?.choose({
    ...turn,
    random: seededRandom(randomSecret(128)),
    budgetMs: Math.max(0, Math.min(budgetMs, answerBy - Date.now())),
    now: () => performance.now(),
  });
}

export async function analyse({ game, options, view }: AnalyseTask): Promise<GameAnalysis> {
  const analyst = await findGame(game)?.loadAnalyst?.();
  if (!analyst) throw new Error(`The game ${game} has no analysis.`);
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the registry hides each game's types.
  return analyst.analyse(options, view) as GameAnalysis;
}
