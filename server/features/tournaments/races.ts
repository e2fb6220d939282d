import type { Games } from '../../../shared/games/game.ts';
import { keepsSecret, seatOf, type Match } from '../../../shared/match/match.ts';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import { matchSettingsOf } from '../../../shared/tournament/create.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import { nextLeg, seatRacer } from '../../../shared/tournament/race.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { randomSetup } from '../../core/base/random.ts';
import { UNAVAILABLE } from '../../core/base/refusals.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import type { Matches } from '../matches/matches.ts';
import type { MatchLimits } from '../matchmaking/match-limits.ts';
import type { Changes } from './changes.ts';
import type { Director } from './director.ts';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    /** The race has another secret that may be told. */
    disclosed: { id: string };
  }
}

const MATCHES_TOLD_AT_ONCE = 25;

interface Parts {
  games: Games;
  matches: Matches;
  matchLimits: MatchLimits;
  changes: Changes;
  director: Director;
}

/** The player's unfinished match in a self-paced race, or else a new one for their next round. */
export async function playNext(
  { games, matches, matchLimits, changes, director }: Parts,
  id: string,
  playerId: string,
  bill: Bill,
): Promise<Decision<Match>> {
  const noRoom = await matchLimits.roomForMatch(playerId);

  async function seat(edit: Edit, draft: Draft): Promise<Decision<{ match: string; isNew: boolean }>> {
    const entrant = edit.entrantOf(playerId);
    // The same player's other tab may have asked in this very commit.
    const latest =
      edit.changedPairings.find(({ entrants }) => entrants[0] === entrant?.id) ??
      edit.base.latest.get(entrant?.id ?? '');
    const leg = nextLeg(edit.header, entrant, latest, edit.when);
    if (!leg.ok) return leg;
    if ('match' in leg.value) return accept({ match: leg.value.match, isNew: false });
    const choice = matchSettingsOf(games, edit.header);
    if (!choice.ok) return choice;
    const refused = noRoom ?? bill.charge('matches');
    if (refused) return refused;
    const moment = matches.moment();
    const match = seatRacer(edit, choice.value, leg.value.entrant, leg.value, randomSetup(), moment);
    await matches.add(draft, match, moment);
    return accept({ match: match.id, isNew: true });
  }

  const seated = await changes.apply(id, seat);
  if (!seated.ok) return seated;
  if (seated.value.isNew) matchLimits.countMatch(playerId);
  const found = await matches.read(seated.value.match);
  if (found.ok && seatOf(found.value, playerId) !== null) return found;
  // The match is lost, or still its place's last player's. Once that is mended, asking again works.
  await (found.ok ? director.steps.run(id) : director.settleIfLost(id, [seated.value.match]));
  return UNAVAILABLE;
}

/** Whoever failed, and still has their match open, is sent its secret when the round ends. */
export function tellSecrets({ hints, matchTopics }: { hints: Hints; matchTopics: MatchTopics }): void {
  hints.on('disclosed', ({ id }) => {
    const waiting = matchTopics
      .followed()
      .filter((match) => match.origin.kind === 'tournament' && match.origin.id === id && keepsSecret(match));
    return inChunks(waiting, MATCHES_TOLD_AT_ONCE, (some) =>
      some.map((match) => matchTopics.reload(match.id)),
    );
  });
}
