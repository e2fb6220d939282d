import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import type { Occupant } from '../../shared/match/match.ts';
import type { ServerEvents, Welcome } from '../../shared/protocol/events.ts';

export interface SocketData {
  welcome?: Welcome;
}

export type SocketServer = Server<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>;
export type PlayerSocket = Socket<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>;

export interface Connection {
  socket: PlayerSocket;
  player: Occupant;
  /** The ids of the matches it follows, oldest first. */
  following: Set<string>;
  /** The request that its later ones must wait for, if there is one. */
  gate: Promise<void> | undefined;
}

/** Unlike `socket.disconnect()`, this has the client connect again. */
export function closeTransport({ socket }: Connection): void {
  socket.conn.close();
}
