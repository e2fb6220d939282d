import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { noteDisconnect } from '../../shared/match/ticks.ts';
import type { Config } from '../base/config.ts';
import type { Lobby } from '../matchmaking/invitations.ts';
import { runInBackground, logFault, type Log } from '../base/log.ts';
import type { Matches } from '../matches/matches.ts';
import { changeOperation } from '../../shared/match/operations.ts';
import type { Ticker } from '../matches/ticker.ts';
import type { Metrics } from '../base/metrics.ts';
import type { Presence } from '../cluster/presence.ts';
import { inTime, refusalFor } from '../base/refusals.ts';
import type { Hint } from '../store/store.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import { Audiences } from '../topics/audiences.ts';
import { closeTransport, type Connection, type PlayerSocket, type SocketServer } from './connection.ts';
import { parser } from './encoder.ts';
import { createHandler } from './handlers.ts';
import { isOriginAllowed, prepareWelcome, type HandshakeParts } from './handshake.ts';
import { Requests } from './requests.ts';
import { PING_INTERVAL_MS, PING_TIMEOUT_MS, KeepAlive } from './keep-alive.ts';

const MESSAGE_LIMIT_BYTES = 8 * 1024;

interface Parts extends HandshakeParts {
  time: MatchTime;
  matches: Matches;
  lobby: Lobby;
  presence: Presence;
  ticker: Ticker;
  log: Log;
  metrics: Metrics | undefined;
}

function listen(http: HttpServer, config: Config, isOpen: () => boolean): SocketServer {
  return new Server(http, {
    path: `${config.basePath}socket.io`,
    parser,
    serveClient: false,
    maxHttpBufferSize: MESSAGE_LIMIT_BYTES,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    connectTimeout: 10_000,
    cors: { origin: config.allowedOrigins },
    allowRequest: (request, answer) => answer(null, isOpen() && isOriginAllowed(request, config)),
  });
}

/** The socket side of the server: who is connected, and what the store's hints mean for them. */
export class Gateway {
  private readonly io: SocketServer;
  private readonly audiences: Audiences;
  private readonly requests: Requests;
  private readonly connections = new Map<string, Connection[]>();
  private readonly queued = new Set<string>();
  private readonly keepAlive = new KeepAlive();
  private hasGap = false;
  private isStopping = false;

  constructor(
    http: HttpServer,
    private readonly parts: Parts,
  ) {
    const { config, store, time, limits, log } = parts;
    this.io = listen(http, config, () => !this.isStopping);
    this.audiences = new Audiences({
      ...parts,
      io: this.io,
      isLimited: limits.isOn,
      onGap: () => (this.hasGap = true),
    });
    this.requests = new Requests({
      ...parts,
      handle: createHandler({ ...parts, audiences: this.audiences, queued: this.queued }),
    });

    this.io.use((socket, next) => {
      void inTime(prepareWelcome(socket, parts))
        .catch((error: unknown) => refusalFor(error, log, 'handshake'))
        .then((welcome) => {
          if (welcome.ok) socket.data.welcome = welcome.value;
          else parts.metrics?.refused(welcome.error.code);
          next(
            welcome.ok ? undefined : Object.assign(new Error(welcome.error.message), { data: welcome.error }),
          );
        });
    });
    this.io.on('connection', (socket) => this.greet(socket));
    store.onHint((hint) => this.hear(hint));
    time.onBeat(() => {
      this.keepAlive.sweep(performance.now());
      if (this.hasGap) this.catchUp();
    });
  }

  get connectionCount(): number {
    return this.io.sockets.sockets.size;
  }

  private greet(socket: PlayerSocket): void {
    const { welcome } = socket.data;
    if (!welcome) return;
    socket.data.welcome = undefined;
    const { id, bot } = welcome.player;
    const connection: Connection = { socket, player: { id, bot }, following: new Set(), gate: undefined };
    this.keepAlive.add(socket, performance.now());
    const others = this.connections.get(id);
    this.connections.set(id, [...(others ?? []), connection]);
    if (!others) this.parts.presence.setConnected(id, true);
    if (welcome.queued) this.queued.add(id);
    socket.onAny((name: unknown, ...args: unknown[]) => this.requests.receive(connection, name, args));
    socket.on('disconnect', () => this.part(connection));
    socket.emit('welcome', welcome);
  }

  private part(connection: Connection): void {
    const { presence, quickMatch, log } = this.parts;
    const { id } = connection.player;
    this.keepAlive.remove(connection.socket);
    const ticking = this.audiences.tickingFor(id);
    for (const matchId of connection.following) this.audiences.unfollow(connection, matchId);
    const others = this.connections.get(id)?.filter((other) => other !== connection) ?? [];
    if (others.length > 0) {
      this.connections.set(id, others);
      return;
    }
    this.connections.delete(id);
    presence.setConnected(id, false);
    if (this.queued.delete(id)) runInBackground(log, 'queue', quickMatch.leaveIfAway(id));
    if (ticking.length > 0) runInBackground(log, 'disconnect', this.noteAbsence(id, ticking));
  }

  private async noteAbsence(playerId: string, matchIds: readonly string[]): Promise<void> {
    const { presence, matches } = this.parts;
    if ((await presence.getPresence([playerId])).awaySince[0] === null) return;
    await Promise.all(matchIds.map((id) => matches.apply(id, changeOperation(noteDisconnect))));
  }

  private hear(hint: Hint): void {
    switch (hint.kind) {
      case 'match':
        return this.mend(this.parts.matches.refresh(hint.id));
      case 'spectators':
        return this.audiences.spectatorsChanged(hint.id);
      case 'player':
        return this.audiences.playerChanged(hint.id);
      case 'stranded':
        this.audiences.playerChanged(hint.id);
        return this.mend(this.parts.ticker.haltMatchesOf(hint.id));
      case 'paired':
        return this.announcePairing(hint.id, hint.match);
      case 'unqueued':
        if (this.queued.has(hint.id)) this.mend(this.checkTicket(hint.id));
        return;
      case 'missed':
        // At the end of a heartbeat, so that views are made from the clock that it has just set.
        this.hasGap = true;
    }
  }

  private announcePairing(playerId: string, matchId: string): void {
    this.queued.delete(playerId);
    if (this.connections.has(playerId)) this.parts.limits.countMatch(playerId);
    for (const { socket } of this.connections.get(playerId) ?? [])
      socket.emit('queue:matched', { id: matchId });
  }

  /** Looks again at everything that a lost hint could have been about. */
  private catchUp(): void {
    const { matches } = this.parts;
    this.hasGap = false;
    this.mend(matches.refreshAll().then(() => this.audiences.resend()));
    for (const playerId of this.queued) this.mend(this.checkTicket(playerId));
  }

  /** Another server may have paired the player, or dropped their ticket while this one seemed dead. */
  private async checkTicket(playerId: string): Promise<void> {
    const { quickMatch } = this.parts;
    if (await quickMatch.requestOf(playerId)) return;
    const matchId = await quickMatch.matchInOpening(playerId);
    if (!this.queued.has(playerId)) return;
    if (matchId !== undefined) this.announcePairing(playerId, matchId);
    // Their next welcome tells them that they are not queued.
    else this.disconnect(playerId);
  }

  private mend(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      logFault(this.parts.log, error, { task: 'hint' });
      this.hasGap = true;
    });
  }

  /** On reconnecting, the player learns why. */
  disconnect(playerId: string): void {
    this.audiences.playerChanged(playerId);
    this.connections.get(playerId)?.forEach(closeTransport);
  }

  /** Finishes the requests under way, halts what would tick on without its players, and sends everybody elsewhere. */
  async stop(): Promise<void> {
    this.isStopping = true;
    await this.requests.finish();
    await this.parts.ticker.stop(this.audiences.prepareToLeave());
    // The views that say so go out first.
    await new Promise(setImmediate);
    for (const connections of this.connections.values()) connections.forEach(closeTransport);
  }

  close(): void {
    this.io.engine.close();
  }
}
