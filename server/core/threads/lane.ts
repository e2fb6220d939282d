import { setTimeout as delay } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { HOUR_MS } from '../../../shared/time.ts';
import { StoreUnavailable } from '../base/errors.ts';
import type { Warnings } from '../base/warnings.ts';
import { FairQueue } from '../limits/fair-queue.ts';

const IDLE_MS = 60_000;
const NICENESS = 10;
/** A thread that cannot start must not be started again on every tick. */
const REST_AFTER_FAILURE_MS = 500;

export interface LaneOptions {
  /** For the log. */
  name: string;
  /** What to do if its threads keep failing, where the fault would not be duelhall's. */
  advice?: string;
  /** The built module whose exported functions are the tasks, such as `server/features/bots/worker.js`. */
  file: string;
  /** For one task, from when it gets a thread. That may have to start first, on a busy machine. */
  timeoutMs: number;
  /** 1, unless given. */
  threads?: number;
  /** Unless this is set, the lane's threads give way to the one that serves players. */
  isUrgent?: boolean;
}

type Input<Task> = Task extends (input: infer Given) => unknown ? Given : never;
type Output<Task> = Task extends (input: never) => infer Result ? Awaited<Result> : never;

/** A task cut short by a stop is no fault. Its caller gets `unavailable`, and asks another server. */
const STOPPING = 'The server is stopping.';

class TaskTimedOut extends Error {
  override name = 'TaskTimedOut';
}

/** Only Linux gives a thread a priority of its own. macOS would slow the whole server, and Windows rejects the number. */
export function nicenessOn(platform: NodeJS.Platform): number {
  return platform === 'linux' ? NICENESS : 0;
}

/** Never the message, which could quote a secret. */
function causeOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return typeof error;
  return String('code' in error ? error.code : 'name' in error ? error.name : 'unknown');
}

/** Worker threads for one kind of work. `Tasks` is the type of the module that they run. */
export class Lane<Tasks> {
  readonly queue: FairQueue;
  /** Each pool has one thread, so that one can be replaced without touching another's task. */
  private readonly pools = new Set<Piscina>();
  private idle: Piscina[] = [];
  private failedAt = -Infinity;
  private isStopped = false;

  constructor(
    private readonly options: LaneOptions,
    private readonly distUrl: URL,
    private readonly warnings: Warnings,
  ) {
    this.queue = new FairQueue(options.threads ?? 1);
  }

  /** Rejects if the task throws, times out or loses its thread. Owners, such as addresses, take turns. */
  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Input<Tasks[Name]>,
    owner = '',
  ): Promise<Output<Tasks[Name]>> {
    return this.queue.run(owner, async () => {
      const restMs = this.failedAt + REST_AFTER_FAILURE_MS - performance.now();
      if (restMs > 0) await delay(restMs);
      if (this.isStopped) throw new StoreUnavailable(STOPPING);
      return this.runOn<Output<Tasks[Name]>>(this.idle.pop() ?? this.startPool(), name, input);
    });
  }

  private async runOn<Result>(pool: Piscina, name: string, input: unknown): Promise<Result> {
    const url = new URL(this.options.file, this.distUrl).href;
    let timer: NodeJS.Timeout | undefined;
    let fail: (error: unknown) => void = () => undefined;
    try {
      const result = await new Promise<Result>((resolve, reject) => {
        fail = reject;
        timer = setTimeout(reject, this.options.timeoutMs, new TaskTimedOut());
        // Piscina leaves a task waiting for good if its thread dies while starting.
        pool.on('error', fail).run({ url, name, input }).then(resolve, reject);
      });
      if (this.pools.has(pool)) this.idle.push(pool);
      return result;
    } catch (error) {
      // Even after a mere exception: a thread remembers an `import()` that failed, and would fail it ever after.
      this.discard(pool, error);
      throw this.isStopped ? new StoreUnavailable(STOPPING) : error;
    } finally {
      clearTimeout(timer);
      pool.off('error', fail);
    }
  }

  private startPool(): Piscina {
    const pool = new Piscina({
      filename: new URL('server/core/threads/run-task.cjs', this.distUrl).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      niceIncrement: this.options.isUrgent ? 0 : nicenessOn(process.platform),
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    this.pools.add(pool);
    return pool.on('error', (error: unknown) => this.discard(pool, error));
  }

  private discard(pool: Piscina, error: unknown): void {
    if (!this.pools.delete(pool) || this.isStopped) return;
    this.idle = this.idle.filter((other) => other !== pool);
    this.failedAt = performance.now();
    pool.destroy().catch(() => undefined);
    this.warnings.raise(
      'worker_failed',
      `A worker thread for ${this.options.name} failed (${causeOf(error)}), and is replaced. If this goes on, ${this.options.advice ?? 'install duelhall again'}.`,
      HOUR_MS,
    );
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.allSettled([...this.pools].map((pool) => pool.destroy()));
  }
}
