import type { Lobby } from '../../../shared/protocol/lobby.ts';
import { useFollow } from '../../kit/shell/use-follow.ts';

/** `undefined` until the server has answered. */
export function useLobby(): Lobby | undefined {
  const { seen } = useFollow('lobby', {}, (lobby) => lobby);
  return seen?.ok ? seen.value : undefined;
}
