import { seatOf, type Match } from '../../../shared/match/match.ts';
import { halt, runTick } from '../../../shared/match/ticks.ts';
import { runInBackground, type Log } from '../../core/base/log.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Matches, MatchChange } from './matches.ts';
import { changeOperation } from '../../../shared/match/operations.ts';

const TICK = changeOperation(runTick);
const HALT = changeOperation(halt);

interface Ticking {
  match: Match;
  timer: NodeJS.Timeout;
}

/** Runs the ticks of the real-time matches that name this server. If a tick fails, the match's deadline halts it. */
export class Ticker {
  private readonly ticking = new Map<string, Ticking>();
  private isStopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly time: MatchTime,
    private readonly log: Log,
  ) {
    matches.onChange((news) => this.schedule(news));
  }

  private schedule({ id, after }: MatchChange): void {
    const current = this.ticking.get(id);
    clearTimeout(current?.timer);
    if (after?.nextTick?.server !== this.matches.server || this.isStopped) {
      if (this.ticking.delete(id)) this.matches.release(id);
      return;
    }
    if (!current) this.matches.hold(id);
    this.wait(after, after.nextTick.at);
  }

  private wait(match: Match, at: number): void {
    const timer = setTimeout(() => {
      // Timers may fire a millisecond early, and match time steps back after an outage.
      if (at > this.time.now()) this.wait(match, at);
      else runInBackground(this.log, 'tick', this.matches.apply(match.id, TICK));
    }, at - this.time.now());
    this.ticking.set(match.id, { match, timer });
  }

  /** A player's server has died, so they cannot steer. */
  async haltMatchesOf(playerId: string): Promise<void> {
    const affected = [...this.ticking.values()].filter(({ match }) => seatOf(match, playerId) !== null);
    await Promise.all(affected.map(({ match }) => this.matches.apply(match.id, HALT)));
  }

  /** Halts what this server ticks, and the other matches named, whose players it is about to drop. */
  async stop(others: readonly string[]): Promise<void> {
    this.isStopped = true;
    for (const { timer } of this.ticking.values()) clearTimeout(timer);
    const ids = new Set([...this.ticking.keys(), ...others]);
    await Promise.allSettled([...ids].map((id) => this.matches.apply(id, HALT)));
  }
}
