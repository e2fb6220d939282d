import { keepsSecret, seatOf, type Match } from '../../../shared/match/match.ts';
import type { Refused } from '../../../shared/protocol/errors.ts';
import type { Asker, Rule } from '../../core/access.ts';
import { NO_SUCH_MATCH, type Matches } from './matches.ts';

/** Whether someone who has no seat in a match must be told that there is none. */
type HidingRule = (match: Match, asker: Asker) => boolean | Promise<boolean>;

/** Whether others may still be looking for the secret that a match shares with theirs. */
type Embargo = (match: Match) => boolean | Promise<boolean>;

const isSeated = (match: Match, { playerId }: Asker): boolean =>
  playerId !== null && seatOf(match, playerId) !== null;

/** Who may see a match: its players, and anyone from whom no feature hides it. */
export class Visibility {
  private readonly hidingRules: HidingRule[] = [];
  private readonly embargoes: Embargo[] = [];

  constructor(private readonly matches: Matches) {}

  hideWhen(rule: HidingRule): void {
    this.hidingRules.push(rule);
  }

  /** Under an embargo a match exists for its own player alone, whatever powers anyone else has. */
  embargoWhen(embargo: Embargo): void {
    this.embargoes.push(embargo);
    this.hideWhen(embargo);
  }

  /** Whether even its own player must not be told the secret yet. */
  async withholdsSecret(match: Match): Promise<boolean> {
    if (keepsSecret(match)) for (const holds of this.embargoes) if (await holds(match)) return true;
    return false;
  }

  /** A move costs no read, and no promise. */
  readonly rule: Rule = (asker, id) => {
    const held = this.matches.held(id);
    return held && isSeated(held, asker) ? undefined : this.lookUp(asker, id, held);
  };

  /** A refusal is only given on a fresh copy, since a seat may have been taken. */
  private async lookUp(asker: Asker, id: string, held: Match | undefined): Promise<Refused | undefined> {
    if (held && (await this.admits(held, asker))) return undefined;
    const found = await this.matches.read(id);
    return found.ok && (await this.admits(found.value, asker)) ? undefined : NO_SUCH_MATCH;
  }

  private async admits(match: Match, asker: Asker): Promise<boolean> {
    if (isSeated(match, asker)) return true;
    for (const hides of this.hidingRules) if (await hides(match, asker)) return false;
    return true;
  }
}
