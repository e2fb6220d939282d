import { setTimeout as delay } from 'node:timers/promises';
import type { Inbox } from '../../../shared/protocol/inbox.ts';
import type { MatchChange } from '../matches/matches.ts';
import type { Connection } from '../../core/socket/connections.ts';
import { Topics, type TopicParts } from '../../core/topics/topics.ts';
import { InboxTopic, type InboxIndex, type InboxParts } from './inbox-topic.ts';
import { Watchers } from './watchers.ts';

const THROTTLE_MS = 250;
/** A large group's members are told one after another, with moves in between. */
const MEMBER_PAUSE_MS = 3;

/** Keeps the inboxes that are followed on this server up to date. */
export class Inboxes {
  private readonly topics: Topics<'inbox:update', InboxTopic>;
  private readonly index: InboxIndex = {
    byMatch: new Watchers(),
    byPlayer: new Watchers(),
    byGroup: new Watchers(),
  };

  constructor(private readonly parts: InboxParts & TopicParts) {
    const { hints, matches } = parts;
    this.topics = new Topics(parts, { name: 'inbox', event: 'inbox:update', throttleMs: THROTTLE_MS });
    matches.onChange((change) => this.onChange(change));
    hints.on('inbox', ({ id }) => this.topics.reload(id));
    hints.on('own-events', ({ id }) => this.topics.reload(id));
    hints.on('group-events', async ({ id }) => {
      for (const playerId of [...this.index.byGroup.of(id)]) {
        this.topics.reload(playerId);
        await delay(MEMBER_PAUSE_MS, undefined, { ref: false });
      }
    });
    for (const kind of ['player', 'stranded'] as const) {
      hints.on(kind, ({ id }) => {
        for (const playerId of new Set([id, ...this.index.byPlayer.of(id)])) this.topics.reload(playerId);
      });
    }
  }

  async follow(connection: Connection): Promise<Inbox> {
    const { id } = connection.player;
    return this.topics.follow(connection, id, () => new InboxTopic(this.parts, this.index, id), true);
  }

  unfollow(connection: Connection): void {
    this.topics.unfollow(connection, connection.player.id);
  }

  private onChange({ id, before, after }: MatchChange): void {
    for (const playerId of this.index.byMatch.of(id)) {
      const isChanged = this.topics.get(playerId)?.take(id, after);
      // A match that has just started has a new player, whose name has still to be read.
      if (before?.status === 'waiting' && after?.status === 'playing') this.topics.reload(playerId);
      else if (isChanged) this.topics.publish(playerId);
    }
  }
}
