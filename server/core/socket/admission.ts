import type { IncomingMessage } from 'node:http';
import type { Socket as TcpSocket } from 'node:net';
import type { Refused } from '../../../shared/protocol/errors.ts';
import { addressOf } from '../limits/address.ts';
import { tooMany, type Limits, type RateLimit } from '../limits/limits.ts';
import { Tally } from '../limits/tally.ts';
import type { Connections, Engine } from './connections.ts';

const CONNECTIONS_PER_PLAYER = 20;
/** A school of 600, with five tabs each. */
export const CONNECTIONS_PER_ADDRESS = 3000;
/** Connections past the limit are kept just to be told why. Past these too, they get a bare 403. */
const REFUSED_PER_ADDRESS = 500;
const RETRY_MS = 5000;

/** Twice a player's rate of requests, and then some 340 refusals, so that only a client that ignores them is closed. */
const PACKETS_PER_SECOND = 60;
const PACKET_BURST = 400;
/** Without this wait, a flooder would connect again and start afresh. */
const FLOOD_PENALTY_MS = 10_000;
/** For the refusals so far and the closing frame to be read. */
const LINGER_MS = 250;

/** Limits how many connections an address or a player has, how fast they come, and how much one may send. */
export class Admission {
  private readonly byAddress = new Tally();
  /** Signed in, and not yet among the connections. */
  private readonly arriving = new Tally();
  /** Each connection's player, or if it is anonymous, its address. */
  private readonly senders = new WeakMap<Engine, string>();
  /** The TCP sockets of WebSockets that began as polling, each with its session's id. */
  private readonly upgrades = new Map<TcpSocket, string>();
  private readonly flooders = new Set<string>();
  private readonly signIns: RateLimit;
  private readonly packets: RateLimit;

  constructor(
    private readonly limits: Limits,
    private readonly connections: Connections,
    private readonly trustProxy: number,
  ) {
    // After a restart, every tab of a school comes back at once.
    this.signIns = limits.steady(100, 2 * CONNECTIONS_PER_ADDRESS, 'This address connects too often.');
    this.packets = limits.steady(PACKETS_PER_SECOND, PACKET_BURST, 'This connection sends too much.');
  }

  hasRoomFor(request: IncomingMessage): boolean {
    return (
      this.byAddress.of(addressOf(request, this.trustProxy)) < CONNECTIONS_PER_ADDRESS + REFUSED_PER_ADDRESS
    );
  }

  /** Counts packets and not requests, since pongs, stray acks and sign-ins cost time too. */
  watch(engine: Engine): void {
    if (!this.limits.isOn) return;
    const { sid } = engine.transport;
    const onPacket = (): void => {
      if (!this.packets.take(sid)) return;
      engine.off('packet', onPacket);
      this.cutOff(engine, sid);
    };
    engine
      .on('packet', onPacket)
      .once('close', this.byAddress.add(addressOf(engine.request, this.trustProxy)));
  }

  noteUpgrade({ url = '', socket }: IncomingMessage): void {
    const sid = new URLSearchParams(url.split('?')[1]).get('sid');
    if (sid === null || !this.limits.isOn) return;
    this.upgrades.set(socket, sid);
    socket.once('close', () => this.upgrades.delete(socket));
  }

  /** Before the store is asked who it is. */
  admitAddress(address: string): Refused | undefined {
    return this.byAddress.of(address) > CONNECTIONS_PER_ADDRESS
      ? tooMany(`An address may have ${CONNECTIONS_PER_ADDRESS} connections.`, RETRY_MS)
      : this.signIns.take(address);
  }

  admitPlayer(id: string, engine: Engine): Refused | undefined {
    if (!this.limits.isOn) return undefined;
    if (this.flooders.has(id))
      return tooMany('This player’s last connection sent too much, and was closed.', FLOOD_PENALTY_MS);
    if (this.connections.of(id).length + this.arriving.of(id) >= CONNECTIONS_PER_PLAYER)
      return tooMany(`A player may have ${CONNECTIONS_PER_PLAYER} connections. Close a tab.`, RETRY_MS);
    // socket.io finishes connecting before this turn of the event loop ends.
    setImmediate(this.arriving.add(id));
    this.senders.set(engine, id);
    return undefined;
  }

  /** With no player to hold a flood against, the address's anonymous connections answer for it together. */
  admitAnonymous(address: string, engine: Engine): Refused | undefined {
    if (this.flooders.has(address))
      return tooMany('An anonymous connection from this address sent too much.', FLOOD_PENALTY_MS);
    this.senders.set(engine, address);
    return undefined;
  }

  /** None for polling, whose TCP sockets a proxy may share among players. */
  private tcpSocketsOf(engine: Engine, sid: string): TcpSocket[] {
    if (engine.transport.name !== 'websocket') return [];
    if (!engine.upgraded) return [engine.request.socket];
    return [...this.upgrades].flatMap(([socket, session]) => (session === sid ? [socket] : []));
  }

  /** Stops reading at once: a polite close would first read through all that the client has sent. */
  private cutOff(engine: Engine, sid: string): void {
    const sockets = this.tcpSocketsOf(engine, sid);
    // The WebSocket resumes its socket whenever it has caught up.
    for (const socket of sockets) socket.pause().on('resume', () => socket.pause());
    // What has been read already is dropped.
    engine.removeAllListeners('data');
    setImmediate(() => engine.close());
    setTimeout(() => {
      engine.close(true);
      for (const socket of sockets) socket.destroy();
    }, LINGER_MS).unref();

    const sender = this.senders.get(engine);
    if (sender === undefined || this.flooders.has(sender)) return;
    this.flooders.add(sender);
    setTimeout(() => this.flooders.delete(sender), FLOOD_PENALTY_MS).unref();
  }
}
