import { setTimeout as delay } from 'node:timers/promises';
import { coalesced } from '../../core/base/coalesced.ts';
import { logFault, type Log } from '../../core/base/log.ts';

/** An ack waits this long for what its request sets off. In a large group the rest goes on after it. */
const SEQUEL_WAIT_MS = 1500;

/** Work of many commits that a stored timer stands for. The timers of matches must not wait for it. */
export class Background {
  private readonly runs = new Map<string, { run: () => Promise<void>; latest: Promise<void> }>();
  private isStopping = false;

  constructor(
    private readonly log: Log,
    private readonly work: (key: string) => Promise<void>,
  ) {}

  readonly onTimer = (key: string): Promise<void> => Promise.resolve(void this.start(key));

  /** Resolves when it is done, or has taken too long to wait for. */
  waitFor(key: string): Promise<void> {
    return Promise.race([this.start(key), delay(SEQUEL_WAIT_MS, undefined, { ref: false })]);
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    const running = Promise.all([...this.runs.values()].map(({ latest }) => latest));
    await Promise.race([running, delay(SEQUEL_WAIT_MS, undefined, { ref: false })]);
  }

  /** Never rejects: the timer tries again. */
  private start(key: string): Promise<void> {
    const attempt = async (): Promise<void> => {
      if (this.isStopping) return;
      await this.work(key).catch((error: unknown) => {
        if (!this.isStopping) logFault(this.log, error, { task: 'timer', group: key });
      });
    };
    const run = this.runs.get(key)?.run ?? coalesced(attempt);
    const latest = run();
    this.runs.set(key, { run, latest });
    return latest.then(() => {
      if (this.runs.get(key)?.latest === latest) this.runs.delete(key);
    });
  }
}
