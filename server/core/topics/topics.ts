import type { EventName, EventPayload } from '../../../shared/protocol/events.ts';
import { inChunks } from '../base/chunks.ts';
import { coalesced } from '../base/coalesced.ts';
import { nullIfUnreadable } from '../base/errors.ts';
import { logFault, type Log } from '../base/log.ts';
import type { Hints } from '../cluster/hints.ts';
import { closeTransport, emit, groupsOf, type Connection, type Connections } from '../socket/connections.ts';
import type { Hint } from '../store/store.ts';

const REVIEWED_AT_ONCE = 200;

/** Something that connections follow, such as one match. It exists on a server while it has followers there. */
export interface Topic<View> {
  /** No view is asked for while this is false. */
  readonly isLoaded: boolean;
  /** Reads from the store what views are made of. True if followers should get a new view. */
  load(): Promise<boolean>;
  /** Followers for whom this gives the same value get the same view, made and encoded once. */
  viewerOf(playerId: string): string | number | null;
  view(playerId: string): View;
  /** For a topic that is not for everyone. It is asked whenever the follower's right is in doubt. */
  admits?(connection: Connection): Promise<boolean>;
  /** What a dismissed follower is told it no longer follows, if that is not the topic's own id. */
  readonly publicId?: string;
  onFollow?(connection: Connection): void;
  onUnfollow?(connection: Connection): void;
  /** Its last follower has gone. */
  close?(): void;
}

export interface TopicKind<Event extends EventName, T> {
  name: string;
  /** The event that carries a view. */
  event: Event;
  /** In place of sending that event as it is. */
  emit?(to: readonly Connection[], view: EventPayload<Event>): void;
  /** The least time between two updates. */
  throttleMs?: number;
  /** How many topics of this kind a connection may follow, and which of them, oldest first, it drops for another. */
  limit?: { count: number; drop(followed: readonly T[], playerId: string): T | undefined };
}

export interface TopicParts {
  connections: Connections;
  hints: Hints;
  log: Log;
}

interface OpenTopic<T> {
  id: string;
  topic: T;
  /** Rises with everything that followers should be sent. */
  edition: number;
  /** The edition that each follower was last sent, in an ack or an update. */
  followers: Map<Connection, number>;
  load: () => Promise<void>;
  /** While this runs, a throttled topic sends nothing, and only notes that it must load again. */
  throttle: NodeJS.Timeout | undefined;
  isStale: boolean;
}

/** Put into a commit, it has every server load that topic again. */
export function topicHint(name: string, id: string): Hint {
  return { kind: 'topic', id: `${name}:${id}` };
}

/**
 * The followers of one kind of topic on this server. It numbers what each was sent, sends what they lack after
 * the acks of the event-loop turn, and sends everything again after a gap. It knows no feature, and writes nothing.
 */
export class Topics<Event extends EventName, T extends Topic<EventPayload<Event>>> {
  private readonly open = new Map<string, OpenTopic<T>>();
  /** Oldest first. */
  private readonly followed = new Map<Connection, Set<OpenTopic<T>>>();
  private readonly unsent = new Set<OpenTopic<T>>();

  constructor(
    private readonly parts: TopicParts,
    private readonly kind: TopicKind<Event, T>,
  ) {
    const prefix = `${kind.name}:`;
    parts.hints.on('topic', ({ id }) => {
      if (id.startsWith(prefix)) this.reload(id.slice(prefix.length));
    });
    parts.hints.on('rights', ({ id }) =>
      this.review(id === '' ? [...this.followed.keys()] : parts.connections.of(id)),
    );
    parts.hints.onGap(() => this.review([...this.followed.keys()]).then(() => this.resendAll()));
    parts.hints.on('rewound', () => [...this.open.keys()].forEach((id) => this.reconnectFollowers(id)));
    // After the other listeners, which may ask what the connection followed.
    parts.connections.onClose((connection) => {
      if (this.followed.has(connection)) queueMicrotask(() => this.unfollowAll(connection));
    });
  }

  get(id: string): T | undefined {
    return this.open.get(id)?.topic;
  }

  all(): T[] {
    return [...this.open.values()].map(({ topic }) => topic);
  }

  followersOf(id: string): Connection[] {
    return [...(this.open.get(id)?.followers.keys() ?? [])];
  }

  followedBy(connection: Connection): T[] {
    return [...(this.followed.get(connection) ?? [])].map(({ topic }) => topic);
  }

  isFollowing(connection: Connection, id: string): boolean {
    return this.open.get(id)?.followers.has(connection) ?? false;
  }

  /**
   * Gives the view for the ack, which spares this connection the same update. There is nothing to wait for
   * unless the topic is new here, or the caller needs it `fresh` from the store.
   */
  follow(
    connection: Connection,
    id: string,
    create: () => T,
    fresh = false,
  ): EventPayload<Event> | Promise<EventPayload<Event>> {
    const open = this.open.get(id) ?? this.openTopic(id, create());
    if (!open.followers.has(connection)) this.addFollower(open, connection);
    if (open.topic.isLoaded && !fresh) return this.viewFor(open, connection);
    return open.load().then(() => this.viewFor(open, connection));
  }

  unfollow(connection: Connection, id: string): void {
    const open = this.open.get(id);
    if (!open?.followers.delete(connection)) return;
    const followed = this.followed.get(connection);
    if (followed?.delete(open) && followed.size === 0) this.followed.delete(connection);
    open.topic.onUnfollow?.(connection);
    if (open.followers.size > 0) return;
    this.open.delete(id);
    clearTimeout(open.throttle);
    open.topic.close?.();
  }

  /** Unfollows, and tells the connection so. Watching again shows it what it may still see. */
  dismiss(connection: Connection, id: string): void {
    const open = this.open.get(id);
    if (!open?.followers.has(connection)) return;
    this.unfollow(connection, id);
    emit([connection], 'unfollowed', { topic: this.kind.name, id: open.topic.publicId ?? id });
  }

  /** Dismisses those connections from each topic that no longer admits them. */
  async review(connections: readonly Connection[]): Promise<void> {
    await inChunks(connections, REVIEWED_AT_ONCE, (some) =>
      Promise.all(
        some.flatMap((connection) =>
          [...(this.followed.get(connection) ?? [])].map(async ({ id, topic }) => {
            if ((await topic.admits?.(connection).catch(nullIfUnreadable)) === false)
              this.dismiss(connection, id);
          }),
        ),
      ),
    );
  }

  /** The topic already holds something new for its followers. */
  publish(id: string): void {
    const open = this.open.get(id);
    if (!open) return;
    open.edition++;
    this.sendSoon(open);
  }

  /** The store may hold something new for the topic. */
  reload(id: string): void {
    const open = this.open.get(id);
    if (!open) return;
    open.isStale = true;
    if (!open.throttle) this.parts.hints.runOrCatchUp(open.load());
  }

  /** For a topic that has gone, or gone back: a client ignores older views until it connects again. */
  reconnectFollowers(id: string): void {
    for (const connection of this.followersOf(id)) {
      this.unfollow(connection, id);
      closeTransport(connection);
    }
  }

  private openTopic(id: string, topic: T): OpenTopic<T> {
    const load = coalesced(async () => {
      open.isStale = false;
      if (await topic.load()) open.edition++;
      this.sendSoon(open);
    });
    const open: OpenTopic<T> = {
      id,
      topic,
      edition: 0,
      followers: new Map(),
      load,
      throttle: undefined,
      isStale: false,
    };
    this.open.set(id, open);
    return open;
  }

  private addFollower(open: OpenTopic<T>, connection: Connection): void {
    const { limit } = this.kind;
    const followed = this.followed.get(connection) ?? new Set();
    if (limit && followed.size >= limit.count) {
      const dropped = limit.drop(this.followedBy(connection), connection.player.id);
      const id = [...followed].find(({ topic }) => topic === dropped)?.id;
      if (id !== undefined) this.unfollow(connection, id);
    }
    this.followed.set(connection, followed.add(open));
    open.followers.set(connection, -1);
    open.topic.onFollow?.(connection);
    if (connection.socket.disconnected) this.unfollow(connection, open.id);
  }

  private unfollowAll(connection: Connection): void {
    for (const { id } of [...(this.followed.get(connection) ?? [])]) this.unfollow(connection, id);
  }

  private viewFor(open: OpenTopic<T>, connection: Connection): EventPayload<Event> {
    if (open.followers.has(connection)) open.followers.set(connection, open.edition);
    return open.topic.view(connection.player.id);
  }

  private async resendAll(): Promise<void> {
    await Promise.all(
      [...this.open.values()].map(async (open) => {
        await open.load();
        this.publish(open.id);
      }),
    );
  }

  private startThrottle(open: OpenTopic<T>): void {
    if (this.kind.throttleMs === undefined) return;
    clearTimeout(open.throttle);
    open.throttle = setTimeout(() => {
      open.throttle = undefined;
      if (open.isStale) this.parts.hints.runOrCatchUp(open.load());
      else this.sendSoon(open);
    }, this.kind.throttleMs).unref();
  }

  private sendSoon(open: OpenTopic<T>): void {
    if (this.unsent.size === 0) setImmediate(this.sendUnsent);
    this.unsent.add(open);
  }

  private readonly sendUnsent = (): void => {
    for (const open of this.unsent) {
      try {
        if (open.topic.isLoaded && !open.throttle) this.send(open);
      } catch (error) {
        logFault(this.parts.log, error, { task: 'update', [this.kind.name]: open.id });
      }
    }
    this.unsent.clear();
  };

  private send(open: OpenTopic<T>): void {
    const { topic, followers, edition } = open;
    const behind: Connection[] = [];
    followers.forEach((sent, connection) => {
      if (sent === edition) return;
      followers.set(connection, edition);
      behind.push(connection);
    });
    for (const [, group] of groupsOf(behind, ({ player }) => topic.viewerOf(player.id))) {
      const view = topic.view(group[0].player.id);
      if (this.kind.emit) this.kind.emit(group, view);
      else emit(group, this.kind.event, view);
    }
    if (behind.length > 0 || open.isStale) this.startThrottle(open);
  }
}
