import { seatOf, type Match } from '../../../shared/match/match.ts';
import type { Asker, Rule } from '../../core/access.ts';
import { NO_SUCH_MATCH, type Matches } from './matches.ts';

/** Whether someone who has no seat in a match must be told that there is none. */
type HidingRule = (match: Match, asker: Asker) => boolean | Promise<boolean>;

/** Who may see a match: its players, and anyone from whom no feature hides it. */
export class Visibility {
  private readonly hidingRules: HidingRule[] = [];

  constructor(private readonly matches: Matches) {}

  hideWhen(rule: HidingRule): void {
    this.hidingRules.push(rule);
  }

  readonly rule: Rule = async (asker, id) => {
    const { matches } = this;
    const held = matches.held(id);
    // A move costs no read. A refusal is only given on a fresh copy, since a seat may have been taken.
    if (held && (await this.admits(held, asker))) return undefined;
    const found = await matches.read(id);
    return found.ok && (await this.admits(found.value, asker)) ? undefined : NO_SUCH_MATCH;
  };

  private async admits(match: Match, asker: Asker): Promise<boolean> {
    if (asker.playerId !== null && seatOf(match, asker.playerId) !== null) return true;
    for (const hides of this.hidingRules) if (await hides(match, asker)) return false;
    return true;
  }
}
