import type { Games } from '../../../shared/games/game.ts';
import { accept, refuse, type Decision, type Refused } from '../../../shared/protocol/errors.ts';
import { parseName } from '../../../shared/protocol/names.ts';
import { eraseMemberNames } from '../groups/eviction.ts';
import { BANNED } from '../players/accounts.ts';
import { offerLink, RECOVERY_LINK, type Offer } from '../players/credentials.ts';
import { PLAYER } from '../players/player-record.ts';
import type { Player } from '../players/player.ts';
import { closeReports } from '../players/reports.ts';
import { setStatus } from '../players/status.ts';
import { rightsHint } from '../../core/access.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { Changes } from '../tournaments/changes.ts';
import { eraseEntrantNames } from '../tournaments/eviction.ts';
import { auditChange, eraseAuditDetails, type Actor } from './audit.ts';
import { playerIdIn } from './console-players.ts';
import { renameEntrants } from './entrant-names.ts';

const STATUSES = { ban: 'banned', unban: 'active', delete: 'deleted' } as const;
export type StatusAction = keyof typeof STATUSES;

export const noSuchPlayer = (id: string): Refused =>
  refuse('not_found', `There is no player with the id ${JSON.stringify(id)}.`);
const deleted = (id: string): Refused => refuse('not_found', `Player ${id} has been deleted.`);

/** What an admin or a command does to a player. Each takes an id as it was typed, and most give the player as they were. */
export class Moderation {
  constructor(
    private readonly store: DataStore,
    private readonly actor: Actor,
  ) {}

  async setStatus(typedId: string, action: StatusAction): Promise<Decision<Player>> {
    const id = playerIdIn(typedId);
    if (id === this.actor.id && action !== 'unban')
      return refuse('forbidden', `You cannot ${action} yourself from the console.`, { reason: 'self' });
    const decision = await transact(this.store, async (draft) => {
      const player = await setStatus(draft, id, STATUSES[action]);
      if (!player) return noSuchPlayer(id);
      if (player.status === 'deleted' && action !== 'delete') return deleted(id);
      if (player.status !== STATUSES[action]) auditChange(draft, this.actor, action, id);
      return accept(player);
    });
    // A server would see to these, but a command may be followed by an export while none runs.
    if (decision.ok && action === 'delete')
      await Promise.all(
        [eraseEntrantNames, eraseMemberNames, eraseAuditDetails].map((erase) => erase(this.store, id)),
      );
    return decision;
  }

  async rename(
    typedId: string,
    typedName: string,
    games: Games,
    tournaments: Pick<Changes, 'apply'>,
  ): Promise<Decision<Player>> {
    const name = parseName(typedName);
    if (!name.ok) return name;
    const found = await this.change(typedId, (_, player) => accept(player));
    if (!found.ok) return found;
    // Entrants come first: if the server dies in between, the reports are still open and the request can be sent again.
    const [entrantName] = await renameEntrants(
      { store: this.store, games },
      tournaments,
      found.value,
      name.value,
    );
    return this.change(typedId, async (draft, player) => {
      const { id } = player;
      const hadReports = await closeReports(draft, id, 'name');
      const from = player.name === name.value ? entrantName : player.name;
      if (from === undefined && !hadReports) return accept(player);
      // It leaves the list of newly chosen names, which is there to be checked.
      draft.put(PLAYER, id, { ...player, name: name.value, named: true, namedAt: null });
      draft.hints.push({ kind: 'player', id });
      auditChange(draft, this.actor, 'rename', id, { from: from ?? player.name, to: name.value });
      return accept(player);
    });
  }

  dismissReports(typedId: string): Promise<Decision<Player>> {
    return this.change(typedId, async (draft, player) => {
      if (await closeReports(draft, player.id)) auditChange(draft, this.actor, 'dismiss', player.id);
      return accept(player);
    });
  }

  offerRecovery(typedId: string): Promise<Decision<Offer>> {
    return this.change(typedId, (draft, player) => {
      if (player.admin)
        return refuse('forbidden', 'An admin cannot be recovered from the console.', { reason: 'admin' });
      if (player.pupil)
        return refuse('forbidden', 'A pupil signs in with a PIN, which their leader can reset.', {
          reason: 'pupil',
        });
      if (player.status === 'banned') return BANNED;
      auditChange(draft, this.actor, 'recover', player.id);
      return accept(offerLink(draft, RECOVERY_LINK, player));
    });
  }

  removeAdmin(typedId: string): Promise<Decision<Player>> {
    return this.change(typedId, (draft, player) => {
      if (!player.admin) return accept(player);
      // The 30 days of a guest who never played start now, not at their last visit.
      const unplayedSince = player.unplayedSince === null ? null : this.actor.at;
      draft.put(PLAYER, player.id, { ...player, admin: false, unplayedSince });
      draft.hints.push({ kind: 'player', id: player.id }, rightsHint(player.id));
      auditChange(draft, this.actor, 'unadmin', player.id);
      return accept(player);
    });
  }

  private change<T>(
    typedId: string,
    decide: (draft: Draft, player: Player) => Decision<T> | Promise<Decision<T>>,
  ): Promise<Decision<T>> {
    const id = playerIdIn(typedId);
    return transact(this.store, async (draft) => {
      const player = await draft.get(PLAYER, id);
      if (!player) return noSuchPlayer(id);
      return player.status === 'deleted' ? deleted(id) : decide(draft, player);
    });
  }
}
