import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import type { Decision } from '../../shared/protocol/errors.ts';
import type { Welcome } from '../../shared/protocol/events.ts';
import { isRequestName } from '../../shared/protocol/requests.ts';
import type { Config } from '../base/config.ts';
import type { Log } from '../base/log.ts';
import type { Metrics } from '../base/metrics.ts';
import { inTime, refusalFor } from '../base/refusals.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import { emit, type Connection, type Connections } from './connections.ts';
import { readEvents } from './frames.ts';
import { handshakeOf, isOriginAllowed, type Handshake } from './handshake.ts';
import { KeepAlive, PING_INTERVAL_MS, PING_TIMEOUT_MS } from './keep-alive.ts';
import type { Requests } from './requests.ts';

const MESSAGE_LIMIT_BYTES = 8 * 1024;

interface Parts {
  config: Config;
  time: MatchTime;
  connections: Connections;
  requests: Requests;
  welcome: (handshake: Handshake) => Promise<Decision<Welcome>>;
  /** False while the server is starting or stopping. A proxy then tries another. */
  isOpen: () => boolean;
  log: Log;
  metrics: Metrics | undefined;
}

/** Accepts sockets, and passes what they send to `Requests`. */
export class SocketServer {
  private readonly io: Server;
  private readonly keepAlive = new KeepAlive();
  private readonly welcomes = new WeakMap<Socket, Welcome>();

  constructor(
    http: HttpServer,
    private readonly parts: Parts,
  ) {
    const { config, time, isOpen } = parts;
    this.io = new Server(http, {
      path: `${config.basePath}socket.io`,
      serveClient: false,
      maxHttpBufferSize: MESSAGE_LIMIT_BYTES,
      pingInterval: PING_INTERVAL_MS,
      pingTimeout: PING_TIMEOUT_MS,
      connectTimeout: 10_000,
      cors: { origin: config.allowedOrigins },
      allowRequest: (request, answer) => answer(null, isOpen() && isOriginAllowed(request, config)),
    });
    this.io.use((socket, next) => void this.signIn(socket).then(next));
    this.io.on('connection', (socket) => this.onConnect(socket));
    time.onBeat(() => this.keepAlive.sweep(performance.now()));
  }

  /** Gives the `connect_error`, if there is one. */
  private async signIn(socket: Socket): Promise<Error | undefined> {
    const { config, log, metrics } = this.parts;
    const welcome = await inTime(this.parts.welcome(handshakeOf(socket, config))).catch((error: unknown) =>
      refusalFor(error, log, 'handshake'),
    );
    if (welcome.ok) return void this.welcomes.set(socket, welcome.value);
    metrics?.refused(welcome.error.code);
    return Object.assign(new Error(welcome.error.message), { data: welcome.error });
  }

  private onConnect(socket: Socket): void {
    const { connections, requests } = this.parts;
    const welcome = this.welcomes.get(socket);
    if (!welcome) return;
    this.welcomes.delete(socket);
    const { id, bot } = welcome.player;
    const sentViews = socket.handshake.auth.patches === true ? new Map() : undefined;
    const connection: Connection = { socket, player: { id, bot }, gate: undefined, sentViews };
    this.keepAlive.add(socket, performance.now());
    connections.add(connection, welcome);
    readEvents(socket, isRequestName, (name, args) => requests.receive(connection, name, args));
    socket.on('disconnect', () => {
      this.keepAlive.remove(socket);
      connections.remove(connection);
    });
    emit([connection], 'welcome', welcome);
  }

  close(): void {
    this.io.engine.close();
  }
}
