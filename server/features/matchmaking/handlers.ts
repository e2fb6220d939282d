import type { MatchmakingRequestName, CreateRequest } from '../../../shared/protocol/matchmaking.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { emit } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import type { Invitations } from './invitations.ts';
import type { QueueNotices } from './queue-notices.ts';
import type { QuickMatch } from './quick-match.ts';
import type { Rematches } from './rematches.ts';
import type { Match, Occupant } from '../../../shared/match/match.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import { FairQueue } from '../../core/limits/fair-queue.ts';

/** Making a match costs ten moves. A crowd of them in one commit would hold up the moves that share it. */
const CREATIONS_AT_ONCE = 32;

/** Makes the kind of match that another feature owns. It gives `undefined` for a request that is not for one. */
export type MatchMaker = (
  host: Occupant,
  request: CreateRequest,
  bill: Bill,
) => Promise<Decision<Match>> | undefined;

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

  function create(host: Occupant, request: CreateRequest, bill: Bill): Promise<Decision<Match>> {
    for (const maker of makers) {
      const making = maker(host, request, bill);
      if (making) return making;
    }
    return invitations.create(host, request, bill);
  }

  const creations = new FairQueue(CREATIONS_AT_ONCE);
  return {
    'match:create': (from, request, bill) =>
      matchTopics.ack(
        from,
        creations.run(from.address, () => create(from.player, request, bill)),
      ),
    'match:join': (from, { invite }, bill) =>
      matchTopics.ack(from, invitations.join(from.player, invite, bill)),
    'match:accept': (from, { id }, bill) => matchTopics.ack(from, invitations.accept(from.player, id, bill)),
    'match:decline': (from, { id }) => matchTopics.ack(from, invitations.decline(from.player.id, id)),
    'match:rematch': (from, { id, withdraw }, bill) =>
      matchTopics.ack(
        from,
        withdraw ? rematches.withdraw(from.player.id, id) : rematches.ask(from.player.id, id, bill),
      ),
    async 'queue:join'(from, request, bill) {
      const opening = await quickMatch.join(from.player, request, bill);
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
