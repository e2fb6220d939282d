import { useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { Answer, Payload, RequestName } from '../../../shared/protocol/requests.ts';
import { useClient } from './context.ts';

/** `onAnswer` is called if the server agreed. */
type Send<Result> = <Name extends RequestName>(
  name: Name,
  payload: Payload<Name>,
  onAnswer?: (answer: Answer<Name>) => void,
  how?: { retry: boolean },
) => Result;

export type Ask = Send<Promise<Refusal | null>>;

interface Requests {
  isBusy: boolean;
  /** Why the last `send` or `run` was refused. */
  error: Refusal | null;
  /** Does nothing while an earlier `send` or `run` is under way, so that a double tap counts once. */
  send: Send<void>;
  /** `send` for work of several steps, such as a question and then a request. */
  run: (work: () => Promise<Refusal | null>) => void;
  /** A request as one such step. */
  ask: Ask;
}

/** Sends requests as the player for whom the component was drawn, even if a question stays open while that changes. */
export function useRequest(): Requests {
  const client = useClient();
  const [state, setState] = useState<Pick<Requests, 'isBusy' | 'error'>>({ isBusy: false, error: null });
  const ask: Ask = async (name, payload, onAnswer, how) => {
    const ack = await client.request(name, payload, how);
    if (!ack.ok) return ack.error;
    onAnswer?.(ack);
    return null;
  };
  const run: Requests['run'] = (work) => {
    if (state.isBusy) return;
    setState({ isBusy: true, error: null });
    void work().then((error) => setState({ isBusy: false, error }));
  };
  return { ...state, ask, run, send: (...request) => run(() => ask(...request)) };
}
