import '../../kit/old-browsers.ts';
import { analyst } from '../../../shared/games/bulls/analysis.ts';
import { hardBotClues } from '../../../shared/games/bulls/bot.ts';
import { advise } from '../../../shared/games/bulls/coach.ts';
import { targetOf } from '../../../shared/games/bulls/rules.ts';
import type { Answer, Task } from './use-worker.ts';

function answer(task: Task): Answer {
  if (task.kind === 'advise') return { advice: advise(task.options, task.clues) };
  const { options, view, botSeed } = task;
  return {
    analysis: analyst.analyse(options, view),
    botClues: hardBotClues(options, targetOf(view, 0) ?? '', botSeed),
  };
}

addEventListener('message', ({ data }: MessageEvent<Task>) => postMessage(answer(data)));
