import { offerDraw } from '../../../shared/match/draws.ts';
import { abort, claim, resign } from '../../../shared/match/ending.ts';
import { playerIdsOf, type Match } from '../../../shared/match/match.ts';
import { moveOperation, seatOperation } from '../../../shared/match/operations.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { MatchRequestName } from '../../../shared/protocol/matches.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import type { Absences } from './absences.ts';
import { charged } from './charges.ts';
import type { MatchTopics } from './match-topics.ts';
import type { Matches } from './matches.ts';
import type { Pulses } from './pulses.ts';

interface Parts {
  matches: Matches;
  matchTopics: MatchTopics;
  presence: Presence;
  absences: Absences;
  pulses: Pulses;
}

export function matchHandlers({
  matches,
  matchTopics,
  presence,
  absences,
  pulses,
}: Parts): Handlers<MatchRequestName> {
  async function claimWin(playerId: string, id: string): Promise<Decision<Match>> {
    const found = await matches.read(id);
    if (!found.ok) return found;
    const opponents = playerIdsOf(found.value).filter((each) => each !== playerId);
    const [awaySince = null] = (await presence.getPresence(opponents)).awaySince;
    return matches.apply(
      id,
      seatOperation(playerId, (match, seat, { now }) => claim(match, seat, awaySince, now)),
    );
  }

  return {
    'match:act': (from, move, bill) =>
      matchTopics.ack(
        from,
        matches.apply(
          move.id,
          charged(bill, from.player.id, moveOperation(from.player.id, move), move.actionId),
        ),
      ),
    'match:watch': (from, { id, ...how }) => matchTopics.ack(from, matches.read(id), how),
    async 'match:unwatch'(from, { id }) {
      // Wait for the connection's earlier requests on this match, whose acks would have it follow again.
      await matches.settled(id);
      const own = matchTopics.followed(from.player.id).find((match) => match.id === id);
      matchTopics.unfollow(from, id);
      if (own) absences.noteUnfollowed(from.player.id, own);
      return { ok: true };
    },
    'match:resign'(from, { id }, bill) {
      const resignation = seatOperation(from.player.id, (match, seat, { now }) => resign(match, seat, now));
      return matchTopics.ack(from, matches.apply(id, charged(bill, from.player.id, resignation)));
    },
    'match:abort'(from, { id }) {
      const aborting = seatOperation(from.player.id, (match, seat, { now }) => abort(match, seat, now));
      return matchTopics.ack(from, matches.apply(id, aborting));
    },
    'match:draw'(from, { id, offer }) {
      const offering = seatOperation(from.player.id, (match, seat, { now }) =>
        offerDraw(match, seat, offer, now),
      );
      return matchTopics.ack(from, matches.apply(id, offering));
    },
    'match:pulse': ({ player }, { id }) => Promise.resolve(pulses.take(player.id, id) ?? { ok: true }),
    'match:claim': (from, { id }) => matchTopics.ack(from, claimWin(from.player.id, id)),
  };
}
