import { useEffect, useRef, useState } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { type Decision } from '../../../shared/protocol/errors.ts';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import { onWaking } from '../../kit/device/waking.ts';
import { useFollow } from '../../kit/shell/use-follow.ts';

export interface Followed {
  tournament: TournamentView;
  /** `performance.now()` when the view arrived. Countdowns run from it. */
  receivedAt: number;
}

export interface TournamentProps {
  tournament: TournamentView;
}

/** Follows a tournament for as long as the page shows it. */
export function useTournament(typedId: string): Decision<Followed> | undefined {
  const { seen, refresh } = useFollow('tournament', { id: cleanCode(typedId) }, (tournament) => ({
    tournament,
    receivedAt: performance.now(),
  }));
  // A phone that was locked may hold a dead connection.
  useEffect(() => onWaking(refresh), [refresh]);
  return seen;
}

/** A tournament's version, changing at most once in `gapMs`, for lists that are fetched again when it does. */
export function useCalmVersion({ version }: TournamentView, gapMs = 2000): number {
  const [calm, setCalm] = useState(version);
  const changedAt = useRef(performance.now());
  useEffect(() => {
    if (calm === version) return;
    const timer = setTimeout(
      () => {
        changedAt.current = performance.now();
        setCalm(version);
      },
      changedAt.current + gapMs - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [version, calm]);
  return calm;
}
