import { useMemo } from 'preact/hooks';
import { secretsLeft } from '../../../shared/games/bulls/chase.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { scoreText, type Clue } from '../../../shared/games/bulls/score.ts';

/** Counted once for each new clue, since there may be a million codes. */
export function useSecretsLeft(options: Options, clues: readonly Clue[]): number {
  return useMemo(
    () => secretsLeft(options, clues),
    [clues.map((clue) => clue.guess + scoreText(clue)).join()],
  );
}
