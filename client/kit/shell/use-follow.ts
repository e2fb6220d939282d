import { useCallback, useEffect, useState } from 'preact/hooks';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import type { ClientEvents } from '../../sdk/events.ts';
import type { FollowedViews } from '../../sdk/topics.ts';
import { pass } from '../device/pass.ts';
import { useClient } from './context.ts';

interface Following<Value> {
  /** `undefined` until the server has answered. */
  seen: Decision<Value> | undefined;
  /** Asks for the view again, which finds out a connection that died without a word. */
  refresh: () => void;
}

/** Follows a topic for as long as the component is mounted. `take` makes each view what is kept, as it arrives. */
export function useFollow<Name extends keyof FollowedViews, Value>(
  name: Name,
  payload: { id?: string; preview?: boolean },
  take: (view: ClientEvents[Name]) => Value,
): Following<Value> {
  const client = useClient();
  const [seen, setSeen] = useState<Decision<Value>>();
  const topic: keyof FollowedViews = name;
  const code = payload.id === undefined ? undefined : pass.code.value;
  const asked = (): { id?: string; code?: string } =>
    payload.id === undefined ? payload : { ...payload, code: pass.code.peek() };
  useEffect(
    () => client.follow(name, asked(), (view) => setSeen(view.ok ? accept(take(view.value)) : view)),
    [client, name, payload.id, code],
  );
  const refresh = useCallback(
    () => void client.request(`${topic}:watch`, asked()),
    [client, name, payload.id],
  );
  return { seen, refresh };
}
