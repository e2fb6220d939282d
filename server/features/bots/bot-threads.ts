import { availableParallelism } from 'node:os';
import type { Game, Games } from '../../../shared/games/game.ts';
import { GameFault } from '../../core/base/errors.ts';
import type { Lane } from '../../core/threads/lane.ts';
import type { Threads } from '../../core/threads/threads.ts';
import { BOT_WORKER, type ChooseTask } from './tasks.ts';
import type * as Tasks from './worker.ts';

/** Leaves room, within a bot's second, for passing messages and the commit. */
const THINKING_MS = 850;
const REFLEX_MS = 20;
/** A bot keeps to its budget by itself. This is for a thread that hangs. */
const TIMEOUT_MS = 15_000;

type Task = Omit<ChooseTask, 'module' | 'budgetMs' | 'answerBy'>;

/** Where bots think. A long search never holds up a snake, and a bot from outside holds up only its own game. */
export class BotThreads {
  private readonly thinkers = Math.max(1, Math.min(4, availableParallelism() - 1));
  private readonly searches: Lane<typeof Tasks>;
  private readonly reflexes: Lane<typeof Tasks>;
  private readonly outside = new Map<string, Lane<typeof Tasks>>();
  private thinking = 0;

  constructor(threads: Threads, games: Games) {
    const common = { file: BOT_WORKER, timeoutMs: TIMEOUT_MS };
    this.searches = threads.lane({ ...common, name: 'bots', threads: this.thinkers });
    this.reflexes = threads.lane({ ...common, name: 'real-time bots', isUrgent: true });
    for (const { id, outside } of games.values())
      if (outside)
        this.outside.set(
          id,
          threads.lane({
            ...common,
            name: `the bots of ${id}`,
            advice: 'check that this game’s bot answers in time',
          }),
        );
  }

  async choose(game: Game, task: Task): Promise<unknown> {
    const answer = await this.run(game, task);
    if ('fault' in answer) throw new GameFault(answer.fault);
    return answer.action;
  }

  /** Bots that are waiting together share the second, so under load each thinks less deeply. */
  private async run({ id, module, realTime }: Game, task: Task): ReturnType<typeof Tasks.choose> {
    const own = this.outside.get(id);
    const timed = (budgetMs: number, withinMs: number): ChooseTask => ({
      ...task,
      module,
      budgetMs,
      answerBy: Date.now() + withinMs,
    });
    if (own) return own.run('choose', timed(THINKING_MS, THINKING_MS));
    if (realTime) return this.reflexes.run('choose', timed(REFLEX_MS, REFLEX_MS));
    const share = Math.ceil(++this.thinking / this.thinkers);
    try {
      return await this.searches.run('choose', timed(THINKING_MS / share, THINKING_MS));
    } finally {
      this.thinking--;
    }
  }
}
