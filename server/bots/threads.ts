import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { GameAnalysis } from '../../shared/games/registry.ts';
import type { AnalyseTask, ChooseTask } from './tasks.ts';

/** Leaves room, within a bot's second, for passing messages and the commit. */
const THINKING_MS = 850;
const REFLEX_MS = 20;
const IDLE_MS = 60_000;
/** Where the system allows it, a search gives way to the thread that serves players. */
const NICENESS = 10;

type Lane = 'thinking' | 'reflex' | 'analysis';

/** Worker threads in three lanes, so that neither an analysis nor a long search holds up a snake. */
export class Threads {
  private readonly pools = new Map<Lane, Piscina>();
  private thinking = 0;
  private readonly thinkers = Math.max(1, Math.min(4, availableParallelism() - 1));

  constructor(private readonly workerUrl: string) {}

  private pool(lane: Lane): Piscina {
    let pool = this.pools.get(lane);
    if (pool) return pool;
    pool = new Piscina({
      filename: this.workerUrl,
      minThreads: 0,
      maxThreads: lane === 'thinking' ? this.thinkers : 1,
      idleTimeout: IDLE_MS,
      niceIncrement: lane === 'reflex' ? 0 : NICENESS,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    // The tasks of a thread that died are rejected, and their callers report it.
    pool.on('error', () => undefined);
    this.pools.set(lane, pool);
    return pool;
  }

  /** Bots that are waiting together share the second, so under load each thinks less deeply. */
  async choose(task: Omit<ChooseTask, 'budgetMs' | 'answerBy'>, isRealTime: boolean): Promise<unknown> {
    const timed = (budgetMs: number, withinMs: number): ChooseTask => ({
      ...task,
      budgetMs,
      answerBy: Date.now() + withinMs,
    });
    if (isRealTime) return this.pool('reflex').run(timed(REFLEX_MS, REFLEX_MS), { name: 'choose' });
    const share = Math.ceil(++this.thinking / this.thinkers);
    try {
      return await this.pool('thinking').run(timed(THINKING_MS / share, THINKING_MS), { name: 'choose' });
    } finally {
      this.thinking--;
    }
  }

  analyse(task: AnalyseTask): Promise<GameAnalysis> {
    return this.pool('analysis').run(task, { name: 'analyse' });
  }

  async stop(): Promise<void> {
    await Promise.all([...this.pools.values()].map((pool) => pool.destroy()));
  }
}
