import type { Refusal } from '../../../shared/protocol/errors.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';

interface Offers {
  error: Refusal | null;
  /** Takes the free seat, and opens the match. */
  accept: (id: string) => void;
  decline: (id: string) => void;
  acceptRematch: (id: string) => void;
  draw: (id: string, offer: boolean) => void;
}

/** The player's answers to what others offer. A double tap counts once. */
export function useOffers(): Offers {
  const { go, place } = useShell();
  const { send, error } = useRequest();
  const open = (id: string): void => go(`m/${id}`, { replace: place.peek().parts[1] === id });
  return {
    error,
    accept: (id) => send('match:accept', { id }, () => open(id)),
    decline: (id) => send('match:decline', { id }),
    // If their offer has just lapsed, this became an offer in turn, which the old match's page shows.
    acceptRematch: (id) => send('match:rematch', { id }, ({ match }) => open(match.rematch?.next ?? id)),
    // After an outage the position may be another, and so may the player's wish.
    draw: (id, offer) => send('match:draw', { id, offer }, undefined, { retry: false }),
  };
}
