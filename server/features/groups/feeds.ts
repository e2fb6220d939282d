import { setTimeout as delay } from 'node:timers/promises';
import type { GroupView } from '../../../shared/protocol/groups.ts';
import type { Ack } from '../../../shared/protocol/requests.ts';
import type { TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import type { Limits } from '../../core/limits/limits.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { DataStore } from '../../core/store/store.ts';
import { Topics, type Topic, type TopicParts } from '../../core/topics/topics.ts';
import { TOPIC_NAME } from './records.ts';
import { NO_SUCH_GROUP } from './rights.ts';
import type { Roll, Rolls } from './rolls.ts';
import { farewellView, readEvents, viewOf } from './views.ts';

const FOLLOWED_PER_CONNECTION = 10;
const UPDATE_PAUSE_MS = 500;
/** Each view is its viewer's own and lists every member. So after each there is a pause, the longer the larger it is. */
const MEMBERS_PER_PAUSE_MS = 100;

interface Parts extends TopicParts {
  store: DataStore;
  limits: Limits;
  rolls: Rolls;
  isAdmin: (playerId: string) => Promise<boolean>;
}

interface Contents {
  roll: Roll;
  events: TournamentSummary[];
}

const keyOf = (id: string, playerId: string): string => `${id}/${playerId}`;

const belongsIn = ({ group, byPlayer }: Roll, playerId: string): boolean =>
  group.leader === playerId || byPlayer.has(playerId);

/** One group for its followers on this server. It is read once for all of them. */
class Feed {
  readonly viewers = new Set<Viewer>();
  /** The acks that are being made, for which it stays open. */
  acks = 0;
  /** `null` once the group is gone. It is replaced only when something has changed. */
  contents: Contents | null = null;
  private isStale = false;
  private isSending = false;

  constructor(
    private readonly parts: Parts,
    readonly id: string,
    private readonly send: (viewer: Viewer) => void,
  ) {}

  readonly refresh = coalesced(async () => {
    const { store, rolls } = this.parts;
    const [roll, events] = await Promise.all([rolls.load(this.id), readEvents(store, this.id)]);
    const known = this.contents;
    const isSame = known?.roll === roll && JSON.stringify(known.events) === JSON.stringify(events);
    if (!isSame) this.contents = roll && { roll, events };
  });

  markStale(): void {
    this.isStale = true;
    if (!this.isSending) this.parts.hints.runOrCatchUp(this.keepSending());
  }

  private async keepSending(): Promise<void> {
    this.isSending = true;
    try {
      while (this.isStale && this.viewers.size + this.acks > 0) {
        this.isStale = false;
        await this.refresh();
        await Promise.all([this.sendAll(), delay(UPDATE_PAUSE_MS, undefined, { ref: false })]);
      }
    } finally {
      this.isSending = false;
    }
  }

  private async sendAll(): Promise<void> {
    for (const viewer of [...this.viewers]) {
      if (viewer.shown === this.contents) continue;
      this.send(viewer);
      await delay((this.contents?.roll.members.size ?? 0) / MEMBERS_PER_PAUSE_MS, undefined, { ref: false });
    }
  }
}

/** One player's view of a group. */
class Viewer implements Topic<GroupView> {
  readonly isLoaded = true;

  constructor(
    private readonly parts: Parts,
    readonly feed: Feed,
    readonly playerId: string,
    /** The latest that this player was entitled to, so that no view can show what came after their right ended. */
    public shown: Contents,
    /** Whether they follow it only by being an admin. */
    private readonly isVisitor: boolean,
    readonly close: () => void,
  ) {}

  get publicId(): string {
    return this.feed.id;
  }

  /** False if they may not see the latest. */
  catchUp(): boolean {
    const { contents } = this.feed;
    if (!contents || !(this.isVisitor || belongsIn(contents.roll, this.playerId))) return false;
    this.shown = contents;
    return true;
  }

  async admits(): Promise<boolean> {
    return !this.isVisitor || this.parts.isAdmin(this.playerId);
  }

  load(): Promise<boolean> {
    this.feed.markStale();
    return Promise.resolve(false);
  }

  viewerOf(): null {
    return null;
  }

  view(): GroupView {
    return viewOf(this.shown.roll, this.shown.events, this.playerId);
  }
}

/** Turns each change of a group, and of its events, into an update for its followers. */
export class GroupFeeds {
  private readonly topics: Topics<'group:update', Viewer>;
  private readonly feeds = new Map<string, Feed>();

  constructor(private readonly parts: Parts) {
    this.topics = new Topics(parts, {
      name: TOPIC_NAME,
      event: 'group:update',
      limit: {
        count: parts.limits.isOn ? FOLLOWED_PER_CONNECTION : Infinity,
        drop: ([oldest]: readonly Viewer[]) => oldest,
      },
    });
    parts.hints.on('topic', ({ id }) => {
      if (id.startsWith(`${TOPIC_NAME}:`)) this.feeds.get(id.slice(TOPIC_NAME.length + 1))?.markStale();
    });
  }

  /** The ack of a request on a group. It has the connection follow that group, unless the request has put it outside. */
  async ack(connection: Connection, id: string): Promise<Ack<'group:watch'>> {
    const playerId = connection.player.id;
    const feed = this.feeds.get(id) ?? new Feed(this.parts, id, this.send);
    this.feeds.set(id, feed);
    feed.acks++;
    try {
      const [isAdmin] = await Promise.all([this.parts.isAdmin(playerId), feed.refresh()]);
      const { contents } = feed;
      if (!contents) return NO_SUCH_GROUP;
      const belongs = belongsIn(contents.roll, playerId);
      if (!belongs && !isAdmin) return { ok: true, group: farewellView(contents.roll) };
      const key = keyOf(id, playerId);
      const known = this.topics.get(key);
      const isBehind = known !== undefined && known.shown !== contents;
      // The player's other tabs get what this one is about to.
      if (isBehind) this.send(known);
      const open = (): Viewer => this.open(feed, playerId, contents, !belongs);
      return { ok: true, group: await this.topics.follow(connection, key, open) };
    } finally {
      feed.acks--;
      this.closeIfUnused(feed);
    }
  }

  unfollow(connection: Connection, id: string): void {
    this.topics.unfollow(connection, keyOf(id, connection.player.id));
  }

  private readonly send = (viewer: Viewer): void => {
    const key = keyOf(viewer.feed.id, viewer.playerId);
    if (this.topics.get(key) !== viewer) return;
    if (viewer.catchUp()) this.topics.publish(key);
    else for (const connection of this.topics.followersOf(key)) this.topics.dismiss(connection, key);
  };

  private open(feed: Feed, playerId: string, contents: Contents, isVisitor: boolean): Viewer {
    const viewer = new Viewer(this.parts, feed, playerId, contents, isVisitor, () => {
      feed.viewers.delete(viewer);
      this.closeIfUnused(feed);
    });
    feed.viewers.add(viewer);
    return viewer;
  }

  private closeIfUnused(feed: Feed): void {
    if (feed.viewers.size + feed.acks === 0) this.feeds.delete(feed.id);
  }
}
