import type { Refused } from '../../shared/protocol/errors.ts';
import type { Right } from '../../shared/protocol/rights.ts';
import type { Hint } from './store/store.ts';

declare module './store/store.ts' {
  interface HintKinds {
    /** The player may have lost a right. The id is empty if anybody may have. */
    rights: { id: string };
  }
}

export interface Asker {
  /** `null` for someone who is not signed in. */
  playerId: string | null;
  /** The code that came with the question, cleaned and not yet checked. */
  code?: string;
}

export const STRANGER: Asker = { playerId: null };

/** The refusal, if there is one. It is a promise only if something must be read. */
export type Verdict = Refused | undefined | Promise<Refused | undefined>;

/** What is hidden is refused in the very words of what does not exist. */
export type Rule = (asker: Asker, id: string) => Verdict;

/** Each feature brings the rules of its own rights. */
export type Rules<Names extends Right = Right> = Record<Exclude<Names, 'anyone'>, Rule>;

/** Put into a commit that may take a right away, it has every server check its followers again. */
export const rightsHint = (playerId = ''): Hint => ({ kind: 'rights', id: playerId });

/** Every request, route and preview passes through here, and so does each follower whose right is in doubt. */
export class Access {
  private rules: Rules | undefined;

  enforce(rules: Rules): void {
    this.rules = rules;
  }

  /** The rule is asked every time, so that losing a right takes effect at once. */
  refusal(who: Right, asker: Asker, id = ''): Verdict {
    if (!this.rules) throw new Error('Nothing can be asked for before every feature has started.');
    return who === 'anyone' ? undefined : this.rules[who](asker, id);
  }
}
