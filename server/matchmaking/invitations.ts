import { z } from 'zod';
import { playerIdsOf, seatOf, type Match, type Occupant } from '../../shared/match/match.ts';
import { decisionOperation, seatOperation } from '../../shared/match/operations.ts';
import { askRematch, createMatch, joinMatch } from '../../shared/match/seating.ts';
import { chooseSettings } from '../../shared/match/settings.ts';
import { accept, refuse, type Decision } from '../../shared/protocol/errors.ts';
import type { CreateRequest } from '../../shared/protocol/requests/matchmaking.ts';
import { hashOf } from '../base/hash.ts';
import { randomCode, randomSetup } from '../base/random.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import { inviteAlias } from '../matches/match-store.ts';
import type { Matches } from '../matches/matches.ts';
import { readPlayers } from '../players/player-record.ts';
import { botOccupant } from '../players/player.ts';
import { transact } from '../store/draft.ts';
import { findByAlias, type RecordKind } from '../store/records.ts';
import type { DataStore } from '../store/store.ts';
import type { MatchLimits } from './match-limits.ts';

/** The id of what a player's `actionId` made, so that sending the request again makes nothing more. */
export const CREATION: RecordKind<string> = {
  name: 'creation',
  schema: z.string(),
  exported: false,
  upgrade: (id) => id,
  keepMs: 10 * 60_000,
};

interface Parts {
  store: DataStore;
  time: MatchTime;
  matches: Matches;
  matchLimits: MatchLimits;
}

/** The matches that players set up for themselves: with a friend, a bot or alone, and their rematches. */
export class Invitations {
  constructor(private readonly parts: Parts) {}

  async create(host: Occupant, request: CreateRequest): Promise<Decision<Match>> {
    const { store, time, matches, matchLimits } = this.parts;
    const settings = chooseSettings(request);
    if (!settings.ok) return settings;
    const opponent = request.opponent === 'bot' ? botOccupant(request.level ?? 'medium') : null;
    const key = request.actionId === undefined ? undefined : `${host.id}:${hashOf(request.actionId)}`;
    await time.catchUp();

    const id = await transact(store, async (draft): Promise<Decision<string>> => {
      const earlier = key === undefined ? null : await draft.get(CREATION, key);
      if (earlier !== null) return accept(earlier);
      const refused = await matchLimits.newMatch(host.id);
      if (refused) return refused;
      const moment = matches.moment();
      const match = createMatch(settings.value, [host, opponent], randomSetup(), moment);
      await matches.add(draft, match, moment);
      if (key !== undefined) draft.put(CREATION, key, match.id);
      return accept(match.id);
    });
    return id.ok ? matches.read(id.value) : id;
  }

  async findInvited(invite: string): Promise<Decision<Match>> {
    const id = await findByAlias(this.parts.store, inviteAlias(invite));
    return id ? this.parts.matches.read(id) : refuse('not_found', 'There is no such invitation.');
  }

  async join(guest: Occupant, invite: string): Promise<Decision<Match>> {
    const found = await this.findInvited(invite);
    if (!found.ok || seatOf(found.value, guest.id) !== null) return found;
    const refused = found.value.status === 'waiting' && (await this.parts.matchLimits.newMatch(guest.id));
    return (
      refused ||
      this.parts.matches.apply(
        found.value.id,
        decisionOperation((match, moment) => joinMatch(match, guest, moment)),
      )
    );
  }

  async rematch(playerId: string, id: string): Promise<Decision<Match>> {
    const { store, matches, matchLimits } = this.parts;
    const found = await matches.read(id);
    if (!found.ok) return found;
    const seat = seatOf(found.value, playerId);
    if (seat !== null && found.value.status === 'over' && !found.value.rematch.asked[seat]) {
      const refused = await matchLimits.newMatch(playerId);
      if (refused) return refused;
      const players = await readPlayers(store, playerIdsOf(found.value));
      if (players.some((player) => player?.status !== 'active'))
        return refuse('banned', 'Your opponent has been removed.');
    }
    return matches.apply(
      id,
      seatOperation(playerId, (match, seat) => askRematch(match, seat, randomCode())),
    );
  }
}
