import { useEffect, useState } from 'preact/hooks';
import type { Analysis } from '../../../shared/games/bulls/analysis.ts';
import type { Advice } from '../../../shared/games/bulls/coach.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { View } from '../../../shared/games/bulls/rules.ts';
import type { Clue } from '../../../shared/games/bulls/score.ts';

export type Task =
  | { kind: 'advise'; options: Options; clues: readonly Clue[] }
  | { kind: 'review'; options: Options; view: View; botSeed: string };

export interface Answer {
  advice?: Advice;
  analysis?: Analysis;
  botClues?: Clue[];
  /** The worker's script could not be fetched, as happens offline or after a deploy. */
  hasFailed?: true;
}

const RETRY_MS = 5000;

/** Thinks off the page's thread. The answer is empty until it comes, and a new task stops the one before. */
export function useWorker(task: Task): Answer {
  const key = JSON.stringify(task);
  const [done, setDone] = useState<{ key: string; answer: Answer }>();
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      worker.terminate();
      setDone({ key, answer: data });
    };
    worker.onerror = () => {
      setDone({ key, answer: { hasFailed: true } });
      retry = setTimeout(() => setFailures(failures + 1), RETRY_MS);
    };
    worker.postMessage(task);
    return () => {
      clearTimeout(retry);
      worker.terminate();
    };
  }, [key, failures]);

  return done?.key === key ? done.answer : {};
}
