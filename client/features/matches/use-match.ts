import { useEffect } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { type Decision } from '../../../shared/protocol/errors.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { onWaking } from '../../kit/device/waking.ts';
import { useFollow } from '../../kit/shell/use-follow.ts';
import { withEntrants } from './entrants.ts';

export interface Seen {
  match: MatchView;
  /** `performance.now()` when the view arrived. */
  receivedAt: number;
}

/** After this long without a view the page asks for one. */
const SILENCE_MS = 10_000;

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Follows a match for as long as the page shows it. */
export function useMatch(typedId: string, preview?: boolean): Decision<Seen> | undefined {
  const id = cleanCode(decoded(typedId));

  const { seen, refresh } = useFollow('match', { id, preview }, (match) => ({
    match: withEntrants(match),
    receivedAt: performance.now(),
  }));

  const isWaitingForNews = seen?.ok === true && seen.value.match.status !== 'over';
  useEffect(() => {
    if (!isWaitingForNews) return;
    const timer = setTimeout(refresh, SILENCE_MS);
    return () => clearTimeout(timer);
  }, [seen]);

  // Clocks count from the last view, by a timer that a sleep stops.
  useEffect(() => (isWaitingForNews ? onWaking(refresh) : undefined), [refresh, isWaitingForNews]);

  return seen;
}
