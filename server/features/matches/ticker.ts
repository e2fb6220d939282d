import { seatOf, type Match } from '../../../shared/match/match.ts';
import { halt, runTick } from '../../../shared/match/ticks.ts';
import { runInBackground, type Log } from '../../core/base/log.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Matches, MatchChange } from './matches.ts';
import { changeOperation } from '../../../shared/match/operations.ts';

const TICK = changeOperation(runTick);
const HALT = changeOperation(halt);

/** Late ticks are made up for gently, so that there is still time to steer: each waits this share of its usual delay. */
const LEAST_DELAY_SHARE = 0.75;

interface Ticking {
  match: Match;
  timer?: NodeJS.Timeout;
  /** By `performance.now()`. */
  firedAt: number;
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
    const ticking = { match: after, firedAt: current?.firedAt ?? -Infinity };
    this.ticking.set(id, ticking);
    this.wait(ticking, after.nextTick.at);
  }

  private wait(ticking: Ticking, at: number): void {
    const { id, game, state } = ticking.match;
    const leastMs = LEAST_DELAY_SHARE * (game.realTime?.tickDelayMs(state) ?? 0);
    const waitMs = Math.max(at - this.time.now(), ticking.firedAt + leastMs - performance.now());
    ticking.timer = setTimeout(
      () => {
        // Timers may fire a millisecond early, and match time steps back after an outage.
        if (at > this.time.now()) return this.wait(ticking, at);
        ticking.firedAt = performance.now();
        runInBackground(this.log, 'tick', this.matches.apply(id, TICK));
      },
      Math.max(0, waitMs),
    );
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
