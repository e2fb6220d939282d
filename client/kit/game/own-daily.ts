import type { MatchView } from '../../../shared/protocol/matches.ts';

/** On its day a daily match has no replay and no link that others can open, so its player is offered neither. */
export function isOwnDaily({ daily, you }: MatchView): boolean {
  return daily !== undefined && you !== null;
}
