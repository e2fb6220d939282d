import type { Decision } from '../../../shared/protocol/errors.ts';
import type { TournamentRequest } from '../../../shared/protocol/tournaments.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import type { GroupMember } from '../../../shared/tournament/entries.ts';
import type { Header } from '../../../shared/tournament/tournament.ts';
import type { Draft } from '../../core/store/draft.ts';

export type Role = 'leader' | 'member';

/** What tournaments ask of the group whose events they are, and tell it. `group` is its id. */
export interface EventHost {
  roleOf(group: string, playerId: string): Promise<Role | null>;
  /** The commit holds only while they stay a member, under that name. */
  memberOf(draft: Draft, group: string, playerId: string): Promise<GroupMember | null>;
  /** Whether the player may make this event. Gives the request as it is to be carried out. */
  admit(
    draft: Draft,
    group: string,
    playerId: string,
    request: TournamentRequest,
  ): Promise<Decision<TournamentRequest>>;
  /** These three add to the commit that makes, changes or deletes an event. */
  onMade(draft: Draft, header: Header, group: string, request: TournamentRequest): Promise<void>;
  onChange(draft: Draft, edit: Edit, group: string): Promise<void>;
  onRemove(draft: Draft, header: Header, group: string): Promise<void>;
}

/** The feature that keeps groups comes later, and puts its host here as it starts. */
export class Hosting {
  private started: EventHost | undefined;

  get host(): EventHost {
    if (!this.started) throw new Error('No feature hosts the events of groups.');
    return this.started;
  }

  set host(host: EventHost) {
    this.started = host;
  }
}
