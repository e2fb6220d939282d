import { useMemo } from 'preact/hooks';
import { secretsLeft } from '../../../shared/games/bulls/chase.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { cluesOf, type View } from '../../../shared/games/bulls/rules.ts';
import { scoreText, type Clue } from '../../../shared/games/bulls/score.ts';
import type { Pair, Seat } from '../../../shared/seat.ts';

/** Counted once for each new clue, since there may be a million codes. */
function useCount(options: Options, clues: readonly Clue[]): number {
  return useMemo(
    () => secretsLeft(options, clues),
    [clues.map((clue) => clue.guess + scoreText(clue)).join()],
  );
}

/** How many secrets each seat's clues allow. The viewer's own clues are left out, since that count would be a hint. */
export function useSecretsLeft(options: Options, view: View, you: Seat | null): Pair<number> {
  const shownClues = (seat: Seat): readonly Clue[] => (seat === you ? [] : cluesOf(view, seat));
  return [useCount(options, shownClues(0)), useCount(options, shownClues(1))];
}
