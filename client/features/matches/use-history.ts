import { useMemo, useRef, useState } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { GameScreens } from '../../kit/game/screens.ts';

export interface History {
  frames: readonly unknown[];
  step: number;
  /** Whether an earlier step shows in place of the game. */
  isBack: boolean;
  /** The last step follows the match again. */
  goTo: (step: number) => void;
}

/** The steps of a match so far. A game whose view has no past has those that this page has seen. */
export function useHistory(match: MatchView, screens: GameScreens): History {
  const seen = useRef<{ version: number; frames: unknown[] }>({ version: 0, frames: [] });
  const [chosen, choose] = useState<number | null>(null);
  const { state, version, you } = match;

  const frames = useMemo(() => {
    if (state === null) return [];
    if (screens.extras?.history) return screens.extras.history(state, match);
    // The store went back, and some of these steps never happened.
    if (version < seen.current.version) seen.current = { version: 0, frames: [] };
    if (you === null && version > seen.current.version)
      seen.current = { version, frames: [...seen.current.frames, state] };
    return seen.current.frames;
  }, [state, version]);

  const last = frames.length - 1;
  const step = Math.min(chosen ?? last, last);
  return { frames, step, isBack: step < last, goTo: (next) => choose(next < last ? next : null) };
}
