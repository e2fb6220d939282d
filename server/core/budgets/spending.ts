import { z } from 'zod';
import { BUDGETS, type Budget, type BudgetRow } from '../../../shared/protocol/budgets.ts';
import { DAY_MS, HOUR_MS } from '../../../shared/time.ts';
import { coalesced } from '../base/coalesced.ts';
import { transact } from '../store/draft.ts';
import type { RecordKind } from '../store/records.ts';
import type { DataStore } from '../store/store.ts';
import { refill, waitFor, type Quota, type Use } from '../limits/allowance.ts';

/** A server tells the store once it has counted this share of a budget. So much can be missed by the others, or in a restart. */
const UNSAVED_SHARE = 0.01;

export type Payer = 'player' | 'address';
type Uses = Record<string, Use>;

/** By budget, in match time. Its key is the player's id, or a hash of the address. */
export const SPENDING: RecordKind<Uses> = {
  name: 'spending',
  schema: z.record(z.string(), z.object({ amount: z.number(), since: z.number() })),
  exported: false,
  // By then all of it has come back.
  keepMs: DAY_MS + HOUR_MS,
};

function quotaOf(row: BudgetRow, payer: Payer): Quota {
  const everyMs = row.refillMs ?? HOUR_MS;
  return { most: row[payer], refill: (row[payer] * everyMs) / DAY_MS, everyMs };
}

/** What one player or one address has used of each budget: what the store last said, and what this server has counted since. */
export class Spending {
  private uses: Uses = {};
  private readonly unsaved = new Map<Budget, number>();

  constructor(
    readonly payer: Payer,
    private readonly key: string,
    private readonly store: DataStore,
    private readonly now: () => number,
  ) {}

  waitMs(budget: Budget, amount: number, now: number): number {
    const quota = quotaOf(BUDGETS[budget], this.payer);
    return waitFor(this.addTo(this.uses, budget, 0, now), quota, amount, now);
  }

  /** A negative amount gives back. */
  add(budget: Budget, amount: number, now: number): void {
    this.addTo(this.uses, budget, amount, now);
    this.unsaved.set(budget, (this.unsaved.get(budget) ?? 0) + amount);
  }

  isDue(budget: Budget): boolean {
    const row = BUDGETS[budget];
    const unsaved = this.unsaved.get(budget) ?? 0;
    return row.isExact ? unsaved !== 0 : unsaved >= UNSAVED_SHARE * row[this.payer];
  }

  /** Adds this server's counts to the store's, and learns the other servers'. With nothing to add it only reads. */
  readonly sync = coalesced(async () => {
    const counted = [...this.unsaved].filter(([, amount]) => amount !== 0);
    this.uses = await transact(this.store, async (draft) => {
      const uses = (await draft.getIfReadable(SPENDING, this.key)) ?? {};
      for (const [budget, amount] of counted) this.addTo(uses, budget, amount, this.now());
      if (counted.length > 0) draft.put(SPENDING, this.key, uses);
      return uses;
    });
    for (const [budget, amount] of counted)
      this.unsaved.set(budget, (this.unsaved.get(budget) ?? 0) - amount);
    for (const [budget, amount] of this.unsaved) this.addTo(this.uses, budget, amount, this.now());
  });

  private addTo(uses: Uses, budget: Budget, amount: number, now: number): Use {
    const use = refill(
      (uses[budget] ??= { amount: 0, since: now }),
      quotaOf(BUDGETS[budget], this.payer),
      now,
    );
    use.amount = Math.max(0, use.amount + amount);
    return use;
  }
}
