import type { QueueRequest } from '../../../shared/protocol/events.ts';
import type { Lobby } from '../../../shared/protocol/lobby.ts';

export function waitingIn(lobby: Lobby | undefined, { game, preset }: QueueRequest): number {
  return lobby?.queues.find((queue) => queue.game === game && queue.preset === preset)?.waiting ?? 0;
}
