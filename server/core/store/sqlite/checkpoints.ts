import type { Warnings } from '../../base/warnings.ts';
import { Lane } from '../../threads/lane.ts';
import { STORE_FORMAT } from '../store.ts';
import type * as Tasks from './checkpoint-worker.ts';
import type { LogFile } from './log-file.ts';
import type { WriteQueue } from './write-queue.ts';

/** The same few pages are written again and again, so fewer, later checkpoints copy less in all. */
const LOG_LIMIT_BYTES = 32 * 1024 * 1024;
/** An export keeps the log from being begun again, however long it is. */
const LOOK_EVERY_MS = 500;
const TIMEOUT_MS = 10 * 60_000;

/** A server's checkpoints, which wait for the disk, run in a thread of their own. */
export class Checkpoints {
  private readonly lane: Lane<typeof Tasks>;
  private running: Promise<void> | undefined;
  private lookedAt = 0;
  private isStopped = false;

  constructor(
    private readonly path: string,
    private readonly log: LogFile,
    private readonly queue: WriteQueue,
    distUrl: URL,
    warnings: Warnings,
  ) {
    const file = 'server/core/store/sqlite/checkpoint-worker.js';
    this.lane = new Lane(
      { name: 'checkpoints', file, timeoutMs: TIMEOUT_MS, isUrgent: true },
      distUrl,
      warnings,
    );
  }

  startIfLogIsLong(): void {
    const now = performance.now();
    if (now - this.lookedAt < LOOK_EVERY_MS) return;
    this.lookedAt = now;
    if (this.log.sizeBytes > LOG_LIMIT_BYTES) this.start();
  }

  start(): void {
    if (this.isStopped) return;
    // The lane warns of a thread that fails.
    this.running ??= this.run()
      .catch(() => undefined)
      .finally(() => (this.running = undefined));
  }

  private async run(): Promise<void> {
    await this.step('copy');
    await this.queue.betweenRounds(() => this.step('finish'));
  }

  private async step(name: keyof typeof Tasks): Promise<void> {
    if (this.queue.hasFailed) return;
    const checkpoint = { path: this.path, format: STORE_FORMAT, limitBytes: LOG_LIMIT_BYTES };
    const failedFlush = await this.lane.run(name, checkpoint);
    if (failedFlush !== null) this.queue.fail(failedFlush);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.running;
    await this.lane.stop();
  }
}
