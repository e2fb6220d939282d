import type { GameAnalysis } from '../../shared/games/registry.ts';
import { wasAborted } from '../../shared/match/ending.ts';
import { gameOf, seatsOf, type Match } from '../../shared/match/match.ts';
import { gameView } from '../../shared/match/view.ts';
import { accept, refuse, type Decision } from '../../shared/protocol/errors.ts';
import type { Threads } from './threads.ts';

const KEPT = 500;
const WAITING_LIMIT = 40;

/** Analyses finished matches one at a time, off the event loop, and keeps the latest. */
export class Analyses {
  private readonly kept = new Map<string, Promise<GameAnalysis>>();
  private waiting = 0;

  constructor(private readonly threads: Threads) {}

  async of(match: Match): Promise<Decision<GameAnalysis>> {
    const game = gameOf(match);
    if (!game.loadAnalyst) return refuse('bad_request', `The game ${game.id} has no analysis.`);
    if (match.status !== 'over') return refuse('too_early', 'A match is analysed once it is over.');
    if (wasAborted(match)) return accept({ seats: seatsOf(match).map(() => []) });

    const kept = this.kept.get(match.id);
    if (kept) return accept(await kept);
    if (this.waiting >= WAITING_LIMIT)
      return refuse('rate_limited', 'Too many analyses are waiting.', { retryAfterMs: 2000 });

    const analysis = this.threads.analyse({
      game: game.id,
      options: match.settings.options,
      view: gameView(match, null, 0),
    });
    this.kept.set(match.id, analysis);
    const [oldest] = this.kept.keys();
    if (this.kept.size > KEPT && oldest !== undefined) this.kept.delete(oldest);
    this.waiting++;
    try {
      return accept(await analysis);
    } catch (error) {
      this.kept.delete(match.id);
      throw error;
    } finally {
      this.waiting--;
    }
  }
}
