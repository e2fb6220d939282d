import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { keepsSecret, playerIdsOf, seatOf, type Match } from '../../../shared/match/match.ts';
import { presenceFor, viewOf, type MatchPresence } from '../../../shared/match/view.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { Ack } from '../../../shared/protocol/requests.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { SEATS, type Seat } from '../../../shared/seat.ts';
import type { Access } from '../../core/access.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { askerOf, isAnonymous, type Connection } from '../../core/socket/connections.ts';
import { emitMatchView } from '../../core/socket/patches.ts';
import { Topics, type Topic, type TopicParts } from '../../core/topics/topics.ts';
import { hasChangedHands } from './effects.ts';
import type { MatchViews } from './match-views.ts';
import type { MatchChange, Matches } from './matches.ts';
import { tooMany, type Limits } from '../../core/limits/limits.ts';
import { Tally } from '../../core/limits/tally.ts';

const FOLLOWED_PER_CONNECTION = 50;
/** A new spectator count waits this long, plus a millisecond a spectator, so that a crowd arriving causes no storm. */
const COUNT_DELAY_MS = 200;
/** Of all the finished matches that are followed here. Past it, the one that was opened or ended longest ago is followed no longer. */
const FINISHED_BYTES = 48_000_000;
/** Of the unfinished matches that one address was the first to follow here: 5,000 new ones. */
const UNFINISHED_BYTES_PER_ADDRESS = 30_000_000;
const TOO_MANY_FOLLOWED = tooMany('This address follows too many unfinished matches. Close some.', 5000);

/** About what a followed match takes in memory, without the cost of measuring it. */
const weightOfMatch = ({ logLength }: Match): number => 6000 + 150 * logLength;

type FollowListener = (match: Match, playerId: string) => unknown;

interface Parts extends TopicParts {
  matches: Matches;
  views: MatchViews;
  time: MatchTime;
  presence: Presence;
  limits: Limits;
  access: Access;
}

/** One match as this server's followers see it: the latest copy, with who is seated and who is there. */
class MatchTopic implements Topic<MatchView> {
  /** The code that each follower gave, if any. */
  readonly codes = new WeakMap<Connection, string>();
  private readonly spectators = new Set<Connection>();
  private present: MatchPresence = { seats: [null, null], spectators: 0 };
  private countTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly parts: Parts,
    public match: Match,
    private readonly publish: () => void,
    private readonly onClose: (topic: MatchTopic) => void,
  ) {}

  /** False until everyone seated has been looked up. */
  get isLoaded(): boolean {
    return this.present.seats[0] !== null && (this.present.seats[1] !== null || this.match.seats[1] === null);
  }

  async load(): Promise<boolean> {
    const before = this.present;
    this.present = await this.parts.views.presenceOf(this.match);
    if (
      !isDeepStrictEqual(before.seats, this.present.seats) ||
      !isDeepStrictEqual(before.privateNames, this.present.privateNames)
    )
      return before.seats[0] !== null;
    if (before.isDisclosed !== this.present.isDisclosed) return true;
    if (before.spectators !== this.present.spectators) {
      this.countTimer ??= setTimeout(() => {
        this.countTimer = undefined;
        this.publish();
      }, COUNT_DELAY_MS + this.spectators.size).unref();
    }
    return false;
  }

  seatOf(playerId: string): Seat | null {
    return seatOf(this.match, playerId);
  }

  viewerOf(playerId: string): Seat | 'insider' | null {
    return this.seatOf(playerId) ?? (this.present.privateNames?.shownTo.has(playerId) ? 'insider' : null);
  }

  view(playerId: string): MatchView {
    const { time } = this.parts;
    return viewOf(
      this.match,
      this.seatOf(playerId),
      presenceFor(this.present, playerId),
      time.now(),
      time.wall(),
    );
  }

  async admits(connection: Connection): Promise<boolean> {
    const asker = askerOf(connection, this.codes.get(connection));
    return !(await this.parts.access.refusal('match', asker, this.match.id));
  }

  /** A page that only shows the match in passing, as the home page does, is no spectator. Nor is an embedded one. */
  countAs(connection: Connection, isWatching: boolean): void {
    if (!isWatching || isAnonymous(connection)) return this.removeSpectator(connection);
    if (this.seatOf(connection.player.id) === null && !this.spectators.has(connection))
      this.parts.presence.setSpectators(this.match.id, this.spectators.add(connection).size);
  }

  onUnfollow(connection: Connection): void {
    connection.sentViews?.delete(this.match.id);
    this.removeSpectator(connection);
  }

  private removeSpectator(connection: Connection): void {
    if (this.spectators.delete(connection))
      this.parts.presence.setSpectators(this.match.id, this.spectators.size);
  }

  /** Someone who was watching may have taken the free seat. */
  recountSpectators(): void {
    for (const connection of this.spectators)
      if (this.seatOf(connection.player.id) !== null) this.removeSpectator(connection);
  }

  close(): void {
    clearTimeout(this.countTimer);
    this.onClose(this);
  }
}

/** Turns each change of a match, and of who is there, into an update for its followers. */
export class MatchTopics {
  private readonly topics: Topics<'match:update', MatchTopic>;
  /** The followed matches in which each player is seated. */
  private readonly byPlayer = new Map<string, Set<string>>();
  private readonly followListeners: FollowListener[] = [];
  private readonly unfinishedBytes = new Tally();
  /** By match, what takes it off its address's tally. */
  private readonly discharges = new Map<string, () => void>();
  private readonly finished = new LRUCache<string, true>({
    maxSize: FINISHED_BYTES,
    disposeAfter: (_, id, reason) => {
      if (reason === 'evict') for (const connection of this.followersOf(id)) this.unfollow(connection, id);
    },
  });

  constructor(private readonly parts: Parts) {
    const { matches, hints, limits } = parts;
    this.topics = new Topics(parts, {
      name: 'match',
      event: 'match:update',
      emit: emitMatchView,
      limit: {
        count: limits.isOn ? FOLLOWED_PER_CONNECTION : Infinity,
        drop: (followed: readonly MatchTopic[], playerId) =>
          followed.find(({ match }) => match.status === 'over') ??
          followed.find((topic) => topic.seatOf(playerId) === null),
      },
    });
    matches.seatsFollowing = (match) => this.seatsFollowing(match);
    matches.onChange((change) => this.onChange(change));
    hints.on('spectators', ({ id }) => this.topics.reload(id));
    for (const kind of ['player', 'stranded'] as const)
      hints.on(kind, ({ id }) => this.byPlayer.get(id)?.forEach((matchId) => this.topics.reload(matchId)));
  }

  /** The ack of a request on a match. It has the connection follow that match. */
  async ack(
    connection: Connection,
    deciding: Promise<Decision<Match>>,
    watch?: { code?: string; preview?: boolean },
  ): Promise<Ack<'match:watch'>> {
    const decision = await deciding;
    if (!decision.ok) return decision;
    const match = decision.value;
    const isNew = !this.topics.isFollowing(connection, match.id);
    const { id: playerId } = connection.player;
    // Any other request has been carried out by now, so it is answered all the same.
    if (isNew && !this.hasRoomFor(match, connection.address))
      return watch
        ? TOO_MANY_FOLLOWED
        : { ok: true, match: await this.parts.views.viewFor(match, { playerId }) };
    const view = this.topics.follow(connection, match.id, () => this.open(match, connection.address), isNew);
    const topic = this.topics.get(match.id);
    if (watch?.code !== undefined) topic?.codes.set(connection, watch.code);
    if (watch && this.topics.isFollowing(connection, match.id)) topic?.countAs(connection, !watch.preview);
    if (isNew && seatOf(match, playerId) !== null)
      await Promise.all([view, ...this.followListeners.map((listener) => listener(match, playerId))]);
    return { ok: true, match: view instanceof Promise ? await view : view };
  }

  unfollow(connection: Connection, id: string): void {
    this.topics.unfollow(connection, id);
  }

  /** What a followed match's view adds to the match may have changed. */
  reload(id: string): void {
    this.topics.reload(id);
  }

  /** One of the match's players has begun to follow it here. Their ack waits for what the listener gives. */
  onPlayerFollows(listener: FollowListener): void {
    this.followListeners.push(listener);
  }

  followersOf(id: string): Connection[] {
    return this.topics.followersOf(id);
  }

  /** The seats whose players follow the match on this server. */
  seatsFollowing(match: Match): Seat[] {
    return [...new Set(this.followersOf(match.id).flatMap(({ player }) => seatOf(match, player.id) ?? []))];
  }

  /** The matches followed here: all of them, or those in which a player is seated. */
  followed(playerId?: string): Match[] {
    if (playerId === undefined) return this.topics.all().map(({ match }) => match);
    return [...(this.byPlayer.get(playerId) ?? [])].flatMap((id) => this.topics.get(id)?.match ?? []);
  }

  private onChange({ id, after }: MatchChange): void {
    const topic = this.topics.get(id);
    if (!topic) return;
    const before = topic.match;
    if (!after && before.status === 'over')
      return this.followersOf(id).forEach((connection) => this.topics.dismiss(connection, id));
    if (!after || after.version < before.version) return this.topics.reconnectFollowers(id);
    topic.match = after;
    if (after.status !== before.status) this.weighFinished(after);
    // Its embargo may have ended before this server heard that it had.
    if (after.status !== before.status && keepsSecret(after)) this.topics.reload(id);
    if (after.seats !== before.seats)
      for (const playerId of playerIdsOf(before))
        if (seatOf(after, playerId) === null)
          this.parts.hints.runOrCatchUp(this.topics.review(this.parts.connections.of(playerId)));
    // Who is absent decides what a claim does, and changes no version.
    if (after.version !== before.version || SEATS.some((seat) => after.absent[seat] !== before.absent[seat]))
      this.topics.publish(id);
    if (hasChangedHands(after, before)) this.unindexPlayers(before);
    else if (topic.isLoaded) return;
    topic.recountSpectators();
    this.indexPlayers(after);
    this.topics.reload(id);
  }

  private hasRoomFor({ id, status }: Match, address: string): boolean {
    return (
      status === 'over' ||
      !!this.topics.get(id) ||
      this.unfinishedBytes.of(address) < UNFINISHED_BYTES_PER_ADDRESS
    );
  }

  private weighFinished(match: Match): void {
    if (match.status !== 'over' || !this.parts.limits.isOn) return;
    this.discharge(match.id);
    this.finished.set(match.id, true, { size: weightOfMatch(match) });
  }

  private discharge(id: string): void {
    this.discharges.get(id)?.();
    this.discharges.delete(id);
  }

  private open(match: Match, address: string): MatchTopic {
    if (this.parts.limits.isOn)
      this.discharges.set(match.id, this.unfinishedBytes.add(address, weightOfMatch(match)));
    this.weighFinished(match);
    this.indexPlayers(match);
    this.parts.matches.hold(match.id);
    return new MatchTopic(this.parts, match, () => this.topics.publish(match.id), this.close);
  }

  private readonly close = ({ match }: MatchTopic): void => {
    this.finished.delete(match.id);
    this.discharge(match.id);
    this.unindexPlayers(match);
    this.parts.matches.release(match.id);
  };

  private unindexPlayers(match: Match): void {
    for (const playerId of playerIdsOf(match)) {
      const ids = this.byPlayer.get(playerId);
      if (ids?.delete(match.id) && ids.size === 0) this.byPlayer.delete(playerId);
    }
  }

  private indexPlayers(match: Match): void {
    for (const playerId of playerIdsOf(match))
      this.byPlayer.set(playerId, (this.byPlayer.get(playerId) ?? new Set<string>()).add(match.id));
  }
}
