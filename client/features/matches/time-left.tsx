import type { JSX } from 'preact';
import { COUNTDOWN_MS, type Duel } from '../../kit/shell/urgency.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import { timeLeftLabel } from './labels.ts';

/** The player's own time in a duel that is not on this page, while it runs. */
export function TimeLeft({ duel: { match, dueAt } }: { duel: Duel }): JSX.Element | null {
  const leftMs = -useElapsed(dueAt, dueAt !== Infinity);
  const isLongOpening = match.openingMs !== null && !match.clock?.daysPerMove && leftMs > COUNTDOWN_MS;
  if (dueAt === Infinity || isLongOpening) return null;
  return (
    <span role="timer" translate={false}>
      {timeLeftLabel(Math.max(0, leftMs), match.clock)}
    </span>
  );
}
