import type { Socket } from 'socket.io-client';
import { v4 as uuid } from 'uuid';
import { isOverBudget } from '../../shared/protocol/budgets.ts';
import type { Decision, Refusal } from '../../shared/protocol/errors.ts';
import type { Auth, Welcome } from '../../shared/protocol/events.ts';
import type { MatchView } from '../../shared/protocol/matches.ts';
import type { Ack, Payload, RequestName } from '../../shared/protocol/requests.ts';
import { Emitter, type ClientEvents } from './events.ts';
import { Following, rowOf } from './following.ts';
import { Link, pause, RETRY_MS, type ClientOptions, type Transports } from './link.ts';
import { isRelayedName, RELAYED_EVENTS, type FollowedViews, type RelayedEvents } from './topics.ts';

/** A budget may take hours to come back, and the caller must hear of that. Moves come back within this. */
const BUDGET_PATIENCE_MS = 2000;
const FAILURES_BEFORE_MOVING = 3;

export class ConnectionRefused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** One player's connection. It reconnects, follows its matches again, and retries requests until they are answered. */
export class Client {
  /** The latest welcome, or `null` before the first. */
  welcome: Welcome | null = null;
  private readonly socket: Socket;
  private readonly events = new Emitter();
  private readonly link: Link;
  private readonly following: Following;
  private queueRequest: Payload<'queue:join'> | null = null;
  /** How many `queue:join` requests have no answer yet. */
  private joining = 0;

  /** Given `later`, it waits for those credentials before it connects. `transports` are socket.io's, to be tried in order. */
  constructor(options: ClientOptions, later?: Promise<Auth>, transports?: Transports) {
    this.link = new Link(this.events, options, later, transports);
    this.socket = this.link.socket;
    this.following = new Following(this.link, this.events, (name, payload) => this.request(name, payload));
    this.socket.on('welcome', (welcome: Welcome) => this.resume(welcome));
    this.socket.on('queue:matched', (matched: { id: string }) => {
      this.queueRequest = null;
      void this.request('match:watch', matched);
      this.events.emit('matched', matched);
    });
    this.socket.on('queue:left', () => {
      if (this.joining === 0) this.queueRequest = null;
    });
    for (const name of Object.keys(RELAYED_EVENTS).filter(isRelayedName))
      this.socket.on(RELAYED_EVENTS[name], (event: RelayedEvents[typeof name]) =>
        this.events.emit(name, event),
      );
  }

  /** Gives a function that stops listening. */
  on<Name extends keyof ClientEvents>(name: Name, listener: (event: ClientEvents[Name]) => void): () => void {
    return this.events.on(name, listener);
  }

  /**
   * Calls `listener` with the topic's view, with each new one, and with the refusal if it cannot be seen or is gone.
   * Gives a function that stops. Followers are counted: the topic is unwatched when the last one stops.
   */
  follow<Name extends keyof FollowedViews>(
    name: Name,
    payload: { id?: string; code?: string },
    listener: (seen: Decision<ClientEvents[Name]>) => void,
  ): () => void {
    return this.following.follow(name, payload, listener);
  }

  /** Resolves with the server's answer, however many reconnections that takes. It never rejects. */
  async request<Name extends RequestName>(
    name: Name,
    payload: Payload<Name>,
    { retry = true } = {},
  ): Promise<Ack<Name>> {
    const joins = name === 'queue:join' ? 1 : 0;
    this.joining += joins;
    const ack = await this.sendUntilAnswered(name, payload, retry);
    this.joining -= joins;
    return ack;
  }

  private async sendUntilAnswered<Name extends RequestName>(
    name: Name,
    payload: Payload<Name>,
    retry: boolean,
  ): Promise<Ack<Name>> {
    const row = rowOf(name);
    const sent = row?.needsActionId ? { actionId: uuid(), ...payload } : payload;
    // Noted now, because `queue:matched` may come before the ack.
    if (name.startsWith('queue:')) this.queueRequest = 'game' in payload ? payload : null;
    const isOverruled = this.following.noteRequest(name, payload);
    const { link } = this;
    for (let failures = 1; ; failures++) {
      if (retry && link.state === 'connecting') await link.untilSettled();
      const ack = await link.send(name, sent);
      this.following.noteAck(name, payload, ack);
      if (!ack.ok && ack.error.code !== 'unavailable' && this.queueRequest === payload)
        this.queueRequest = null;
      if (ack.ok || !retry || link.state === 'closed') return ack;
      const { code, retryAfterMs = RETRY_MS } = ack.error;
      if (code !== 'unavailable' && (code !== 'rate_limited' || row?.retry === 'outage')) return ack;
      if (isOverBudget(ack.error) && retryAfterMs > BUDGET_PATIENCE_MS) return ack;
      // This server may be the only one without its store, so the proxy gets a chance to choose another.
      if (code === 'unavailable' && failures % FAILURES_BEFORE_MOVING === 0) this.socket.io.engine.close();
      if (link.state === 'connected') await pause(retryAfterMs);
      if (isOverruled()) return ack;
    }
  }

  /** Answers the turn of that view. However often it is retried, it is applied once. */
  act<Action = unknown>(
    { id, turn }: Pick<MatchView, 'id' | 'turn'> & { readonly actionType?: Action },
    // This is `NoInfer<Action>`, as compilers before TypeScript 5.4 also read it.
    action: [Action][Action extends unknown ? 0 : never],
    options?: { retry?: boolean },
  ): Promise<Ack<'match:act'>> {
    return this.request('match:act', { id, turn, action, actionId: uuid() }, options);
  }

  /** Requests that are still waiting resolve as `unavailable`. */
  close(): void {
    this.link.close();
  }

  private resume(welcome: Welcome): void {
    this.welcome = welcome;
    this.following.resume();
    this.queueRequest = welcome.queued ?? this.queueRequest;
    if (this.queueRequest && !welcome.queued && this.joining === 0) void this.queueAgain(this.queueRequest);
    this.events.emit('welcome', welcome);
  }

  private async queueAgain(queueRequest: Payload<'queue:join'>): Promise<void> {
    const ack = await this.request('queue:join', { ...queueRequest, resume: true });
    if (!ack.ok && !this.queueRequest) this.events.emit('unqueued', ack.error);
  }
}

/** Resolves once the server has welcomed the player. It waits for a server that is away, and rejects if refused. */
export function connect(options: ClientOptions): Promise<Client & { welcome: Welcome }> {
  return new Promise((resolve, reject) => {
    const client = new Client(options);
    client.on('welcome', (welcome) => resolve(Object.assign(client, { welcome })));
    client.on('refused', (refusal) => reject(new ConnectionRefused(refusal)));
  });
}
