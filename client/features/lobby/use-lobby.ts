import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { Client } from '../../sdk/client.ts';
import { useShell } from '../../kit/shell/context.ts';

const lobby = signal<Lobby | undefined>(undefined);
const userCounts = new WeakMap<Client, number>();

function follow(client: Client): () => void {
  const stop = client.on('lobby', (view) => (lobby.value = view));
  const count = userCounts.get(client) ?? 0;
  userCounts.set(client, count + 1);
  if (count === 0) void client.request('lobby:watch', {});
  return () => {
    stop();
    const left = (userCounts.get(client) ?? 1) - 1;
    userCounts.set(client, left);
    if (left > 0) return;
    lobby.value = undefined;
    void client.request('lobby:unwatch', {});
  };
}

/** `undefined` until the server has answered. The connection follows the lobby while any component uses it. */
export function useLobby(): Lobby | undefined {
  const client = useShell().session.client.value;
  useEffect(() => follow(client), [client]);
  return lobby.value;
}
