import { useCallback, useEffect, useState } from 'preact/hooks';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import type { ClientEvents } from '../../sdk/client.ts';
import type { FollowedViews } from '../../sdk/topics.ts';
import { useShell } from './context.ts';

interface Following<Value> {
  /** `undefined` until the server has answered. */
  seen: Decision<Value> | undefined;
  /** Asks for the view again, which finds out a connection that died without a word. */
  refresh: () => void;
}

/** Follows a topic for as long as the component is mounted. `take` makes each view what is kept, as it arrives. */
export function useFollow<Name extends keyof FollowedViews, Value>(
  name: Name,
  payload: { id?: string },
  take: (view: ClientEvents[Name]) => Value,
): Following<Value> {
  const client = useShell().session.client.value;
  const [seen, setSeen] = useState<Decision<Value>>();
  const topic: keyof FollowedViews = name;
  useEffect(
    () => client.follow(name, payload, (view) => setSeen(view.ok ? accept(take(view.value)) : view)),
    [client, name, payload.id],
  );
  const refresh = useCallback(
    () => void client.request(`${topic}:watch`, payload),
    [client, name, payload.id],
  );
  return { seen, refresh };
}
