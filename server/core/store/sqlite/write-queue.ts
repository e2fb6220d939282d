import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { StoreUnavailable } from '../../base/errors.ts';
import type { Pace } from '../pace.ts';
import { asStoreError, BUSY_TIMEOUT_MS, isBusy } from './database.ts';

const BUSY_RETRY_MS = 2;

interface Job {
  /** Gives the function that answers the caller. */
  run: () => () => void;
  reject: (error: unknown) => void;
}

interface Disk {
  flush(): Promise<void>;
  /** Called once, if a flush fails. */
  onFailure(): void;
  /** While the disk has kept everyone waiting for longer than this, calls are refused. */
  patienceMs?: number;
}

/**
 * Group commit. A round runs the writes that have gathered, flushes once, and only then answers them. Reads wait for
 * the end of a round, and the next begins a turn later, so whatever a read sees is on the disk.
 */
export class WriteQueue {
  private readonly writes: Job[] = [];
  private readonly reads: Job[] = [];
  /** Written, and not yet flushed. */
  private readonly written: (Pick<Job, 'reject'> & { answer: () => void })[] = [];
  private readonly interludes: (() => Promise<void>)[] = [];
  private working: Promise<void> | undefined;
  private isFlushing = false;
  private busySince: number | undefined;
  private stall: StoreUnavailable | undefined;
  private end: StoreUnavailable | undefined;
  hasFailed = false;

  constructor(
    private readonly disk: Disk,
    private readonly pace: Pace,
  ) {}

  read<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const job = this.jobFor(work, resolve, reject);
      if (this.isFlushing) this.reads.push(job);
      else runRead(job);
    });
  }

  /** `work` is one transaction. It is run again if another process holds the lock. */
  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.writes.push(this.jobFor(work, resolve, reject));
      this.working ??= this.work();
    });
  }

  /** Runs `task` between two rounds. Writes wait for it, and reads do not. */
  betweenRounds(task: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      this.interludes.push(() => task().then(resolve, reject));
      this.working ??= this.work();
    });
  }

  /** A later flush could succeed without the pages that this one lost, so nothing more is read or written. */
  fail(cause: string): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.end = new StoreUnavailable(
      `The disk failed to flush (${cause}). Mend or replace it, then restart the server, which checks the store.`,
    );
    this.rejectAll(this.end);
    this.disk.onFailure();
  }

  async close(): Promise<void> {
    // Callers who have just been answered may have more to write.
    do await Promise.all([this.working, nextTurn()]);
    while (this.working && this.writes.length > 0);
    this.end ??= new StoreUnavailable('The store is closed.');
    await this.working;
  }

  private jobFor<T>(work: () => T, resolve: (result: T) => void, reject: Job['reject']): Job {
    const refusal = this.end ?? this.stall;
    if (refusal) throw refusal;
    return {
      reject,
      run() {
        const result = work();
        return () => resolve(result);
      },
    };
  }

  private rejectAll(error: StoreUnavailable): void {
    for (const jobs of [this.written, this.reads, this.writes])
      for (const { reject } of jobs.splice(0)) reject(error);
  }

  private async work(): Promise<void> {
    do {
      await (this.busySince === undefined ? this.pace.wait() : delay(BUSY_RETRY_MS));
      this.runWrites();
      const interlude = this.interludes.shift();
      // Side by side, so that the writes behind them wait for one flush less.
      await this.watch(Promise.all([this.written.length > 0 && this.flush(), interlude?.()]));
    } while (this.writes.length + this.interludes.length > 0);
    this.working = undefined;
  }

  private runWrites(): void {
    for (let job; (job = this.writes.shift());) {
      try {
        this.written.push({ answer: job.run(), reject: job.reject });
      } catch (error) {
        if (isBusy(error) && performance.now() - (this.busySince ??= performance.now()) < BUSY_TIMEOUT_MS) {
          this.writes.unshift(job);
          return;
        }
        job.reject(asStoreError(error));
      }
    }
    this.busySince = undefined;
  }

  private async flush(): Promise<void> {
    this.isFlushing = true;
    try {
      await this.disk.flush();
    } catch (error) {
      this.fail(error instanceof Error ? error.message : String(error));
    }
    this.isFlushing = false;
    for (const { answer } of this.written.splice(0)) answer();
    this.reads.splice(0).forEach(runRead);
  }

  private async watch(waiting: Promise<unknown>): Promise<void> {
    const { patienceMs } = this.disk;
    let isOver = false;
    const giveUp = (): void => {
      if (isOver) return;
      this.stall = new StoreUnavailable('The disk has not finished a flush for several seconds.');
      this.rejectAll(this.stall);
    };
    // A process that was frozen sees its timers before the disk's answer, hence the further turn.
    const timer = patienceMs === undefined ? undefined : setTimeout(() => setImmediate(giveUp), patienceMs);
    await waiting;
    isOver = true;
    clearTimeout(timer);
    this.stall = undefined;
  }
}

function runRead({ run, reject }: Job): void {
  try {
    run()();
  } catch (error) {
    reject(asStoreError(error));
  }
}
