import type { Refusal } from '../../../shared/protocol/errors.ts';
import { useAttempt } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';

interface Answers {
  error: Refusal | null;
  /** Takes the free seat, and opens the match. */
  accept: (id: string) => void;
  decline: (id: string) => void;
  acceptRematch: (id: string) => void;
  draw: (id: string, offer: boolean) => void;
}

/** The player's answers to what others offer. A double tap counts once. */
export function useAnswers(): Answers {
  const { session, go, place } = useShell();
  const { run, error } = useAttempt();
  const client = session.client.value;
  const open = (id: string): void => go(`m/${id}`, { replace: place.peek().parts[1] === id });
  return {
    error,
    accept: (id) =>
      run(async () => {
        const ack = await client.request('match:accept', { id });
        if (ack.ok) open(id);
        return ack.ok ? null : ack.error;
      }),
    decline: (id) =>
      run(async () => {
        const ack = await client.request('match:decline', { id });
        return ack.ok ? null : ack.error;
      }),
    acceptRematch: (id) =>
      run(async () => {
        const ack = await client.request('match:rematch', { id });
        // If their offer has just lapsed, this became an offer in turn, which the old match's page shows.
        if (ack.ok) open(ack.match.rematch?.next ?? id);
        return ack.ok ? null : ack.error;
      }),
    draw: (id, offer) =>
      run(async () => {
        // After an outage the position may be another, and so may the player's wish.
        const ack = await client.request('match:draw', { id, offer }, { retry: false });
        return ack.ok ? null : ack.error;
      }),
  };
}
