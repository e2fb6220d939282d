import { setTimeout as delay } from 'node:timers/promises';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import type { Ledger } from '../../../shared/tournament/ledger.ts';
import { viewOf } from '../../../shared/tournament/overview.ts';
import { awaitsRacers } from '../../../shared/tournament/race.ts';
import type { Header } from '../../../shared/tournament/tournament.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Topic } from '../../core/topics/topics.ts';
import { isOpenTo, type TournamentRights } from './rights.ts';
import type { Ledgers } from './ledgers.ts';

export const UPDATE_PAUSE_MS = 500;

/** Each entrant's view is their own, so a crowd gets an update a section at a time, with moves in between. */
const SECTION_SIZE = 50;
const SECTION_PAUSE_MS = 75;

export interface FeedParts {
  ledgers: Ledgers;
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
  readonly followers = new Set<Connection>();

  constructor(
    readonly feed: Feed,
    readonly key: string,
    readonly hasPowers: boolean,
  ) {}

  get isLoaded(): boolean {
    return this.feed.ledgerOrReload() !== undefined;
  }

  get publicId(): string {
    return this.feed.id;
  }

  async admits({ player }: Connection): Promise<boolean> {
    return this.feed.admits(player.id, this.hasPowers);
  }

  async load(): Promise<boolean> {
    await this.feed.refresh();
    return false;
  }

  viewerOf(playerId: string): string | null {
    return this.hasPowers || this.feed.mayHaveEntrant(playerId) ? playerId : null;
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

/** For someone without the organiser's powers. Who belongs to a group is not in the ledger, so `admits` asks that. */
export function isShownTo({ header, byPlayer }: Ledger, playerId: string, code?: string): boolean {
  return header.group !== undefined || isOpenTo(header, { playerId, code }) || byPlayer.has(playerId);
}

/** One tournament for its followers on this server. */
export class Feed {
  readonly sections = new Set<Section>();
  /** The code that each follower gave, if any. */
  readonly codes = new WeakMap<Connection, string>();
  /** Weak, so that following tournaments cannot keep more of them in memory than the cache allows. */
  private ledger: WeakRef<Ledger>;
  private seen: Pick<Ledger, 'version' | 'exclusions' | 'comings'>;
  private header: Header;
  private sectionsMade = 0;
  private isStale = false;
  private unsent: 'nobody' | 'organisers' | 'everybody' = 'nobody';
  private isSending = false;

  constructor(
    private readonly parts: FeedParts,
    private readonly outlet: Outlet,
    ledger: Ledger,
  ) {
    const { header, version, exclusions, comings } = ledger;
    this.ledger = new WeakRef(ledger);
    this.seen = { version, exclusions, comings };
    this.header = header;
  }

  get id(): string {
    return this.header.id;
  }

  get hasOrganisers(): boolean {
    return [...this.sections].some(({ hasPowers }) => hasPowers);
  }

  /** An admin may have lost the role, and a group may have changed. Any other is dismissed as soon as the ledger says why. */
  async admits(playerId: string, hadPowers: boolean): Promise<boolean> {
    const { header } = this;
    const { rights } = this.parts;
    if (hadPowers) return rights.hasPowers(header, playerId);
    if (header.group === undefined) return true;
    return (await rights.maySee(header, { playerId })) && !(await rights.hasPowers(header, playerId));
  }

  mayHaveEntrant(playerId: string): boolean {
    return this.ledger.deref()?.byPlayer.has(playerId) ?? true;
  }

  /** If the cache has let it go, it is read again, and then everybody is sent their view. */
  ledgerOrReload(): Ledger | undefined {
    const ledger = this.ledger.deref();
    if (!ledger) {
      this.unsent = 'everybody';
      this.markStale();
    }
    return ledger;
  }

  view(playerId: string, hasPowers: boolean): TournamentView {
    const { time } = this.parts;
    const ledger = this.ledger.deref();
    if (!ledger) throw new Error('A view was asked of a feed that is not loaded.');
    return viewOf(ledger, { now: time.now(), date: time.wall() }, { playerId, hasPowers });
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

  /** Takes what has just been read, for whomever. */
  take(ledger: Ledger): void {
    const { seen } = this;
    const { header, version, exclusions, comings } = ledger;
    const known = this.ledger.deref();
    if (known && version < seen.version) return;
    if (ledger !== known) this.ledger = new WeakRef(ledger);
    this.seen = { version, exclusions, comings };
    this.header = header;
    if (version > seen.version) this.unsent = 'everybody';
    else if (this.unsent === 'nobody' && (ledger !== known || comings !== seen.comings))
      this.unsent = 'organisers';
    if (ledger !== known || exclusions !== seen.exclusions)
      this.dismissAll(
        (section, from) => !section.hasPowers && !isShownTo(ledger, from.player.id, this.codes.get(from)),
      );
    this.sendSoon();
  }

  readonly refresh = coalesced(async () => {
    this.isStale = false;
    if (!(await this.parts.ledgers.load(this.id))) this.dismissAll(() => true);
  });

  private dismissAll(isDismissed: (section: Section, follower: Connection) => boolean): void {
    for (const section of this.sections)
      for (const follower of section.followers)
        if (isDismissed(section, follower)) this.outlet.dismiss(section, follower);
  }

  /** A crowd's updates cost as much as seating it, and each would be out of date at once, so they wait for that. */
  private get isSeatingCrowd(): boolean {
    const ledger = this.ledger.deref();
    if (ledger?.header.status !== 'running') return false;
    const racers = awaitsRacers(ledger, this.parts.time.now()) ? ledger.unpaired.size : 0;
    return ledger.unseated.size + racers > SECTION_SIZE;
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
      if (this.isSeatingCrowd) return void (this.unsent = 'everybody');
      this.outlet.publish(section);
      await delay(SECTION_PAUSE_MS, undefined, { ref: false });
    }
  }
}
