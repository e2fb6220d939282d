import type { View } from './rules.ts';
import { scoreText } from './score.ts';

export function drawText({ guesses }: View): string {
  return guesses
    .map(
      (clues, seat) => `Seat ${seat}: ${clues.map((clue) => `${clue.guess} ${scoreText(clue)}`).join(', ')}`,
    )
    .join('\n');
}
