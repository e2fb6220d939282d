import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { v4 as uuid } from 'uuid';
import { refuse, type Refusal } from '../../shared/protocol/errors.ts';
import type { Auth, Welcome } from '../../shared/protocol/events.ts';
import type { Ack, RequestName } from '../../shared/protocol/requests.ts';
import type { Emitter } from './events.ts';
import { ReceivedViews, type ViewInAck } from './received-views.ts';
import { siteAddress } from './site-address.ts';

/** The server answers within 3 s even when its store does not, so a longer silence is a dead connection. */
const ACK_TIMEOUT_MS = 8000;
export const RETRY_MS = 500;

const WEBSOCKET_FIRST = ['websocket', 'polling'];
const POLLING_FIRST = ['polling', 'websocket'];

const NOT_CONNECTED = refuse('unavailable', 'There is no connection to the server.');

export interface ClientOptions extends Auth {
  /** The site's address, with its base path if it has one. */
  url: string;
}

export type Transports = ManagerOptions['transports'];

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The socket to a site. It finds a transport that works, and connects again until it is closed or refused. */
export class Link {
  readonly socket: Socket;
  readonly received = new ReceivedViews();
  state: 'connecting' | 'connected' | 'closed' = 'connecting';
  private welcome: Welcome | null = null;
  private readonly waiting: (() => void)[] = [];
  /** What every request gives once the client has stopped. */
  private stoppedWith = NOT_CONNECTED;

  constructor(
    private readonly events: Emitter,
    { url, ...auth }: ClientOptions,
    later?: Promise<Auth>,
    transports: Transports = WEBSOCKET_FIRST,
  ) {
    const { origin, pathname } = siteAddress(url);
    // If a welcome is lost, the next try is the same guest, and takes no second use of the invitation.
    if (auth.admission) auth.admissionId ??= uuid();
    this.socket = io(origin, {
      path: pathname.replace(/\/*$/, '/socket.io'),
      auth: (send) =>
        send({ ...(this.welcome?.token ? { token: this.welcome.token } : auth), patches: true }),
      transports,
      tryAllTransports: true,
      forceNew: true,
      autoConnect: !later,
      timeout: 5000,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    void later?.then((more) => {
      Object.assign(auth, more);
      if (this.state !== 'closed') this.socket.connect();
    });
    this.socket.on('welcome', (welcome: Welcome) => {
      this.welcome = welcome;
      this.settle('connected');
    });
    this.socket.on('disconnect', () => {
      // Polling that ends before the welcome has met a proxy that spreads it over several servers.
      if (this.state === 'connecting') this.socket.io.opts.transports = WEBSOCKET_FIRST;
      this.lose();
    });
    // socket.io falls back to polling when a WebSocket is refused, but not when a proxy leaves it unanswered.
    this.socket.io.on('error', ({ message }) => {
      const { opts, engine } = this.socket.io;
      const wasSwallowed = message === 'timeout' && engine.transport.name === 'websocket';
      if (wasSwallowed) opts.transports = POLLING_FIRST;
      else if (this.state === 'connecting') opts.transports = WEBSOCKET_FIRST;
    });
    this.socket.on('connect_error', ({ data }: Error & { data?: Refusal }) => this.fail(data));
  }

  /** Resolves at the next welcome, or when the link is closed. */
  untilSettled(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Sends it once. A connection that leaves it unanswered is dropped. */
  send<Name extends RequestName>(name: Name, payload: object): Promise<Ack<Name>> {
    return new Promise((resolve) => {
      if (this.state !== 'connected') return resolve(this.stoppedWith);
      const { engine } = this.socket.io;
      this.socket
        .timeout(ACK_TIMEOUT_MS)
        .emit(name, payload, (error: Error | null, ack: Ack<Name> & ViewInAck) => {
          if (error) engine.close();
          resolve(
            error
              ? NOT_CONNECTED
              : this.received.unpatch<Ack<Name>>(ack, (id) => this.send('match:watch', { id })),
          );
        });
    });
  }

  close(): void {
    this.settle('closed');
    this.socket.disconnect();
  }

  private settle(state: 'connected' | 'closed'): void {
    this.state = state;
    for (const proceed of this.waiting.splice(0)) proceed();
  }

  private lose(): void {
    if (this.state === 'closed') return;
    this.state = 'connecting';
    this.events.emit('reconnecting', undefined);
  }

  /** socket.io retries by itself unless the server refused, which comes with a `refusal`. */
  private fail(refusal: Refusal | undefined): void {
    // A limit may turn a new client away, but must not end one that was playing.
    const isPassing = refusal?.code === 'rate_limited' && this.welcome !== null;
    if (refusal && !isPassing && !['unavailable', 'internal'].includes(refusal.code)) {
      if (['banned', 'forbidden'].includes(refusal.code)) this.stoppedWith = { ok: false, error: refusal };
      this.close();
      this.events.emit('refused', refusal);
      return;
    }
    this.lose();
    if (refusal)
      void pause(refusal.retryAfterMs ?? RETRY_MS).then(
        () => this.state === 'connecting' && this.socket.connect(),
      );
  }
}
