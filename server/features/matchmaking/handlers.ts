import type { MatchmakingRequestName, CreateRequest } from '../../../shared/protocol/matchmaking.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import { emit } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import type { Invitations } from './invitations.ts';
import type { QueueNotices } from './queue-notices.ts';
import type { QuickMatch } from './quick-match.ts';
import type { Rematches } from './rematches.ts';
import type { Match, Occupant } from '../../../shared/match/match.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';

/** Makes the kind of match that another feature owns. It gives `undefined` for a request that is not for one. */
export type MatchMaker = (host: Occupant, request: CreateRequest) => Promise<Decision<Match>> | undefined;

interface Parts {
  makers: readonly MatchMaker[];
  matchTopics: MatchTopics;
  invitations: Invitations;
  rematches: Rematches;
  quickMatch: QuickMatch;
  queueNotices: QueueNotices;
}

export function matchmakingHandlers(parts: Parts): Handlers<MatchmakingRequestName> {
  const { matchTopics, invitations, rematches, quickMatch, queueNotices, makers } = parts;

  function create(host: Occupant, request: CreateRequest): Promise<Decision<Match>> {
    for (const maker of makers) {
      const making = maker(host, request);
      if (making) return making;
    }
    return invitations.create(host, request);
  }

  return {
    'match:create': (from, request) => matchTopics.ack(from, create(from.player, request)),
    'match:join': (from, { invite }) => matchTopics.ack(from, invitations.join(from.player, invite)),
    'match:accept': (from, { id }) => matchTopics.ack(from, invitations.accept(from.player, id)),
    'match:decline': (from, { id }) => matchTopics.ack(from, invitations.decline(from.player.id, id)),
    'match:rematch': (from, { id, withdraw }) =>
      matchTopics.ack(
        from,
        withdraw ? rematches.withdraw(from.player.id, id) : rematches.ask(from.player.id, id),
      ),
    async 'queue:join'(from, request) {
      const opening = await quickMatch.join(from.player, request);
      if (!opening.ok) return opening;
      if (opening.value === undefined) queueNotices.waiting.add(from.player.id);
      else emit([from], 'queue:matched', { id: opening.value });
      await rematches.lapseAll(from.player);
      return { ok: true };
    },
    async 'queue:leave'({ player }) {
      await quickMatch.leave(player.id);
      queueNotices.waiting.delete(player.id);
      return { ok: true };
    },
  };
}
