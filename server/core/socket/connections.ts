import type { Socket } from 'socket.io';
import type { Occupant } from '../../../shared/match/match.ts';
import type { EventName, EventPayload, Welcome } from '../../../shared/protocol/events.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { STRANGER, type Asker } from '../access.ts';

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

/** The player of an anonymous connection. No real one has this id. */
export const NOBODY: Occupant = { id: '', bot: false };

export const isAnonymous = ({ player }: Connection): boolean => player.id === NOBODY.id;

/** An anonymous connection is a stranger, even with a code. */
export const askerOf = (connection: Connection, code?: string): Asker =>
  isAnonymous(connection) ? STRANGER : { playerId: connection.player.id, code };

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

/** Who is connected to this server. Anonymous connections are counted, but are no player's, so features never hear of them. */
export class Connections {
  private readonly byPlayer = new Map<string, Connection[]>();
  private readonly connectListeners: ((connection: Connection, welcome: Welcome) => void)[] = [];
  private readonly disconnectListeners: ((connection: Connection) => void)[] = [];
  private readonly closeListeners: ((connection: Connection) => void)[] = [];
  private readonly anonymous = new Set<Connection>();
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

  /** After `onDisconnect`, and for an anonymous connection too. */
  onClose(listener: (connection: Connection) => void): void {
    this.closeListeners.push(listener);
  }

  add(connection: Connection, welcome: Welcome): void {
    this.count++;
    if (isAnonymous(connection)) return void this.anonymous.add(connection);
    this.byPlayer.set(connection.player.id, [...this.of(connection.player.id), connection]);
    for (const listener of this.connectListeners) listener(connection, welcome);
  }

  remove(connection: Connection): void {
    this.count--;
    if (!this.anonymous.delete(connection)) this.removeFromPlayer(connection);
    for (const listener of this.closeListeners) listener(connection);
  }

  private removeFromPlayer(connection: Connection): void {
    const { id } = connection.player;
    const others = this.of(id).filter((other) => other !== connection);
    if (others.length > 0) this.byPlayer.set(id, others);
    else this.byPlayer.delete(id);
    for (const listener of this.disconnectListeners) listener(connection);
  }

  /** The player's clients connect again, and learn from that what has changed. */
  reconnect(playerId: string): void {
    this.of(playerId).forEach(closeTransport);
  }

  reconnectAnonymous(): void {
    [...this.anonymous].forEach(closeTransport);
  }

  reconnectAll(): void {
    for (const id of this.playerIds()) this.reconnect(id);
    this.reconnectAnonymous();
  }
}
