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
  /** There is no connection to close when they lose a right, so their membership is looked up anew. */
  isUnconnected?: true;
}

export const STRANGER: Asker = { playerId: null };

/** The refusal, if there is one. It is a promise only if something must be read. */
export type Verdict = Refused | undefined | Promise<Refused | undefined>;

/** What is hidden is refused in the very words of what does not exist. */
export type Rule = (asker: Asker, id: string) => Verdict;

/** Each feature brings the rules of its own rights. */
export type Rules<Names extends Right = Right> = Record<Exclude<Names, 'public' | 'anyone'>, Rule>;

/** Keeps out of the whole site whoever is not a member, if it is for members. */
export type Gate = (asker: Asker) => Verdict;

/** Put into a commit that may take a right away, it has every server check its followers again. */
export const rightsHint = (playerId = ''): Hint => ({ kind: 'rights', id: playerId });

/** Every request, route and preview passes through here, and so does each follower whose right is in doubt. */
export class Access {
  private enforced: { gate: Gate; rules: Rules } | undefined;

  enforce(gate: Gate, rules: Rules): void {
    this.enforced = { gate, rules };
  }

  /** The rule is asked every time, so that losing a right takes effect at once. */
  refusal(who: Right, asker: Asker, id = ''): Verdict {
    if (!this.enforced) throw new Error('Nothing can be asked for before every feature has started.');
    if (who === 'public') return undefined;
    const { gate, rules } = this.enforced;
    const atGate = gate(asker);
    if (who === 'anyone') return atGate;
    if (atGate instanceof Promise) return atGate.then((refused) => refused ?? rules[who](asker, id));
    return atGate ?? rules[who](asker, id);
  }
}
