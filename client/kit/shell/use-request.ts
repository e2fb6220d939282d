import { useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { Ack } from '../../../shared/protocol/requests.ts';
import type { CreateRequest } from '../../../shared/protocol/matchmaking.ts';
import { useShell } from './context.ts';

export interface Attempt {
  isBusy: boolean;
  error: Refusal | null;
  /** Does nothing while an earlier run is under way, so that a double tap counts once. */
  run: (work: () => Promise<Refusal | null>) => void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, 'run'>>({ isBusy: false, error: null });
  const run: Attempt['run'] = (work) => {
    if (state.isBusy) return;
    setState({ isBusy: true, error: null });
    void work().then((error) => setState({ isBusy: false, error }));
  };
  return { ...state, run };
}

interface Starting {
  /** With `replace`, Back skips this page: a form that came back empty would send other terms than it did. */
  create: (request: CreateRequest, how?: { replace: boolean }) => Promise<Refusal | null>;
  join: (invite: string) => Promise<Refusal | null>;
}

/** Takes a seat, and opens the match. */
export function useStarting(): Starting {
  const { session, go } = useShell();
  const open = (ack: Ack<'match:create'>, replace: boolean): Refusal | null => {
    if (!ack.ok) return ack.error;
    go(`m/${ack.match.id}`, { replace });
    return null;
  };
  return {
    create: async (request, how) =>
      open(await session.client.peek().request('match:create', request), how?.replace ?? false),
    join: async (invite) => open(await session.client.peek().request('match:join', { invite }), true),
  };
}
