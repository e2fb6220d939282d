import type { Point } from '../../../shared/games/gomoku/board.ts';
import type { Appraisal } from '../../../shared/games/gomoku/moments.ts';
import type { BoardRules } from '../../../shared/games/gomoku/notation/tree.ts';

export interface Question {
  rules: BoardRules;
  moves: readonly Point[];
}

/** Has a worker appraise positions, one at a time and in the order asked. It starts at the first question. */
export class Reviews {
  private worker: Worker | null = null;
  private waiting: ((appraisal: Appraisal | null) => void)[] = [];

  /** `null` if the worker failed, or was closed first. */
  appraise({ size, rule }: BoardRules, moves: readonly Point[]): Promise<Appraisal | null> {
    const question: Question = { rules: { size, rule }, moves };
    (this.worker ??= this.start()).postMessage(question);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  close(): void {
    this.worker?.terminate();
    this.worker = null;
    for (const resolve of this.waiting.splice(0)) resolve(null);
  }

  private start(): Worker {
    const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Appraisal>) => this.waiting.shift()?.(data);
    worker.onerror = () => this.close();
    return worker;
  }
}
