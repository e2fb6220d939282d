import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { HostError } from '../../core/base/errors.ts';
import type { ModuleAnswer, ModuleQuestion } from './module-worker.ts';
import { BotFault, firstLineOf, within, type BotPlayer } from './player.ts';

/** A module may build its tables as it loads. */
const LOAD_LIMIT_MS = 60_000;

/** One thread that runs the module. It answers one question at a time. */
class ModuleThread {
  private readonly worker: Worker;
  private settle: (answer: ModuleAnswer) => void = () => undefined;
  hasEnded = false;

  constructor(path: string) {
    const workerData = pathToFileURL(path).href;
    this.worker = new Worker(new URL('module-worker.js', import.meta.url), { workerData, stdout: true });
    // What a bot prints must not mix with `--json`.
    this.worker.stdout.pipe(process.stderr, { end: false });
    this.worker.on('message', (answer: ModuleAnswer) => this.settle(answer));
    this.worker.on('error', (error) => this.onEnd(`threw ${firstLineOf(error)}`));
    this.worker.on('exit', (code) => this.onEnd(`exited with code ${code}`));
  }

  /** Without a question, it waits for the module to load. */
  async ask(limitMs: number, question?: ModuleQuestion): Promise<unknown> {
    const answering = new Promise<ModuleAnswer>((resolve) => (this.settle = resolve));
    if (question) this.worker.postMessage(question);
    const { json, fault } = await within(limitMs, answering).catch((hang: unknown) => {
      void this.end();
      throw hang;
    });
    if (fault !== undefined) throw new BotFault(fault);
    return json === undefined ? undefined : JSON.parse(json);
  }

  async end(): Promise<void> {
    this.hasEnded = true;
    await this.worker.terminate();
  }

  private onEnd(fault: string): void {
    this.hasEnded = true;
    this.settle({ fault });
  }
}

async function startThread(path: string): Promise<ModuleThread> {
  const thread = new ModuleThread(path);
  try {
    await thread.ask(LOAD_LIMIT_MS);
    return thread;
  } catch (error) {
    await thread.end();
    throw error;
  }
}

/** A bot that someone wrote. After a hang or a crash, the next turn loads it afresh. */
export async function modulePlayer(path: string, limitMs: number): Promise<BotPlayer> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new HostError(
      `There is no file ${path}. A bot is easy, medium, hard, a module’s path, exec:COMMAND, or piskvork:PATH.`,
    );
  let thread = await startThread(path).catch((error: unknown) => {
    throw new HostError(`${path} ${firstLineOf(error)}`);
  });
  let questions = { seed: '', count: 0 };
  return {
    async choose(view, seed) {
      if (thread.hasEnded) thread = await startThread(path);
      questions = { seed, count: questions.seed === seed ? questions.count + 1 : 0 };
      return thread.ask(limitMs, { view, seed: `${seed}:${view.version}:${questions.count}` });
    },
    close: () => thread.end(),
  };
}
