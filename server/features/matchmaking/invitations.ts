import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Games } from '../../../shared/games/game.ts';
import { ABORTED, endMatch, resign } from '../../../shared/match/ending.ts';
import {
  challengedIn,
  seatOf,
  type Match,
  type Occupant,
  type Settings,
} from '../../../shared/match/match.ts';
import { changeOperation, decisionOperation } from '../../../shared/match/operations.ts';
import type { Origin } from '../../../shared/match/origins.ts';
import { acceptMatch, createMatch, declineChallenge, joinMatch } from '../../../shared/match/seating.ts';
import { chooseSettings } from '../../../shared/match/settings.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { CreateRequest } from '../../../shared/protocol/matchmaking.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { hashOf } from '../../core/base/hash.ts';
import { randomSetup } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import { WHOLE_LIST } from '../../core/store/lists.ts';
import { inviteAlias } from '../matches/match-store.ts';
import type { Matches } from '../matches/matches.ts';
import { BANNED } from '../players/accounts.ts';
import { staysActive } from '../players/player-record.ts';
import { botOccupant, NO_SUCH_PLAYER } from '../players/player.ts';
import { CLASSMATES_ONLY } from '../players/pupils.ts';
import { hasBlocked } from '../social/blocks.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import { findByAlias, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { CHALLENGE, challengedList, challengeKey, chooseOrigin } from './challenges.ts';
import { classOf, playerMeant, withinClass } from './classmates.ts';
import type { MatchLimits } from './match-limits.ts';

/** The id of what a player's `actionId` made, so that sending the request again makes nothing more. */
export const MATCH_CREATION: RecordKind<string> = {
  name: 'creation',
  schema: z.string(),
  exported: false,
  fromFormat1: (id) => id,
  keepMs: 10 * 60_000,
};

const NO_SUCH_INVITATION = refuse('not_found', 'There is no such invitation.');

const CANCEL = changeOperation((match, { now }) =>
  match.status === 'waiting' ? endMatch(match, ABORTED, now) : match,
);

const WITHDRAW = decisionOperation((match, { now }) =>
  match.status === 'waiting' ? resign(match, 0, now) : accept(match),
);

const isUnseen = (origin: Origin): boolean => origin.kind === 'challenge' && origin.unseen;

/** A new block makes no difference, or a new id would give it away. An unblock does, so that the challenge arrives. */
function isSameChallenge(waiting: Match, settings: Settings, origin: Origin): boolean {
  return isDeepStrictEqual(waiting.settings, settings) && (isUnseen(origin) || !isUnseen(waiting.origin));
}

/** An open match does not exist for those whom its host has blocked. */
export async function isClosedTo(
  store: DataStore,
  { origin, status, seats: [host] }: Match,
  playerId: string | null,
): Promise<boolean> {
  if (origin.kind !== 'open' || status !== 'waiting' || !host || playerId === null) return false;
  return hasBlocked(store, host.id, playerId);
}

interface Parts {
  store: DataStore;
  games: Games;
  time: MatchTime;
  matches: Matches;
  matchLimits: MatchLimits;
}

/** The matches that players set up for themselves: for a friend, for anyone, for one player, with a bot or alone. */
export class Invitations {
  constructor(private readonly parts: Parts) {}

  async create(host: Occupant, request: CreateRequest, bill: Bill): Promise<Decision<Match>> {
    const { store, games, time, matches, matchLimits } = this.parts;
    const chosen = chooseSettings(games, request);
    if (!chosen.ok) return chosen;
    const hostClass = await classOf(store, host.id);
    const challenge = await playerMeant(store, hostClass, request.challenge);
    const origin = await chooseOrigin(store, host, { ...request, challenge });
    if (!origin.ok) return origin;
    const to = origin.value.kind === 'challenge' ? origin.value.to : null;
    if (to === null ? request.open && hostClass : hostClass !== (await classOf(store, to)))
      return CLASSMATES_ONLY;
    const choice = withinClass(chosen.value, hostClass);
    const opponent = request.opponent === 'bot' ? botOccupant(request.level ?? 'medium') : null;
    if (request.opener !== undefined && !opponent)
      return refuse('bad_request', 'opener can be chosen only against a bot.');
    const key = request.actionId === undefined ? undefined : `${host.id}:${hashOf(request.actionId)}`;
    await time.catchUp();

    const countMatch = matchLimits.newMatchOnce(host.id, bill);
    const id = await transact(store, async (draft): Promise<Decision<string>> => {
      const earlier = key === undefined ? null : await draft.get(MATCH_CREATION, key);
      if (earlier !== null) return accept(earlier);
      const waiting = await this.waitingChallenge(draft, host.id, to);
      if (waiting && isSameChallenge(waiting, choice.settings, origin.value)) return accept(waiting.id);
      if (!(await staysActive(draft, host.id))) return BANNED;
      if (origin.value.kind === 'challenge' && !(await staysActive(draft, origin.value.to)))
        return NO_SUCH_PLAYER;
      const crossed = await this.waitingChallenge(draft, to, host.id);
      if (crossed && isDeepStrictEqual(crossed.settings, choice.settings)) {
        if (waiting) await matches.apply(waiting.id, WITHDRAW);
        if (key !== undefined) draft.put(MATCH_CREATION, key, crossed.id);
        return accept(crossed.id);
      }
      const refused = await countMatch();
      if (refused) return refused;
      // This changes the record that the draft has read, so the commit below fails and the second try is stored.
      if (waiting) await matches.apply(waiting.id, WITHDRAW);
      const moment = matches.moment();
      const drawn = randomSetup();
      const setup = { ...drawn, opener: request.opener ?? drawn.opener };
      const match = createMatch(choice, [host, opponent], setup, moment, origin.value);
      await matches.add(draft, match, moment);
      if (key !== undefined) draft.put(MATCH_CREATION, key, match.id);
      return accept(match.id);
    });
    const made = id.ok ? await matches.read(id.value) : id;
    if (!made.ok || challengedIn(made.value) !== host.id) return made;
    // Each has challenged the other to the same match, so the second challenge accepts the first.
    const taken = await this.seat(made.value, host, acceptMatch, bill);
    if (taken.ok || taken.error.code !== 'match_over') return taken;
    if (key !== undefined) await transact(store, (draft) => draft.remove(MATCH_CREATION, key));
    return this.create(host, request, bill);
  }

  /** The commit holds only while this stays so, or two challenges that cross at one instant would both be stored. */
  private async waitingChallenge(
    draft: Draft,
    from: string | null,
    to: string | null,
  ): Promise<Match | null> {
    if (from === null || to === null) return null;
    const id = await draft.getUnchanged(CHALLENGE, challengeKey(from, to)).catch(nullIfUnreadable);
    const found = id === null ? null : await this.parts.matches.read(id);
    return found?.ok && found.value.status === 'waiting' ? found.value : null;
  }

  /** For a player who has been banned or deleted, and will never answer. */
  async cancelChallengesTo(playerId: string): Promise<void> {
    const { store, matches } = this.parts;
    for (const id of await store.rows(challengedList(playerId), WHOLE_LIST))
      await matches.apply(id, CANCEL).catch(nullIfUnreadable);
  }

  async findInvited(invite: string): Promise<Decision<Match>> {
    const id = await findByAlias(this.parts.store, inviteAlias(invite));
    return id ? this.parts.matches.read(id) : NO_SUCH_INVITATION;
  }

  async join(guest: Occupant, invite: string, bill: Bill): Promise<Decision<Match>> {
    const found = await this.findInvited(invite);
    if (found.ok && (await isClosedTo(this.parts.store, found.value, guest.id))) return NO_SUCH_INVITATION;
    return !found.ok || seatOf(found.value, guest.id) !== null
      ? found
      : this.seat(found.value, guest, joinMatch, bill);
  }

  async accept(guest: Occupant, id: string, bill: Bill): Promise<Decision<Match>> {
    const found = await this.parts.matches.read(id);
    return found.ok ? this.seat(found.value, guest, acceptMatch, bill) : found;
  }

  decline(playerId: string, id: string): Promise<Decision<Match>> {
    return this.parts.matches.apply(
      id,
      decisionOperation((match, { now }) => declineChallenge(match, playerId, now)),
    );
  }

  private async seat(
    found: Match,
    guest: Occupant,
    take: typeof joinMatch,
    bill: Bill,
  ): Promise<Decision<Match>> {
    const { store, matches, matchLimits } = this.parts;
    if (found.status === 'waiting') {
      if (found.settings.class !== (await classOf(store, guest.id))) return CLASSMATES_ONLY;
      const refused = await matchLimits.newMatch(guest.id, bill);
      if (refused) return refused;
    }
    return matches.apply(
      found.id,
      decisionOperation((match, moment) => take(match, guest, moment)),
    );
  }
}
