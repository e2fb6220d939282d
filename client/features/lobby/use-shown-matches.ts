import { useEffect, useState } from 'preact/hooks';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import { useShell } from '../../kit/shell/context.ts';

/** Time to see who won, before another match takes the place. */
const LINGER_MS = 6000;

/** Keeps each shown match in its place, and gives the places of those that are done to the first candidates. */
function refill(
  shown: readonly string[],
  done: readonly string[],
  candidates: readonly string[],
  most: number,
): string[] {
  const spare = candidates.filter((id) => !shown.includes(id) && !done.includes(id));
  const kept = shown.flatMap((id) => (done.includes(id) ? spare.splice(0, 1) : [id]));
  return [...kept, ...spare].slice(0, most);
}

/**
 * Which live matches get a board. One stays until it ends, even when newer ones push it off the lobby's list. The
 * viewer's own get none, since their view of it holds their secret, and this may be on a projector. While paused,
 * none is followed.
 */
export function useShownMatches(
  live: readonly MatchSummary[] | undefined,
  most: number,
  isPaused = false,
): readonly string[] {
  const { session } = useShell();
  const [client, me] = [session.client.value, session.player.value?.id];
  const [{ shown, done }, setState] = useState<{ shown: string[]; done: string[] }>({ shown: [], done: [] });
  const candidates = (live ?? [])
    .filter(
      ({ seats, clock }) =>
        me !== undefined && !clock?.daysPerMove && seats.every(({ player }) => player?.id !== me),
    )
    .map(({ id }) => id);

  useEffect(() => {
    setState((state) => ({
      shown: isPaused ? [] : refill(state.shown, state.done, candidates, most),
      done: state.done.filter((id) => candidates.includes(id)),
    }));
  }, [candidates.join(), done.join(), isPaused]);

  useEffect(() => {
    const retire = (id: string): void => setState((state) => ({ ...state, done: [...state.done, id] }));
    const stops = [
      client.on('match', ({ id, status }) => status === 'over' && setTimeout(() => retire(id), LINGER_MS)),
      client.on('gone', ({ id }) => retire(id)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [client]);

  return shown;
}
