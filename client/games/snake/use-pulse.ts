import { useLayoutEffect } from 'preact/hooks';
import { PULSE_EVERY_MS } from '../../../shared/protocol/matches.ts';
import { useClient } from '../../kit/shell/context.ts';

/** While a solo game runs, tells the server that its player is there. When the network stalls, the server pauses it. */
export function usePulse(id: string, isRunning: boolean): void {
  const client = useClient();
  useLayoutEffect(() => {
    if (!isRunning) return;
    const pulse = (): void => void client.request('match:pulse', { id }, { retry: false });
    const timer = setInterval(pulse, PULSE_EVERY_MS);
    pulse();
    return () => clearInterval(timer);
  }, [client, id, isRunning]);
}
