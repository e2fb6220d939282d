import '../../kit/old-browsers.ts';
import { Reviewer } from '../../../shared/games/gomoku/bot/reviewer.ts';
import type { Question } from './reviews.ts';

const reviewer = new Reviewer();

addEventListener('message', ({ data: { rules, moves } }: MessageEvent<Question>) => {
  postMessage(reviewer.appraise(rules, moves));
});
