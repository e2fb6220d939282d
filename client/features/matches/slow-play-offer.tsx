import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';

/** A player of a slow match will be away when their turn comes, so this is when to offer notifications. */
export function SlowPlayOffer({ match }: { match: MatchView }): JSX.Element | null {
  if (!match.clock?.daysPerMove || match.you === null || match.status === 'over') return null;
  return (
    <Lazy
      load={async () => (await import('../push/push-offer.tsx')).PushOffer}
      props={{ about: 'match' as const }}
    />
  );
}
