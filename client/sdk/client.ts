import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { v4 as uuid } from 'uuid';
import { isOverBudget } from '../../shared/protocol/budgets.ts';
import { cleanCode } from '../../shared/protocol/codes.ts';
import { accept, refuse, type Decision, type Refusal } from '../../shared/protocol/errors.ts';
import type { Auth, EventPayload, Welcome } from '../../shared/protocol/events.ts';
import { REQUESTS, type Ack, type Payload, type RequestName } from '../../shared/protocol/requests.ts';
import type { MatchPatch } from '../../shared/protocol/patches.ts';
import type { MatchView } from '../../shared/protocol/matches.ts';
import { ReceivedViews, type ViewInAck } from './received-views.ts';
import { siteAddress } from './site-address.ts';
import {
  followedBy,
  isRelayedName,
  RELAYED_EVENTS,
  TOPIC_NAMES,
  type Followed,
  type FollowedViews,
  type RelayedEvents,
  type TopicName,
  type TopicViews,
} from './topics.ts';

/** The server answers within 3 s even when its store does not, so a longer silence is a dead connection. */
const ACK_TIMEOUT_MS = 8000;
const RETRY_MS = 500;
/** A budget may take hours to come back, and the caller must hear of that. Moves come back within this. */
const BUDGET_PATIENCE_MS = 2000;
const FAILURES_BEFORE_MOVING = 3;

/** Finished matches are followed for their rematch, and tournaments for a correction. A bot that plays all day must not collect them all. */
const FINISHED_FOLLOWED = 10;

const WEBSOCKET_FIRST = ['websocket', 'polling'];
const POLLING_FIRST = ['polling', 'websocket'];

/** More than a player has in play at once. */
const PAIRINGS_REMEMBERED = 50;

const NOT_CONNECTED = refuse('unavailable', 'There is no connection to the server.');

export interface ClientOptions extends Auth {
  /** The site's address, with its base path if it has one. */
  url: string;
}

/** Besides these, each new view of a followed `lobby`, `inbox`, `tournament` or `group`, and `reaction` and `left`. */
export interface ClientEvents extends TopicViews, RelayedEvents {
  /** On every connection. Keep its `token` to be the same player next time. */
  welcome: Welcome;
  /** Each new view of a followed match, from acks and updates alike. */
  match: MatchView;
  /** Quick match has found an opponent. The client follows that match by itself. */
  matched: { id: string };
  /**
   * A tournament has seated the player in the match `id`, which the client follows by itself. It comes once for each
   * match, and for one made while the connection was down if the client follows that tournament.
   */
  paired: EventPayload<'tournament:paired'>;
  /** A followed match is no longer in the store. */
  gone: { id: string };
  /** After reconnecting, the player could not be put back in the queue. */
  unqueued: Refusal;
  /** The connection dropped or could not be made, and the client is trying again. */
  reconnecting: undefined;
  /** The server will not have this player. The client has stopped. */
  refused: Refusal;
}

type Listeners<Names extends keyof ClientEvents = keyof ClientEvents> = {
  [Name in Names]?: Set<(event: ClientEvents[Name]) => void>;
};

export class ConnectionRefused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** Adds to the finished that are followed. If that makes too many, it takes out the oldest and gives it. */
function pushOut(finished: Set<string>, newest: string): string | undefined {
  const [oldest = newest] = finished.add(newest);
  if (finished.size <= FINISHED_FOLLOWED) return undefined;
  finished.delete(oldest);
  return oldest;
}

/** A program in plain JavaScript may send a request that this version does not know. */
function rowOf(name: RequestName): (typeof REQUESTS)[RequestName] | undefined {
  return REQUESTS[name];
}

function subjectOf(name: RequestName, payload: Payload<RequestName>): string | undefined {
  const subject = rowOf(name)?.subject;
  return subject !== undefined && 'id' in payload && payload.id
    ? `${subject}:${cleanCode(payload.id)}`
    : subject;
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** One player's connection. It reconnects, follows its matches again, and retries requests until they are answered. */
export class Client {
  /** The latest welcome, or `null` before the first. */
  welcome: Welcome | null = null;
  private readonly socket: Socket;
  private readonly listeners: Listeners = {};
  /** The followed topics other than matches, by their subjects. */
  private readonly topics = new Map<string, Followed>();
  /** By subject, one function for each call of `follow` that has not been stopped. It takes a refusal. */
  private readonly followers = new Map<string, Set<(refused: Decision<never>) => void>>();
  /** For each followed match, the newest version seen on this connection. */
  private readonly versions = new Map<string, number>();
  /** The latest request on each subject. */
  private readonly latestRequests = new Map<string, RequestName>();
  /** How each subject was watched, to be watched so again. A code holds until another is given. */
  private readonly watchedWith = new Map<string, { code?: string; preview?: boolean }>();
  private readonly received = new ReceivedViews();
  private readonly finished = new Set<string>();
  private readonly finishedTournaments = new Set<string>();
  /** The subjects that are being watched again, so that connections lost in a row ask for each only once. */
  private readonly resuming = new Set<string>();
  /** The latest matches for which `paired` was emitted. */
  private pairings: string[] = [];
  private readonly waiting: (() => void)[] = [];
  private queueRequest: Payload<'queue:join'> | null = null;
  /** How many `queue:join` requests have no answer yet. */
  private joining = 0;
  /** What every request gives once the client has stopped. */
  private stoppedWith = NOT_CONNECTED;
  private state: 'connecting' | 'connected' | 'closed' = 'connecting';

  /** Given `later`, it waits for those credentials before it connects. `transports` are socket.io's, to be tried in order. */
  constructor(
    { url, ...auth }: ClientOptions,
    later?: Promise<Auth>,
    transports: ManagerOptions['transports'] = WEBSOCKET_FIRST,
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
    this.socket.on('welcome', (welcome: Welcome) => this.resume(welcome));
    this.socket.on('match:update', (match: MatchView) => this.take(this.received.keep(match)));
    this.socket.on('patch', (patch: MatchPatch) => {
      const match = this.received.apply(patch);
      if (match) this.take(match);
      else void this.watchAgain(patch[0]);
    });
    this.socket.on('queue:matched', (matched: { id: string }) => {
      this.queueRequest = null;
      void this.request('match:watch', matched);
      this.emit('matched', matched);
    });
    this.socket.on('tournament:paired', (paired: ClientEvents['paired']) => this.followPairing(paired));
    this.on('tournament', ({ id, entry, status, closesAt }) => {
      // In a self-paced race the player says when to play.
      if (entry?.match && closesAt === undefined) this.followPairing({ tournament: id, id: entry.match });
      if (status === 'over') this.forgetOldTournaments(id);
    });
    this.socket.on('unfollowed', ({ topic, id }: EventPayload<'unfollowed'>) => {
      const followed = this.topics.get(`${topic}:${id}`);
      if (followed) void this.followAgain(followed);
      else if (topic === 'match') void this.watchAgain(id);
    });
    this.socket.on('queue:left', () => {
      if (this.joining === 0) this.queueRequest = null;
    });
    for (const name of TOPIC_NAMES) {
      this.socket.on(`${name}:update`, (view: TopicViews[TopicName]) => {
        if (this.topics.has(followedBy(name, view).subject)) this.emit(name, view);
      });
    }
    for (const name of Object.keys(RELAYED_EVENTS).filter(isRelayedName))
      this.socket.on(RELAYED_EVENTS[name], (event: RelayedEvents[typeof name]) => this.emit(name, event));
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

  /** Gives a function that stops listening. */
  on<Name extends keyof ClientEvents>(name: Name, listener: (event: ClientEvents[Name]) => void): () => void {
    const listeners: Listeners<Name> = this.listeners;
    (listeners[name] ??= new Set()).add(listener);
    return () => void listeners[name]?.delete(listener);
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
    const topic: keyof FollowedViews = name;
    const subject = subjectOf(`${topic}:watch`, payload) ?? topic;
    const followers = this.followers.get(subject) ?? new Set();
    const follower = (refused: Decision<never>): void => listener(refused);
    this.followers.set(subject, followers.add(follower));
    const stopListening = this.on(name, (view) => {
      if (followedBy(name, view).subject === subject) listener(accept(view));
    });
    void this.request(`${topic}:watch`, payload).then((ack) => {
      // `note` tells every follower of `not_found`.
      if (!ack.ok && followers.has(follower) && !['unavailable', 'not_found'].includes(ack.error.code))
        follower(ack);
    });
    return () => {
      stopListening();
      if (!followers.delete(follower) || followers.size > 0) return;
      this.followers.delete(subject);
      void this.request(`${topic}:unwatch`, payload);
    };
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
    const subject = subjectOf(name, payload);
    const isOverruled = (): boolean =>
      subject !== undefined && (this.latestRequests.get(subject) ?? 'match:unwatch') !== name;
    if (subject !== undefined) this.latestRequests.set(subject, name);
    if (subject !== undefined && name.endsWith(':watch')) {
      const code = ('code' in payload ? payload.code : undefined) ?? this.watchedWith.get(subject)?.code;
      this.watchedWith.set(subject, { code, preview: 'preview' in payload ? payload.preview : undefined });
    }
    for (let failures = 1; ; failures++) {
      if (retry && this.state === 'connecting')
        await new Promise<void>((resolve) => this.waiting.push(resolve));
      const ack = await this.send(name, sent);
      this.note(name, payload, ack);
      if (ack.ok || !retry || this.state === 'closed') return ack;
      const { code, retryAfterMs = RETRY_MS } = ack.error;
      if (code !== 'unavailable' && (code !== 'rate_limited' || row?.retry === 'outage')) return ack;
      if (isOverBudget(ack.error) && retryAfterMs > BUDGET_PATIENCE_MS) return ack;
      // This server may be the only one without its store, so the proxy gets a chance to choose another.
      if (code === 'unavailable' && failures % FAILURES_BEFORE_MOVING === 0) this.socket.io.engine.close();
      if (this.state === 'connected') await pause(retryAfterMs);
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
    this.state = 'closed';
    this.socket.disconnect();
    for (const proceed of this.waiting.splice(0)) proceed();
  }

  private send<Name extends RequestName>(name: Name, payload: object): Promise<Ack<Name>> {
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

  private note(name: RequestName, payload: Payload<RequestName>, ack: Ack<RequestName>): void {
    if ('match' in ack) this.take(ack.match);
    const subject = subjectOf(name, payload) ?? '';
    if (
      ack.ok &&
      name === 'match:unwatch' &&
      this.latestRequests.get(subject) === name &&
      'id' in payload &&
      payload.id
    )
      this.forget(cleanCode(payload.id));
    if (ack.ok) this.noteTopics(name, subject, ack);
    else if (ack.error.code === 'not_found' && name.endsWith(':watch'))
      for (const follower of [...(this.followers.get(subject) ?? [])]) follower(ack);
    if (!ack.ok && ack.error.code !== 'unavailable' && this.queueRequest === payload)
      this.queueRequest = null;
  }

  private noteTopics(
    request: RequestName,
    requestSubject: string,
    ack: { ok: true } & Partial<TopicViews>,
  ): void {
    for (const name of TOPIC_NAMES) {
      const view = ack[name];
      if (view) {
        const followed = followedBy(name, view);
        this.topics.set(followed.subject, followed);
        this.emit(name, view);
      } else if (request === `${name}:unwatch` && this.latestRequests.get(requestSubject) === request) {
        this.forgetTopic(requestSubject);
      }
    }
  }

  private async followAgain({ name, payload, subject }: Followed): Promise<void> {
    if (this.latestRequests.get(subject) === `${name}:unwatch`) return;
    const ack = await this.request(`${name}:watch`, { ...payload, ...this.watchedWith.get(subject) });
    if (!ack.ok && ack.error.code === 'not_found') this.forgetTopic(subject);
  }

  private followPairing(paired: ClientEvents['paired']): void {
    if (this.pairings.includes(paired.id)) return;
    this.pairings = [...this.pairings, paired.id].slice(-PAIRINGS_REMEMBERED);
    void this.request('match:watch', { id: paired.id });
    this.emit('paired', paired);
  }

  private forgetTopic(subject: string): void {
    this.topics.delete(subject);
    this.watchedWith.delete(subject);
    this.latestRequests.delete(subject);
  }

  private take(match: MatchView): void {
    if (match.version < (this.versions.get(match.id) ?? 0)) return;
    this.versions.set(match.id, match.version);
    this.forgetOldResults(match);
    this.emit('match', match);
  }

  private forgetOldResults({ id, status }: MatchView): void {
    if (status !== 'over') return;
    const oldest = pushOut(this.finished, id);
    if (oldest !== undefined) this.forget(oldest);
  }

  private forgetOldTournaments(id: string): void {
    const oldest = pushOut(this.finishedTournaments, `tournament:${id}`);
    if (oldest !== undefined && !this.followers.has(oldest)) this.forgetTopic(oldest);
  }

  private resumeOnce(subject: string, watch: () => Promise<void>): void {
    if (this.resuming.has(subject)) return;
    this.resuming.add(subject);
    void watch().finally(() => this.resuming.delete(subject));
  }

  private resume(welcome: Welcome): void {
    this.welcome = welcome;
    this.state = 'connected';
    for (const id of this.versions.keys()) {
      // A restored store may have gone back, so a new connection takes whatever it is given.
      this.versions.set(id, 0);
      this.resumeOnce(`match:${id}`, () => this.watchAgain(id));
    }
    for (const followed of this.topics.values())
      this.resumeOnce(followed.subject, () => this.followAgain(followed));
    this.queueRequest = welcome.queued ?? this.queueRequest;
    if (this.queueRequest && !welcome.queued && this.joining === 0) void this.queueAgain(this.queueRequest);
    for (const proceed of this.waiting.splice(0)) proceed();
    this.emit('welcome', welcome);
  }

  private async watchAgain(id: string): Promise<void> {
    if (this.latestRequests.get(`match:${id}`) === 'match:unwatch') return;
    const ack = await this.request('match:watch', { id, ...this.watchedWith.get(`match:${id}`) });
    if (ack.ok || ack.error.code !== 'not_found') return;
    this.forget(id);
    this.emit('gone', { id });
  }

  private async queueAgain(queueRequest: Payload<'queue:join'>): Promise<void> {
    const ack = await this.request('queue:join', { ...queueRequest, resume: true });
    if (!ack.ok && !this.queueRequest) this.emit('unqueued', ack.error);
  }

  private forget(id: string): void {
    this.versions.delete(id);
    this.finished.delete(id);
    this.received.forget(id);
    this.watchedWith.delete(`match:${id}`);
    this.latestRequests.delete(`match:${id}`);
  }

  private lose(): void {
    if (this.state === 'closed') return;
    this.state = 'connecting';
    this.emit('reconnecting', undefined);
  }

  /** socket.io retries by itself unless the server refused, which comes with a `refusal`. */
  private fail(refusal: Refusal | undefined): void {
    // A limit may turn a new client away, but must not end one that was playing.
    const isPassing = refusal?.code === 'rate_limited' && this.welcome !== null;
    if (refusal && !isPassing && !['unavailable', 'internal'].includes(refusal.code)) {
      if (['banned', 'forbidden'].includes(refusal.code)) this.stoppedWith = { ok: false, error: refusal };
      this.close();
      this.emit('refused', refusal);
      return;
    }
    this.lose();
    if (refusal)
      void pause(refusal.retryAfterMs ?? RETRY_MS).then(
        () => this.state === 'connecting' && this.socket.connect(),
      );
  }

  private emit<Name extends keyof ClientEvents>(name: Name, event: ClientEvents[Name]): void {
    for (const listener of [...(this.listeners[name] ?? [])]) listener(event);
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
