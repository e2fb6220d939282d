import { seatOf, type Match } from '../../../shared/match/match.ts';
import type { Refused } from '../../../shared/protocol/errors.ts';
import type { Asker, Rule } from '../../core/access.ts';
import { NO_SUCH_MATCH, type Matches } from './matches.ts';

/** Whether someone who has no seat in a match must be told that there is none. */
type HidingRule = (match: Match, asker: Asker) => boolean | Promise<boolean>;

const isSeated = (match: Match, { playerId }: Asker): boolean =>
  playerId !== null && seatOf(match, playerId) !== null;

/** Who may see a match: its players, and anyone from whom no feature hides it. */
export class Visibility {
  private readonly hidingRules: HidingRule[] = [];

  constructor(private readonly matches: Matches) {}

  hideWhen(rule: HidingRule): void {
    this.hidingRules.push(rule);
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
