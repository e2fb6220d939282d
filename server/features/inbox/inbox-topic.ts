import { isDeepStrictEqual } from 'node:util';
import {
  challengedIn,
  isInOpening,
  isToAct,
  playerIdsOf,
  seatOf,
  type Match,
} from '../../../shared/match/match.ts';
import { openingLeftMs, presenceFor, type MatchPresence } from '../../../shared/match/view.ts';
import type { Inbox, OwnMatch } from '../../../shared/protocol/inbox.ts';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import { SEATS } from '../../../shared/seat.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { readOwnEvents } from '../groups/own-events.ts';
import { ALL_UNFINISHED, MATCH_LISTS } from '../matches/match-lists.ts';
import { summaryOf, type MatchViews } from '../matches/match-views.ts';
import type { Matches } from '../matches/matches.ts';
import { challengesTo } from '../matchmaking/challenges.ts';
import { offersList } from '../matchmaking/offers.ts';
import type { Ticket } from '../matchmaking/pairing.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import { readPlayers } from '../players/player-record.ts';
import { ownProfileOf } from '../players/player.ts';
import { readBlocked } from '../social/blocks.ts';
import { readOpponents } from '../social/opponents.ts';
import { idIn } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { Topic } from '../../core/topics/topics.ts';
import type { Results } from './results.ts';
import type { Watchers } from './watchers.ts';

/** The newest challenges and rematch offers that an inbox shows. */
const OFFERS_SHOWN = 20;
const OPPONENTS_SHOWN = { offset: 0, limit: 5 };

export interface InboxParts {
  store: DataStore;
  time: MatchTime;
  presence: Presence;
  matches: Matches;
  views: MatchViews;
  quickMatch: QuickMatch;
  results: Results;
}

/** Which inboxes on this server show a match, a player, or a group's events. */
export interface InboxIndex {
  byMatch: Watchers;
  byPlayer: Watchers;
  byGroup: Watchers;
}

interface Entry {
  id: string;
  presence: MatchPresence;
}

interface Contents extends Pick<Inbox, 'player' | 'named' | 'opponents' | 'events' | 'blocked'> {
  ticket: Ticket | null;
  matches: Entry[];
  challenges: Entry[];
  rematches: Entry[];
  results: Entry[];
}

const differsForInbox = (before: Match, after: Match): boolean =>
  before.status !== after.status ||
  before.draw.offer !== after.draw.offer ||
  isInOpening(before) !== isInOpening(after) ||
  (after.settings.clock !== null && before.changedAt !== after.changedAt) ||
  SEATS.some((seat) => isToAct(before, seat) !== isToAct(after, seat));

/** One player's inbox. It holds their matches in memory, so a move reaches it without a hint or a read of its own. */
export class InboxTopic implements Topic<Inbox> {
  private contents: Contents | undefined;
  /** `undefined` from when a match is held until it has been read. */
  private readonly held = new Map<string, Match | undefined>();
  private shownPlayers: string[] = [];
  private groups: readonly string[] = [];
  private isClosed = false;

  constructor(
    private readonly parts: InboxParts,
    private readonly index: InboxIndex,
    private readonly playerId: string,
  ) {}

  get isLoaded(): boolean {
    return this.contents !== undefined;
  }

  async load(): Promise<boolean> {
    const { playerId } = this;
    const { store, presence, quickMatch } = this.parts;
    // In this order, a pairing that comes between the reads shows as a match.
    const ticket = await quickMatch.ticketOf(playerId);
    const readingBlocked = readBlocked(store, playerId);
    const [[player = null], blocked, met, events, ...lists] = await Promise.all([
      readPlayers(store, [playerId]),
      readingBlocked,
      readOpponents(store, presence, playerId, OPPONENTS_SHOWN),
      readOwnEvents(store, playerId, (ids) => this.watchGroups(ids)),
      this.idsOn(MATCH_LISTS.unfinished(playerId), ALL_UNFINISHED.limit),
      readingBlocked.then((ids) => challengesTo(store, playerId, ids, OFFERS_SHOWN)),
      this.idsOn(offersList(playerId), OFFERS_SHOWN),
      this.parts.results.idsFor(playerId),
    ]);
    const [matches, challenges, rematches, results] = await Promise.all([
      this.entriesOf(lists[0], []),
      this.entriesOf(lists[1], blocked),
      this.entriesOf(lists[2], blocked),
      this.entriesOf(lists[3], []),
    ]);
    const before = this.contents;
    const named = player?.named ?? false;
    this.contents = {
      player: ownProfileOf(playerId, player),
      named,
      opponents: met.filter(({ player }) => !blocked.includes(player.id)),
      events,
      blocked,
      ticket,
      matches,
      challenges,
      rematches,
      results,
    };
    this.keepOnly(
      this.isClosed ? [] : [...matches, ...challenges, ...rematches, ...results].map(({ id }) => id),
    );
    return !isDeepStrictEqual(before, this.contents);
  }

  /** `null` for a match that is gone from the store. True if the inbox now shows something else. */
  take(id: string, match: Match | null): boolean {
    const before = this.held.get(id);
    this.held.set(id, match ?? undefined);
    return before !== undefined && (!match || differsForInbox(before, match));
  }

  viewerOf(): null {
    return null;
  }

  view(): Inbox {
    if (!this.contents) throw new Error('The inbox has not been loaded.');
    const { player, named, opponents, events, blocked, ticket, matches, challenges, rematches, results } =
      this.contents;
    const now = this.parts.time.now();
    const summaries = (entries: Entry[], fits: (match: Match) => boolean): MatchSummary[] =>
      entries.flatMap(({ id, presence }) => {
        const match = this.held.get(id);
        return match && fits(match) ? summaryOf(match, presence, now, seatOf(match, this.playerId)) : [];
      });
    const asOwn = (summary: MatchSummary): OwnMatch | [] => {
      const match = this.held.get(summary.id);
      return match ? { ...summary, openingMs: openingLeftMs(match, now), drawOffer: match.draw.offer } : [];
    };
    const heldMs = ticket && ticket.heldUntil > now ? ticket.heldUntil - now : undefined;
    return {
      player,
      named,
      queued: ticket && { game: ticket.game, preset: ticket.preset, heldMs },
      matches: summaries(matches, ({ status }) => status !== 'over').flatMap(asOwn),
      challenges: summaries(challenges, ({ status }) => status === 'waiting'),
      rematches: summaries(rematches, ({ rematch }) => rematch.next === null),
      results: summaries(results, ({ status }) => status === 'over'),
      opponents,
      events,
      blocked,
    };
  }

  close(): void {
    this.isClosed = true;
    this.keepOnly([]);
    this.watchGroups([]);
  }

  private watchGroups(ids: readonly string[]): void {
    for (const id of this.groups) this.index.byGroup.remove(id, this.playerId);
    this.groups = this.isClosed ? [] : ids;
    for (const id of this.groups) this.index.byGroup.add(id, this.playerId);
  }

  private async idsOn(list: string, limit: number): Promise<string[]> {
    return (await this.parts.store.rows(list, { offset: 0, limit, reverse: true })).map(idIn);
  }

  private async entriesOf(ids: readonly string[], blocked: readonly string[]): Promise<Entry[]> {
    const entries = await Promise.all(
      ids.map(async (id) => {
        const match = this.held.get(id) ?? (await this.hold(id));
        if (!match || playerIdsOf(match).some((each) => blocked.includes(each))) return [];
        return { id, presence: presenceFor(await this.parts.views.presenceOf(match, 'site'), this.playerId) };
      }),
    );
    return entries.flat();
  }

  private async hold(id: string): Promise<Match | undefined> {
    const { matches } = this.parts;
    if (this.isClosed) return undefined;
    if (!this.held.has(id)) {
      this.held.set(id, undefined);
      this.index.byMatch.add(id, this.playerId);
      matches.hold(id);
    }
    const found = await matches.read(id).catch(nullIfUnreadable);
    if (!found?.ok || !this.held.has(id)) return undefined;
    if (!this.held.get(id)) this.held.set(id, found.value);
    return found.value;
  }

  private keepOnly(ids: readonly string[]): void {
    const { byMatch, byPlayer } = this.index;
    for (const id of this.held.keys()) {
      if (ids.includes(id)) continue;
      this.held.delete(id);
      byMatch.remove(id, this.playerId);
      this.parts.matches.release(id);
    }
    for (const id of this.shownPlayers) byPlayer.remove(id, this.playerId);
    const shown = [...this.held.values()].flatMap((match) =>
      match ? [...playerIdsOf(match), challengedIn(match)] : [],
    );
    const opponents = this.isClosed ? [] : (this.contents?.opponents ?? []);
    this.shownPlayers = [...shown.filter((id) => id !== null), ...opponents.map(({ player }) => player.id)];
    for (const id of this.shownPlayers) byPlayer.add(id, this.playerId);
  }
}
