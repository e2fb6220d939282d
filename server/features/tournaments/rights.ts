import type { Match } from '../../../shared/match/match.ts';
import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { isUnderWraps, type Header } from '../../../shared/tournament/tournament.ts';
import type { Asker, Rule, Rules } from '../../core/access.ts';
import { WHOLE_LIST } from '../../core/store/lists.ts';
import { decodeRecord, readRecord } from '../../core/store/records.ts';
import { idIn } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import { NO_SUCH_TOURNAMENT } from './changes.ts';
import type { Hosting } from './hosting.ts';
import { entrantKey, TOURNAMENT, TOURNAMENT_LISTS } from './records.ts';

const NOT_ORGANISER = refuse('forbidden', 'Only the organiser, or an admin of this site, may do that.');

const isPrivate = ({ hasRoster, group }: Header): boolean => hasRoster || group !== undefined;

/** What the header alone can tell. Its entrants and the admins may see a tournament too. */
export function isOpenTo(header: Header, { playerId, code }: Asker): boolean {
  if (header.group !== undefined) return false;
  return !isPrivate(header) || code === header.code || playerId === header.organiser;
}

/** Who may see a tournament and who may run it. It reads no more of one than its header, so a stranger costs little. */
export class TournamentRights {
  constructor(
    private readonly store: DataStore,
    private readonly isAdmin: (playerId: string) => Promise<boolean>,
    private readonly hosting: Hosting,
  ) {}

  get rules(): Rules<'tournament' | 'entry' | 'report' | 'organiser'> {
    const tournament = this.ruleFor(() => false);
    return {
      tournament,
      // The handler finds the tournament by its code, or says that one of the two is needed.
      entry: async (asker, id) => (asker.code !== undefined || id === '' ? undefined : tournament(asker, id)),
      report: this.ruleFor(isPrivate),
      organiser: this.ruleFor(() => true),
    };
  }

  /** The matches of a tournament that is gone are on their way out too. */
  async hides({ origin }: Match, asker: Asker): Promise<boolean> {
    if (origin.kind !== 'tournament') return false;
    const header = await readRecord(this.store, TOURNAMENT, origin.id);
    return !header || !(await this.maySee(header, asker));
  }

  async embargoes({ origin }: Match): Promise<boolean> {
    if (origin.kind !== 'tournament' || !origin.race) return false;
    const header = await readRecord(this.store, TOURNAMENT, origin.id);
    return !header || isUnderWraps(header, origin.round);
  }

  /** A group's events are run by whoever leads it now. */
  async hasPowers({ organiser, group }: Header, playerId: string | null): Promise<boolean> {
    if (playerId === null) return false;
    const isOwn =
      group === undefined
        ? playerId === organiser
        : (await this.hosting.host.roleOf(group, playerId)) === 'leader';
    return isOwn || this.isAdmin(playerId);
  }

  private ruleFor(needsPowers: (header: Header) => boolean): Rule {
    return async (asker, id): Promise<Refused | undefined> => {
      const [stored = null] = await this.store.read(TOURNAMENT.name, [id]);
      const header = stored === null ? null : decodeRecord(TOURNAMENT, id, stored);
      if (!header || !(await this.maySee(header, asker))) return NO_SUCH_TOURNAMENT;
      return !needsPowers(header) || (await this.hasPowers(header, asker.playerId))
        ? undefined
        : NOT_ORGANISER;
    };
  }

  async maySee(header: Header, asker: Asker): Promise<boolean> {
    const { playerId } = asker;
    if (isOpenTo(header, asker)) return true;
    if (playerId === null) return false;
    if (header.group !== undefined)
      return (await this.hosting.host.roleOf(header.group, playerId)) !== null || this.isAdmin(playerId);
    const entries = await this.store.rows(TOURNAMENT_LISTS.entries(playerId), WHOLE_LIST);
    return entries.some((row) => idIn(row).startsWith(entrantKey(header.id, ''))) || this.isAdmin(playerId);
  }
}
