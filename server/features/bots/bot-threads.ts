import { availableParallelism } from 'node:os';
import type { Lane } from '../../core/threads/lane.ts';
import type { Threads } from '../../core/threads/threads.ts';
import { BOT_WORKER, type ChooseTask } from './tasks.ts';
import type * as Tasks from './worker.ts';

/** Leaves room, within a bot's second, for passing messages and the commit. */
const THINKING_MS = 850;
const REFLEX_MS = 20;
/** A bot keeps to its budget by itself. This is for a thread that hangs. */
const TIMEOUT_MS = 15_000;

/** Where bots think: in two lanes, so that a long search never holds up a snake. */
export class BotThreads {
  private readonly thinkers = Math.max(1, Math.min(4, availableParallelism() - 1));
  private readonly searches: Lane<typeof Tasks>;
  private readonly reflexes: Lane<typeof Tasks>;
  private thinking = 0;

  constructor(threads: Threads) {
    const common = { file: BOT_WORKER, timeoutMs: TIMEOUT_MS };
    this.searches = threads.lane({ ...common, name: 'bots', threads: this.thinkers });
    this.reflexes = threads.lane({ ...common, name: 'real-time bots', isUrgent: true });
  }

  /** Bots that are waiting together share the second, so under load each thinks less deeply. */
  async choose(task: Omit<ChooseTask, 'budgetMs' | 'answerBy'>, isRealTime: boolean): Promise<unknown> {
    const timed = (budgetMs: number, withinMs: number): ChooseTask => ({
      ...task,
      budgetMs,
      answerBy: Date.now() + withinMs,
    });
    if (isRealTime) return this.reflexes.run('choose', timed(REFLEX_MS, REFLEX_MS));
    const share = Math.ceil(++this.thinking / this.thinkers);
    try {
      return await this.searches.run('choose', timed(THINKING_MS / share, THINKING_MS));
    } finally {
      this.thinking--;
    }
  }
}
