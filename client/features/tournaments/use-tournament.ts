import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { type Decision } from '../../../shared/protocol/errors.ts';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import { useDevice } from '../../kit/device/device.ts';
import { pass } from '../../kit/device/pass.ts';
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

/** Where a tab keeps the code that it came by, so that it can come back, and someone whose name is freed can pick again. */
export const codeKey = (id: string): string => `tournament:code:${id}`;

/** Follows a tournament for as long as the page shows it. `given` is a code that is in the page's address. */
export function useTournament(typedId: string, given?: string): Decision<Followed> | undefined {
  const id = cleanCode(typedId);
  const { tab } = useDevice();
  // Before anything on the page asks the server.
  useLayoutEffect(() => {
    pass.code.value = given ?? tab.get(codeKey(id)) ?? pass.code.peek();
  }, [id, given]);
  const { seen, refresh } = useFollow('tournament', { id }, (tournament) => ({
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
