import { setTimeout as delay } from 'node:timers/promises';
import { coalesced } from './coalesced.ts';

const PATIENCE_MS = 1500;

/** As long as an ack waits for what its request sets off. A large piece of work goes on after it. */
export const patience = (): Promise<void> => delay(PATIENCE_MS, undefined, { ref: false });

/** Work of many commits that a stored timer stands for, one run at a time for each key. Other timers must not wait for it. */
export class Background {
  isStopping = false;
  private readonly runs = new Map<string, { run: () => Promise<void>; latest: Promise<void> }>();

  constructor(
    private readonly work: (key: string) => Promise<void>,
    private readonly onFault: (key: string, error: unknown) => void,
  ) {}

  readonly onTimer = (key: string): Promise<void> => Promise.resolve(void this.run(key));

  /** Never rejects: the timer tries again. */
  run(key: string): Promise<void> {
    const attempt = async (): Promise<void> => {
      if (this.isStopping) return;
      await this.work(key).catch((error: unknown) => {
        if (!this.isStopping) this.onFault(key, error);
      });
    };
    const run = this.runs.get(key)?.run ?? coalesced(attempt);
    const latest = run();
    this.runs.set(key, { run, latest });
    return latest.then(() => {
      if (this.runs.get(key)?.latest === latest) this.runs.delete(key);
    });
  }

  /** Resolves when it is done, or has taken too long to wait for. */
  waitFor(key: string): Promise<void> {
    return Promise.race([this.run(key), patience()]);
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all([...this.runs.values()].map(({ latest }) => latest));
  }
}
