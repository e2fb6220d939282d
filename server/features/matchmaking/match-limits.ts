import type { Refused } from '../../../shared/protocol/errors.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { tooMany, type Limits, type RateLimit } from '../../core/limits/limits.ts';
import { MATCH_LISTS } from '../matches/match-lists.ts';
import type { DataStore } from '../../core/store/store.ts';

const MATCHES_PER_MINUTE = 30;
const UNFINISHED_MATCHES = 20;

/** How many matches a player may start and have. Each check gives the refusal, if there is one. */
export class MatchLimits {
  private readonly starts: RateLimit;

  constructor(
    private readonly store: DataStore,
    private readonly limits: Limits,
  ) {
    this.starts = limits.rate(
      MATCHES_PER_MINUTE,
      60,
      `A player may start ${MATCHES_PER_MINUTE} matches a minute.`,
    );
  }

  /** Whether the player may start another match. It does not count one. */
  async roomForMatch(playerId: string): Promise<Refused | undefined> {
    if (!this.limits.isOn) return undefined;
    if ((await this.store.countRows(MATCH_LISTS.unfinished(playerId))) >= UNFINISHED_MATCHES)
      return tooMany(
        `A player may have ${UNFINISHED_MATCHES} unfinished matches. Finish or resign one.`,
        1000,
      );
    return this.starts.check(playerId);
  }

  async newMatch(playerId: string, bill: Bill): Promise<Refused | undefined> {
    return (await this.roomForMatch(playerId)) ?? bill.charge('matches') ?? this.starts.take(playerId);
  }

  /** `newMatch` for a transaction, whose retries after a conflict make the same match. */
  newMatchOnce(playerId: string, bill: Bill): () => Promise<Refused | undefined> {
    let counting: Promise<Refused | undefined> | undefined;
    return () => (counting ??= this.newMatch(playerId, bill));
  }

  /** For a match that quick match has made, which it is too late to refuse. */
  countMatch(playerId: string): void {
    this.starts.take(playerId);
  }
}
