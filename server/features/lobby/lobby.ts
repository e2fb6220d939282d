import type { Games } from '../../../shared/games/game.ts';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { MATCH_LISTS } from '../matches/match-lists.ts';
import { peekMatch } from '../matches/match-store.ts';
import type { MatchViews } from '../matches/match-views.ts';
import { summariesOn } from '../matches/routes.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import type { Connection } from '../../core/socket/connections.ts';
import { readRecords } from '../../core/store/records.ts';
import { idIn } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import { Topics, type Topic, type TopicParts } from '../../core/topics/topics.ts';
import { BLOCKS } from '../social/blocks.ts';
import { lobbyTournaments } from '../tournaments/lists.ts';

const SHOWN = 20;
/** An open match waits a day for its host, so most of the list may be of absent ones. */
const OPEN_ROWS_READ = 1000;
const LEAST_PAUSE_MS = 1000;
/** A crowd is updated less often, so that the lobby's cost has a ceiling. */
const UPDATES_PER_SECOND = 1000;
/** Up to this many followers, each newcomer is worth a fresh read. */
const FEW_FOLLOWERS = 20;
const LOBBY = 'all';

interface LobbyParts extends TopicParts {
  store: DataStore;
  games: Games;
  time: MatchTime;
  presence: Presence;
  views: MatchViews;
  quickMatch: QuickMatch;
}

/** Newest first, but everybody's first match before anybody's second, so that one host cannot fill the list. */
async function readOpen({ store, games, presence, views }: LobbyParts): Promise<MatchSummary[]> {
  const rows = await store.rows(MATCH_LISTS.open, { offset: 0, limit: OPEN_ROWS_READ, reverse: true });
  if (rows.length === 0) return [];
  const counts = new Map<string, number>();
  const offers = rows.map((row) => {
    const [id = '', host = ''] = idIn(row).split(' ');
    const rank = counts.get(host) ?? 0;
    counts.set(host, rank + 1);
    return { id, host, rank };
  });
  const { awaySince } = await presence.getPresence(offers.map(({ host }) => host));
  const shown = offers
    .filter((_, index) => awaySince[index] === null)
    .sort((left, right) => left.rank - right.rank)
    .slice(0, SHOWN);
  const matches = await Promise.all(shown.map(({ id }) => peekMatch({ store, games }, id)));
  return Promise.all(matches.flatMap((match) => (match?.status === 'waiting' ? views.summary(match) : [])));
}

/** Running clocks alone are no reason for an update. */
const gistOf = (lobby: Lobby): string =>
  JSON.stringify(lobby, (key, value: unknown) => (key === 'clockMs' ? undefined : value));

class LobbyTopic implements Topic<Lobby> {
  followerCount = 0;
  private lobby: Lobby = { online: 0, queues: [], open: [], live: [], tournaments: [] };
  private gist = '';
  /** For each open match, those whom its host has blocked. */
  private hiddenFrom: ReadonlySet<string>[] = [];

  constructor(private readonly parts: LobbyParts) {}

  get isLoaded(): boolean {
    return this.gist !== '';
  }

  async load(): Promise<boolean> {
    const { store, presence, quickMatch } = this.parts;
    const [online, queues, open, live, listed] = await Promise.all([
      presence.countOnline(),
      quickMatch.counts(),
      readOpen(this.parts),
      summariesOn(this.parts, MATCH_LISTS.live, { offset: 0, limit: SHOWN }),
      lobbyTournaments(store),
    ]);
    const blocks = await readRecords(
      store,
      BLOCKS,
      open.map(({ seats }) => seats[0]?.player?.id ?? ''),
    );
    const before = this.gist;
    this.hiddenFrom = blocks.map((ids) => new Set(ids));
    this.lobby = { online, queues, open, live: live.matches, tournaments: listed.slice(0, SHOWN) };
    this.gist = gistOf(this.lobby) + JSON.stringify(blocks);
    return this.gist !== before;
  }

  viewerOf(playerId: string): string | null {
    return this.hiddenFrom.some((ids) => ids.has(playerId)) ? playerId : null;
  }

  view(playerId: string): Lobby {
    return {
      ...this.lobby,
      open: this.lobby.open.filter((_, index) => !this.hiddenFrom[index]?.has(playerId)),
    };
  }

  onFollow(): void {
    this.followerCount++;
  }

  onUnfollow(): void {
    this.followerCount--;
  }
}

/**
 * The lobby, while somebody on this server follows it. It is read again with each heartbeat and not on hints: on a
 * busy site it changes all the time, and this way no match pays for it.
 */
export class LobbyFeed {
  private readonly topics: Topics<'lobby:update', LobbyTopic>;

  constructor(private readonly parts: LobbyParts) {
    const pauseMs = (): number => Math.max(LEAST_PAUSE_MS, (1000 * this.followerCount) / UPDATES_PER_SECOND);
    this.topics = new Topics(parts, {
      name: 'lobby',
      event: 'lobby:update',
      get throttleMs() {
        return pauseMs();
      },
    });
    parts.time.onBeat(() => this.topics.reload(LOBBY));
  }

  private get followerCount(): number {
    return this.topics.get(LOBBY)?.followerCount ?? 0;
  }

  async follow(connection: Connection): Promise<Lobby> {
    const isFresh = this.followerCount < FEW_FOLLOWERS && !this.topics.isFollowing(connection, LOBBY);
    return this.topics.follow(connection, LOBBY, () => new LobbyTopic(this.parts), isFresh);
  }

  unfollow(connection: Connection): void {
    this.topics.unfollow(connection, LOBBY);
  }
}
