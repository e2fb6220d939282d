import type { Socket } from 'socket.io';
import type { Occupant } from '../../../shared/match/match.ts';
import type { EventName, EventPayload, Welcome } from '../../../shared/protocol/events.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';

/** The connection under a socket. It exists before anybody has signed in on it. */
export type Engine = Socket['conn'];

export interface Connection {
  socket: Socket;
  player: Occupant;
  /** As limits count it. */
  address: string;
  /** The request that its later ones must wait for, if there is one. */
  gate: Promise<void> | undefined;
  /** If it asked for patches: the view of each followed match that it was last sent. */
  sentViews: Map<string, MatchView> | undefined;
}

/** Sends one event to any number of connections, and encodes it once. */
export function emit<Name extends EventName>(
  to: readonly Connection[],
  event: Name,
  payload: EventPayload<Name>,
): void {
  const socket = to[0]?.socket;
  // Each socket is in the room of its own id until it disconnects.
  if (to.length > 1) socket?.nsp.to(to.map((each) => each.socket.id)).emit(event, payload);
  else if (socket?.connected) socket.emit<string>(event, payload);
}

type Group = [Connection, ...Connection[]];

/** Those with the same key can share a frame. Most updates go to one opponent, which is not worth a map. */
export function groupsOf<Key>(
  connections: readonly Connection[],
  keyOf: (connection: Connection) => Key,
): [Key, Group][] {
  const first = connections[0];
  if (first && connections.length === 1) return [[keyOf(first), [first]]];
  const groups = new Map<Key, Group>();
  for (const connection of connections) {
    const key = keyOf(connection);
    if (!groups.get(key)?.push(connection)) groups.set(key, [connection]);
  }
  return [...groups];
}

/** Unlike `socket.disconnect()`, this has the client connect again. */
export function closeTransport({ socket }: Connection): void {
  socket.conn.close();
}

/** Who is connected to this server. */
export class Connections {
  private readonly byPlayer = new Map<string, Connection[]>();
  private readonly connectListeners: ((connection: Connection, welcome: Welcome) => void)[] = [];
  private readonly disconnectListeners: ((connection: Connection) => void)[] = [];
  count = 0;

  of(playerId: string): readonly Connection[] {
    return this.byPlayer.get(playerId) ?? [];
  }

  has(playerId: string): boolean {
    return this.byPlayer.has(playerId);
  }

  playerIds(): string[] {
    return [...this.byPlayer.keys()];
  }

  onConnect(listener: (connection: Connection, welcome: Welcome) => void): void {
    this.connectListeners.push(listener);
  }

  /** By then `of` no longer gives the connection, and it still follows its topics. */
  onDisconnect(listener: (connection: Connection) => void): void {
    this.disconnectListeners.push(listener);
  }

  add(connection: Connection, welcome: Welcome): void {
    this.byPlayer.set(connection.player.id, [...this.of(connection.player.id), connection]);
    this.count++;
    for (const listener of this.connectListeners) listener(connection, welcome);
  }

  remove(connection: Connection): void {
    const { id } = connection.player;
    const others = this.of(id).filter((other) => other !== connection);
    if (others.length > 0) this.byPlayer.set(id, others);
    else this.byPlayer.delete(id);
    this.count--;
    for (const listener of this.disconnectListeners) listener(connection);
  }

  /** The player's clients connect again, and learn from that what has changed. */
  reconnect(playerId: string): void {
    this.of(playerId).forEach(closeTransport);
  }
}
