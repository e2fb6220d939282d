import type { Ack } from '../../../shared/protocol/requests.ts';
import type { Connection } from '../../core/socket/connections.ts';
import { Topics, type TopicParts } from '../../core/topics/topics.ts';
import { NO_SUCH_TOURNAMENT } from './changes.ts';
import { Feed, isShownTo, UPDATE_PAUSE_MS, type FeedParts, type Section } from './feed.ts';
import { TOPIC_NAME } from './records.ts';

const FOLLOWED_PER_CONNECTION = 10;

interface Parts extends TopicParts, FeedParts {
  isLimited: boolean;
}

/** Turns each change of a tournament, and of who is there, into an update for its followers. */
export class TournamentTopics {
  private readonly topics: Topics<'tournament:update', Section>;
  private readonly feeds = new Map<string, Feed>();

  constructor(private readonly parts: Parts) {
    const { hints, ledgers, isLimited } = parts;
    this.topics = new Topics(parts, {
      name: TOPIC_NAME,
      event: 'tournament:update',
      throttleMs: UPDATE_PAUSE_MS,
      limit: {
        count: isLimited ? FOLLOWED_PER_CONNECTION : Infinity,
        drop: ([oldest]: readonly Section[]) => oldest,
      },
    });
    ledgers.listeners.push((ledger) => this.feeds.get(ledger.header.id)?.take(ledger));
    hints.on('topic', ({ id }) => {
      if (id.startsWith(`${TOPIC_NAME}:`)) this.feeds.get(id.slice(TOPIC_NAME.length + 1))?.markStale();
    });
    for (const kind of ['player', 'stranded'] as const) {
      hints.on(kind, ({ id }) => {
        for (const feed of this.feeds.values())
          if (feed.mayHaveEntrant(id) && feed.hasOrganisers) feed.markStale();
      });
    }
  }

  /** The ack of a request on a tournament. It has the connection follow that tournament. */
  async ack(connection: Connection, id: string, code?: string): Promise<Ack<'tournament:watch'>> {
    const { ledgers, rights } = this.parts;
    const ledger = await ledgers.load(id);
    if (!ledger) return NO_SUCH_TOURNAMENT;
    const hasPowers = await rights.hasPowers(ledger.header, connection.player.id);
    const asker = { playerId: connection.player.id };
    if (ledger.header.group !== undefined && !(await rights.maySee(ledger.header, asker)))
      return NO_SUCH_TOURNAMENT;

    if (this.feeds.get(id)?.sectionWith(connection)?.hasPowers === !hasPowers) this.unfollow(connection, id);
    // First, since it may dismiss the feed's last follower, which closes the feed.
    this.feeds.get(id)?.take(ledger);
    const known = this.feeds.get(id);
    // It may have become private since the request was admitted.
    if (!hasPowers && !isShownTo(known?.ledgerOrReload() ?? ledger, connection.player.id, code))
      return NO_SUCH_TOURNAMENT;
    const feed = known ?? new Feed(this.parts, this.outlet, ledger);
    this.feeds.set(id, feed);
    if (code !== undefined) feed.codes.set(connection, code);
    const section = feed.sectionWith(connection) ?? feed.sectionFor(hasPowers);
    const view = this.topics.follow(connection, section.key, () => section);
    // A hint that came while this was being read found no feed, or none with an organiser.
    if (!known || hasPowers) feed.markStale();
    return { ok: true, tournament: await view };
  }

  unfollow(connection: Connection, id: string): void {
    const section = this.feeds.get(id)?.sectionWith(connection);
    if (section) this.topics.unfollow(connection, section.key);
  }

  private readonly outlet = {
    publish: ({ key }: Section): void => this.topics.publish(key),
    dismiss: ({ key }: Section, connection: Connection): void => this.topics.dismiss(connection, key),
    close: ({ id }: Feed): void => void this.feeds.delete(id),
  };
}
