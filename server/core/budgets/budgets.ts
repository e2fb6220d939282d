import { LRUCache } from 'lru-cache';
import { BUDGETS, type Budget } from '../../../shared/protocol/budgets.ts';
import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { HOUR_MS } from '../../../shared/time.ts';
import { StoreUnavailable } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import type { DataStore } from '../store/store.ts';
import { Spending, type Payer } from './spending.ts';

/** Of players, and of addresses. Each takes about a kilobyte, and one that is forgotten is as after a restart. */
const PAYERS_KEPT = 20_000;

function overBudget(budget: Budget, payer: Payer, waitMs: number): Refused {
  const { what, [payer]: most } = BUDGETS[budget];
  const who = payer === 'player' ? 'A player' : 'The players of one address';
  const wait =
    waitMs > HOUR_MS ? `${Math.ceil(waitMs / HOUR_MS)} hours` : `${Math.ceil(waitMs / 60_000)} min`;
  return refuse(
    'rate_limited',
    `${who} may have ${most.toLocaleString('en')} ${what} a day. Try again in ${wait}.`,
    {
      reason: `${payer}_budget`,
      budget,
      retryAfterMs: Math.ceil(waitMs),
    },
  );
}

/** What one request or handshake costs its player and its address. */
export class Bill {
  private readonly amounts: { budget: Budget; amount: number }[] = [];

  constructor(
    private readonly payers: () => readonly Spending[],
    private readonly now: () => number,
  ) {}

  /**
   * Gives the refusal, if there is no room. It sets the amount and does not add to it, so a decision that is made
   * again after a conflict pays once. Call it before changing anything.
   */
  charge(budget: Budget, amount = 1): Refused | undefined {
    const line = this.amounts.find((each) => each.budget === budget);
    const more = amount - (line?.amount ?? 0);
    if (more === 0) return undefined;
    const [payers, now] = [this.payers(), this.now()];
    for (const each of payers) {
      const waitMs = more > 0 ? each.waitMs(budget, more, now) : 0;
      if (waitMs > 0) return overBudget(budget, each.payer, waitMs);
    }
    for (const each of payers) each.add(budget, more, now);
    if (line) line.amount = amount;
    else this.amounts.push({ budget, amount });
    return undefined;
  }

  /** Before charging an exact budget. There is nothing to wait for with any other. */
  open(budget: Budget): Promise<unknown> | undefined {
    return BUDGETS[budget].isExact ? Promise.all(this.payers().map(({ sync }) => sync())) : undefined;
  }

  /** A refusal costs nothing, but for `unavailable`, after which the change may be stored. There is seldom anything to wait for. */
  close(answer: { ok: true } | Refused): Promise<unknown> | undefined {
    if (this.amounts.length === 0) return undefined;
    if (!answer.ok && answer.error.code !== 'unavailable')
      for (const { budget } of this.amounts) this.charge(budget, 0);
    const due = this.payers().filter((each) => this.amounts.some(({ budget }) => each.isDue(budget)));
    if (due.length === 0) return undefined;
    return Promise.all(due.map(({ sync }) => sync())).catch((error: unknown) => {
      // The counts stay, and go with the next charge.
      if (!(error instanceof StoreUnavailable)) throw error;
    });
  }
}

/** The daily budgets of what players add to the store. All servers share them. With `RATE_LIMIT=off` none refuses. */
export class Budgets {
  private readonly players: LRUCache<string, Spending>;
  private readonly addresses: LRUCache<string, Spending>;

  constructor(
    private readonly isOn: boolean,
    store: DataStore,
    private readonly now: () => number,
  ) {
    const kept = (payer: Payer, keyOf: (id: string) => string): LRUCache<string, Spending> =>
      new LRUCache({ max: PAYERS_KEPT, memoMethod: (id) => new Spending(payer, keyOf(id), store, now) });
    this.players = kept('player', (id) => id);
    this.addresses = kept('address', hashOf);
  }

  /** `playerId` is `null` for someone who is not yet a player. */
  billFor(playerId: string | null, address: string): Bill {
    let payers: Spending[] | undefined;
    return new Bill(() => (payers ??= this.payersOf(playerId, address)), this.now);
  }

  private payersOf(playerId: string | null, address: string): Spending[] {
    if (!this.isOn) return [];
    const shared = this.addresses.memo(address);
    return playerId === null ? [shared] : [this.players.memo(playerId), shared];
  }
}
