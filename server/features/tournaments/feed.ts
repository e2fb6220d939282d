import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import type { Overview } from '../../../shared/tournament/overview.ts';
import { hasEntered } from '../../../shared/tournament/tournament.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Topic } from '../../core/topics/topics.ts';
import { isOpenTo, type TournamentRights } from './rights.ts';
import type { Snapshots } from './snapshots.ts';

export const UPDATE_PAUSE_MS = 500;

/** Each entrant's view is their own, so a crowd gets an update a section at a time, with moves in between. */
const SECTION_SIZE = 50;
const SECTION_PAUSE_MS = 75;

export interface FeedParts {
  snapshots: Snapshots;
  presence: Presence;
  time: MatchTime;
  hints: Hints;
  rights: TournamentRights;
}

interface Outlet {
  publish(section: Section): void;
  dismiss(section: Section, connection: Connection): void;
  close(feed: Feed): void;
}

/** Some of a tournament's followers, who are sent their views together. Those with the organiser's powers are apart. */
export class Section implements Topic<TournamentView> {
  readonly isLoaded = true;
  readonly followers = new Set<Connection>();

  constructor(
    readonly feed: Feed,
    readonly key: string,
    readonly hasPowers: boolean,
  ) {}

  get publicId(): string {
    return this.feed.id;
  }

  /** An admin may have lost the role. The feed itself dismisses any other, as soon as it reads why. */
  async admits({ player }: Connection): Promise<boolean> {
    return !this.hasPowers || this.feed.hasPowers(player.id);
  }

  async load(): Promise<boolean> {
    await this.feed.refresh();
    return false;
  }

  viewerOf(playerId: string): string | null {
    return this.hasPowers || this.feed.overview.byPlayer.has(playerId) ? playerId : null;
  }

  view(playerId: string): TournamentView {
    return this.feed.view(playerId, this.hasPowers);
  }

  onFollow(connection: Connection): void {
    this.followers.add(connection);
  }

  onUnfollow(connection: Connection): void {
    this.followers.delete(connection);
  }

  close(): void {
    this.feed.remove(this);
  }
}

/** For someone without the organiser's powers. */
export function isShownTo({ tournament, byPlayer }: Overview, playerId: string, code?: string): boolean {
  return isOpenTo(tournament.header, { playerId, code }) || byPlayer.has(playerId);
}

export async function findOffline(presence: Presence, { byPlayer }: Overview): Promise<string[]> {
  const entered = [...byPlayer].filter(([, entrant]) => hasEntered(entrant));
  const { awaySince } = await presence.getPresence(entered.map(([playerId]) => playerId));
  return entered.filter((_, index) => awaySince[index] !== null).map(([, { id }]) => id);
}

/** One tournament for its followers on this server. */
export class Feed {
  readonly sections = new Set<Section>();
  /** The code that each follower gave, if any. */
  readonly codes = new WeakMap<Connection, string>();
  private offline: string[] = [];
  private sectionsMade = 0;
  private isStale = false;
  private unsent: 'nobody' | 'organisers' | 'everybody' = 'nobody';
  private isSending = false;

  constructor(
    private readonly parts: FeedParts,
    private readonly outlet: Outlet,
    public overview: Overview,
  ) {}

  get id(): string {
    return this.overview.tournament.header.id;
  }

  get hasOrganisers(): boolean {
    return [...this.sections].some(({ hasPowers }) => hasPowers);
  }

  hasPowers(playerId: string): Promise<boolean> {
    return this.parts.rights.hasPowers(this.overview.tournament.header, playerId);
  }

  view(playerId: string, hasPowers: boolean): TournamentView {
    const { time } = this.parts;
    const offline = hasPowers ? this.offline : undefined;
    return this.overview.view({ now: time.now(), date: time.wall() }, { playerId, offline });
  }

  sectionWith(connection: Connection): Section | undefined {
    return [...this.sections].find(({ followers }) => followers.has(connection));
  }

  sectionFor(hasPowers: boolean): Section {
    const section =
      [...this.sections].find((each) => each.hasPowers === hasPowers && each.followers.size < SECTION_SIZE) ??
      new Section(this, `${this.id}/${this.sectionsMade++}`, hasPowers);
    this.sections.add(section);
    return section;
  }

  remove(section: Section): void {
    this.sections.delete(section);
    if (this.sections.size === 0) this.outlet.close(this);
  }

  /** The store may hold something new. It is read once the followers have had what came before. */
  markStale(): void {
    this.isStale = true;
    this.sendSoon();
  }

  /** Takes what a request has just read. */
  take(overview: Overview, offline = this.offline): void {
    if (overview.version > this.overview.version) {
      this.overview = overview;
      this.unsent = 'everybody';
      this.dismissAll(
        (section, from) => !section.hasPowers && !isShownTo(overview, from.player.id, this.codes.get(from)),
      );
    }
    if (!isDeepStrictEqual(offline, this.offline) && this.unsent === 'nobody') this.unsent = 'organisers';
    this.offline = offline;
    this.sendSoon();
  }

  readonly refresh = coalesced(async () => {
    this.isStale = false;
    const overview = await this.parts.snapshots.overview(this.id);
    if (overview)
      this.take(overview, this.hasOrganisers ? await findOffline(this.parts.presence, overview) : undefined);
    else this.dismissAll(() => true);
  });

  private dismissAll(isDismissed: (section: Section, follower: Connection) => boolean): void {
    for (const section of this.sections)
      for (const follower of section.followers)
        if (isDismissed(section, follower)) this.outlet.dismiss(section, follower);
  }

  private get hasWork(): boolean {
    return this.sections.size > 0 && (this.isStale || this.unsent !== 'nobody');
  }

  private sendSoon(): void {
    if (!this.isSending && this.hasWork) this.parts.hints.runOrCatchUp(this.keepSending());
  }

  private async keepSending(): Promise<void> {
    this.isSending = true;
    try {
      while (this.hasWork)
        await Promise.all([this.send(), delay(UPDATE_PAUSE_MS, undefined, { ref: false })]);
    } finally {
      this.isSending = false;
    }
  }

  private async send(): Promise<void> {
    if (this.isStale) await this.refresh();
    const { unsent } = this;
    this.unsent = 'nobody';
    for (const section of this.sections)
      if (section.hasPowers && unsent !== 'nobody') this.outlet.publish(section);
    for (const section of unsent === 'everybody' ? this.sections : []) {
      if (section.hasPowers) continue;
      this.outlet.publish(section);
      await delay(SECTION_PAUSE_MS, undefined, { ref: false });
    }
  }
}
