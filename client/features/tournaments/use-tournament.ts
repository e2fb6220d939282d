import { useEffect, useRef, useState } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept, type Decision, type Refusal } from '../../../shared/protocol/errors.ts';
import type { Payload, RequestName } from '../../../shared/protocol/requests.ts';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import { useAttempt, type Attempt } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';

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
  const client = useShell().session.client.value;
  const [followed, setFollowed] = useState<Decision<Followed>>();
  const id = cleanCode(typedId);

  useEffect(() => {
    const stop = client.on('tournament', (tournament) => {
      if (tournament.id === id) setFollowed(accept({ tournament, receivedAt: performance.now() }));
    });
    const watch = (): void =>
      void client.request('tournament:watch', { id }).then((ack) => {
        if (!ack.ok && ack.error.code !== 'unavailable') setFollowed(ack);
      });
    // A phone that was locked may hold a dead connection, and only a request finds that out at once.
    const onWake = (): void => {
      if (!document.hidden) watch();
    };
    watch();
    document.addEventListener('visibilitychange', onWake);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', onWake);
      void client.request('tournament:unwatch', { id });
    };
  }, [client, id]);

  return followed;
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

interface Sending extends Omit<Attempt, 'run'> {
  /** Calls `then` if the server agreed. */
  send: <Name extends RequestName>(name: Name, payload: Payload<Name>, then?: () => void) => void;
}

export function useSending(): Sending {
  const { session } = useShell();
  const { run, ...attempt } = useAttempt();
  return {
    ...attempt,
    send: (name, payload, then) =>
      run(async (): Promise<Refusal | null> => {
        const ack = await session.client.peek().request(name, payload);
        if (!ack.ok) return ack.error;
        then?.();
        return null;
      }),
  };
}
