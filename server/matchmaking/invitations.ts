import { claim } from '../../shared/match/ending.ts';
import { playerIdsOf, seatOf, type Match, type Occupant } from '../../shared/match/match.ts';
import { askRematch, createMatch, joinMatch } from '../../shared/match/seating.ts';
import { chooseSettings } from '../../shared/match/settings.ts';
import { accept, refuse, type Decision } from '../../shared/protocol/errors.ts';
import type { CreateRequest } from '../../shared/protocol/events.ts';
import { randomCode, randomSetup, hashOf } from '../base/random.ts';
import { addMatch } from '../matches/effects.ts';
import type { Matches } from '../matches/matches.ts';
import { seatOperation, decisionOperation } from '../../shared/match/operations.ts';
import { readPlayers } from '../players/player-store.ts';
import { botOccupant } from '../players/player.ts';
import type { Presence } from '../cluster/presence.ts';
import { transact } from '../store/draft.ts';
import type { Store } from '../store/store.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import type { Limits } from '../limits/limits.ts';

const CREATION_KEPT_MS = 10 * 60_000;

interface Parts {
  store: Store;
  time: MatchTime;
  matches: Matches;
  presence: Presence;
  limits: Limits;
}

/** The requests that need to know more than the match itself: limits, invites, and who is there. */
export class Lobby {
  constructor(private readonly parts: Parts) {}

  async create(host: Occupant, request: CreateRequest): Promise<Decision<Match>> {
    const { store, time, matches, limits } = this.parts;
    const settings = chooseSettings(request);
    if (!settings.ok) return settings;
    const opponent = request.opponent === 'bot' ? botOccupant(request.level ?? 'medium') : null;
    const key = request.actionId === undefined ? undefined : `${host.id}:${hashOf(request.actionId)}`;
    await time.catchUp();

    const id = await transact(store, async (draft): Promise<Decision<string>> => {
      const earlier = key === undefined ? null : await draft.read('creation', key);
      if (earlier !== null) return accept(earlier);
      const refused = await limits.newMatch(host.id);
      if (refused) return refused;
      const moment = matches.moment();
      const match = createMatch(settings.value, [host, opponent], randomSetup(), moment);
      await addMatch(draft, match, moment);
      if (key !== undefined) draft.write('creation', key, match.id, CREATION_KEPT_MS);
      return accept(match.id);
    });
    return id.ok ? matches.read(id.value) : id;
  }

  async findInvited(invite: string): Promise<Decision<Match>> {
    const [id] = await this.parts.store.read('invite', [invite]);
    return id ? this.parts.matches.read(id) : refuse('not_found', 'There is no such invitation.');
  }

  async join(guest: Occupant, invite: string): Promise<Decision<Match>> {
    const found = await this.findInvited(invite);
    if (!found.ok || seatOf(found.value, guest.id) !== null) return found;
    const refused = found.value.status === 'waiting' && (await this.parts.limits.newMatch(guest.id));
    return (
      refused ||
      this.parts.matches.apply(
        found.value.id,
        decisionOperation((match, moment) => joinMatch(match, guest, moment)),
      )
    );
  }

  async claim(playerId: string, id: string): Promise<Decision<Match>> {
    const { matches, presence } = this.parts;
    const found = await matches.read(id);
    if (!found.ok) return found;
    const opponents = playerIdsOf(found.value).filter((each) => each !== playerId);
    const [awaySince = null] = (await presence.getPresence(opponents)).awaySince;
    return matches.apply(
      id,
      seatOperation(playerId, (match, seat, { now }) => claim(match, seat, awaySince, now)),
    );
  }

  async rematch(playerId: string, id: string): Promise<Decision<Match>> {
    const { store, matches, limits } = this.parts;
    const found = await matches.read(id);
    if (!found.ok) return found;
    const seat = seatOf(found.value, playerId);
    if (seat !== null && found.value.status === 'over' && !found.value.rematch.asked[seat]) {
      const refused = await limits.newMatch(playerId);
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
