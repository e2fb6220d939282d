import { changeOperation } from '../../../shared/match/operations.ts';
import { noteDisconnect } from '../../../shared/match/ticks.ts';
import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { PULSE_EVERY_MS } from '../../../shared/protocol/matches.ts';
import { runInBackground, type Log } from '../../core/base/log.ts';
import type { SetTimer } from '../../core/base/set-timer.ts';
import type { MatchTopics } from './match-topics.ts';
import type { Matches } from './matches.ts';

/** One late pulse is jitter. Three is a stall, and is still under a second of play. */
const SILENCE_MS = 3 * PULSE_EVERY_MS;
const PAUSE = changeOperation(noteDisconnect);

/** Pauses a solo real-time game whose page has gone quiet: a stalled network closes nothing for many seconds. */
export class Pulses {
  private readonly cancels = new Map<string, () => void>();

  constructor(
    private readonly parts: { matches: Matches; matchTopics: MatchTopics; log: Log; setTimer: SetTimer },
  ) {}

  take(playerId: string, id: string): Refused | undefined {
    const match = this.parts.matchTopics.followed(playerId).find((each) => each.id === id);
    if (!match) return refuse('not_seated', 'A pulse is for a match of your own that you follow.');
    if (!match.settings.solo || !match.game.realTime)
      return refuse('bad_request', 'A pulse is only for solo play of a real-time game.');
    this.cancels.get(id)?.();
    // If this server was the slow one, the pulses that wait on the socket are read before the immediate runs.
    const cancel = this.parts.setTimer(() => setImmediate(() => this.expire(id, cancel)), SILENCE_MS);
    this.cancels.set(id, cancel);
    return undefined;
  }

  private expire(id: string, cancel: () => void): void {
    if (this.cancels.get(id) !== cancel) return;
    this.cancels.delete(id);
    runInBackground(this.parts.log, 'pulse', this.parts.matches.apply(id, PAUSE));
  }

  stop(): void {
    for (const cancel of this.cancels.values()) cancel();
    this.cancels.clear();
  }
}
