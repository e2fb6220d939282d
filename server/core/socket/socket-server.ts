import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { PROTOCOL_VERSION, type Welcome } from '../../../shared/protocol/events.ts';
import { HOUR_MS } from '../../../shared/time.ts';
import { STRANGER, type Access } from '../access.ts';
import type { Config } from '../base/config.ts';
import type { Log } from '../base/log.ts';
import type { Metrics } from '../base/metrics.ts';
import { inTime, refusalFor } from '../base/refusals.ts';
import type { Warnings } from '../base/warnings.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import type { Limits } from '../limits/limits.ts';
import { Admission } from './admission.ts';
import { Backlogs } from './backlogs.ts';
import { emit, NOBODY, type Connection, type Connections, type Engine } from './connections.ts';
import { Corks } from './corks.ts';
import { readFlag } from './flags.ts';
import {
  explainOrigin,
  handshakeOf,
  isBehindUntrustedProxy,
  isOriginAllowed,
  type Handshake,
} from './handshake.ts';
import { pacePings, PING_TIMEOUT_MS, PINGS } from './pings.ts';
import type { Requests } from './requests.ts';

const MESSAGE_LIMIT_BYTES = 8 * 1024;

const SIGNING_IN = refuse('bad_request', 'This connection is already signing in.');
const UNTRUSTED_PROXY =
  'Connections come through a proxy, and TRUST_PROXY is 0, so all its players share one address’s limits. Set TRUST_PROXY=1.';

const ANONYMOUS_WELCOME: Welcome = {
  protocol: PROTOCOL_VERSION,
  token: '',
  player: { ...NOBODY, name: '' },
  named: false,
  matches: [],
  queued: null,
};

interface Parts {
  access: Access;
  config: Config;
  time: MatchTime;
  connections: Connections;
  requests: Requests;
  welcome: (handshake: Handshake) => Promise<Decision<Welcome>>;
  /** False while the server is starting or stopping. A proxy then tries another. */
  isOpen: () => boolean;
  limits: Limits;
  warnings: Warnings;
  log: Log;
  metrics: Metrics | undefined;
}

/** Accepts sockets, and passes what they send to `Requests`. */
export class SocketServer {
  private readonly io: Server;
  private readonly backlogs = new Backlogs();
  private readonly corks = new Corks();
  private readonly welcomes = new WeakMap<Socket, { welcome: Welcome; address: string }>();
  private readonly signingIn = new WeakSet<Engine>();
  private readonly admission: Admission;

  constructor(
    http: HttpServer,
    private readonly parts: Parts,
  ) {
    const { config, time, limits, connections } = parts;
    this.admission = new Admission(limits, connections, config.trustProxy);
    this.io = new Server(http, {
      path: `${config.basePath}socket.io`,
      serveClient: false,
      maxHttpBufferSize: MESSAGE_LIMIT_BYTES,
      pingTimeout: PING_TIMEOUT_MS,
      connectTimeout: 10_000,
      cors: { origin: config.allowedOrigins },
      allowRequest: (request, answer) => answer(null, this.allows(request)),
    });
    pacePings(this.io.engine, PINGS);
    this.io.engine.on('connection', (engine: Engine) => {
      this.admission.watch(engine);
      this.backlogs.watch(engine);
      this.corks.watch(engine);
    });
    http.on('upgrade', (request) => this.admission.noteUpgrade(request));
    this.io.use((socket, next) => void this.signIn(socket).then(next));
    this.io.on('connection', (socket) => this.onConnect(socket));
    time.onBeat(() => this.backlogs.sweep());
  }

  private allows(request: IncomingMessage): boolean {
    const { config, isOpen, warnings } = this.parts;
    if (isBehindUntrustedProxy(request, config)) warnings.raise('proxy_untrusted', UNTRUSTED_PROXY, HOUR_MS);
    if (isOriginAllowed(request, config)) return isOpen() && this.admission.hasRoomFor(request);
    warnings.raise('origin_refused', explainOrigin(request), HOUR_MS);
    return false;
  }

  private async admit(socket: Socket, handshake: Handshake): Promise<Decision<Welcome>> {
    const { conn } = socket;
    // Otherwise one connection could carry any number of sockets.
    if (this.signingIn.has(conn)) return SIGNING_IN;
    const refused = this.admission.admitAddress(handshake.address);
    if (refused) return refused;
    const patches = readFlag(handshake.auth, 'patches');
    if (!patches.ok) return patches;
    const anonymous = readFlag(handshake.auth, 'anonymous');
    if (!anonymous.ok) return anonymous;
    this.signingIn.add(conn);
    const welcoming = anonymous.value ? this.welcomeNobody() : this.parts.welcome(handshake);
    const welcome = await inTime(welcoming).finally(() => this.signingIn.delete(conn));
    if (!welcome.ok) return welcome;
    const crowded = anonymous.value
      ? this.admission.admitAnonymous(handshake.address, conn)
      : this.admission.admitPlayer(welcome.value.player.id, conn);
    return crowded ?? welcome;
  }

  private async welcomeNobody(): Promise<Decision<Welcome>> {
    return (await this.parts.access.refusal('anyone', STRANGER)) ?? accept(ANONYMOUS_WELCOME);
  }

  /** Gives the `connect_error`, if there is one. */
  private async signIn(socket: Socket): Promise<Error | undefined> {
    const { config, log, metrics } = this.parts;
    const handshake = handshakeOf(socket, config);
    const welcome = await this.admit(socket, handshake).catch((error: unknown) =>
      refusalFor(error, log, 'handshake'),
    );
    if (welcome.ok)
      return void this.welcomes.set(socket, { welcome: welcome.value, address: handshake.address });
    metrics?.refused(welcome.error.code);
    return Object.assign(new Error(welcome.error.message), { data: welcome.error });
  }

  private onConnect(socket: Socket): void {
    const { connections, requests } = this.parts;
    const signedIn = this.welcomes.get(socket);
    if (!signedIn) return;
    const { welcome, address } = signedIn;
    this.welcomes.delete(socket);
    const { id, bot } = welcome.player;
    const patches = readFlag(socket.handshake.auth, 'patches');
    const sentViews = patches.ok && patches.value ? new Map() : undefined;
    const connection: Connection = { socket, player: { id, bot }, address, gate: undefined, sentViews };
    connections.add(connection, welcome);
    socket.onAny((name: unknown, ...args: unknown[]) => requests.receive(connection, name, args));
    socket.on('disconnect', () => connections.remove(connection));
    emit([connection], 'welcome', welcome);
  }

  close(): void {
    this.io.engine.close();
  }
}
