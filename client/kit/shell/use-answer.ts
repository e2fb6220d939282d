import { useEffect, useState } from 'preact/hooks';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import type { Ack, Answer, Payload, RequestName } from '../../../shared/protocol/requests.ts';
import { useShell } from './context.ts';

interface Answered<Name extends RequestName> {
  /** `undefined` until the first answer for this player and payload. */
  answer: Decision<Answer<Name>> | undefined;
  reload: () => void;
}

const decisionOf = <Name extends RequestName>(ack: Ack<Name>): Decision<Answer<Name>> =>
  ack.ok ? accept(ack) : ack;

/** `useApi` for a request that changes nothing. It asks again after a reconnection, and when the tab is shown. */
export function useAnswer<Name extends RequestName>(name: Name, payload: Payload<Name>): Answered<Name> {
  const { session } = useShell();
  const client = session.client.value;
  const isConnected = session.link.value === 'connected';
  const subject = JSON.stringify([session.player.value?.id, payload]);
  const [loaded, setLoaded] = useState<{ subject: string; answer: Decision<Answer<Name>> }>();
  const [reloads, setReloads] = useState(0);
  const reload = (): void => setReloads((count) => count + 1);

  useEffect(() => {
    if (!isConnected) return;
    let wanted = true;
    void client
      .request(name, payload)
      .then((ack) => wanted && setLoaded({ subject, answer: decisionOf(ack) }));
    const onShown = (): void => (document.hidden ? undefined : reload());
    document.addEventListener('visibilitychange', onShown);
    return () => {
      wanted = false;
      document.removeEventListener('visibilitychange', onShown);
    };
  }, [client, subject, isConnected, reloads]);

  return { answer: loaded?.subject === subject ? loaded.answer : undefined, reload };
}
