import type { MATCHMAKING_REQUESTS } from '../../shared/protocol/requests/matchmaking.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import { emit } from '../socket/connections.ts';
import type { Handlers } from '../socket/requests.ts';
import type { Invitations } from './invitations.ts';
import type { QueueNotices } from './queue-notices.ts';
import type { QuickMatch } from './quick-match.ts';

interface Parts {
  matchTopics: MatchTopics;
  invitations: Invitations;
  quickMatch: QuickMatch;
  queueNotices: QueueNotices;
}

export function matchmakingHandlers(parts: Parts): Handlers<keyof typeof MATCHMAKING_REQUESTS> {
  const { matchTopics, invitations, quickMatch, queueNotices } = parts;
  return {
    'match:create': (from, request) => matchTopics.ack(from, invitations.create(from.player, request)),
    'match:join': (from, { invite }) => matchTopics.ack(from, invitations.join(from.player, invite)),
    'match:rematch': (from, { id }) => matchTopics.ack(from, invitations.rematch(from.player.id, id)),
    async 'queue:join'(from, { game, preset }) {
      const opening = await quickMatch.join(from.player, game, preset);
      if (!opening.ok) return opening;
      if (opening.value === undefined) queueNotices.waiting.add(from.player.id);
      else emit([from], 'queue:matched', { id: opening.value });
      return { ok: true };
    },
    async 'queue:leave'({ player }) {
      await quickMatch.leave(player.id);
      queueNotices.waiting.delete(player.id);
      return { ok: true };
    },
  };
}
