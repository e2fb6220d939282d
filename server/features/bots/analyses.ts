import { wasAborted } from '../../../shared/match/ending.ts';
import { seatsOf, type Match } from '../../../shared/match/match.ts';
import { gameView } from '../../../shared/match/view.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { KeptAnswers } from '../../core/cluster/kept-answers.ts';
import { tooMany, type Limits } from '../../core/limits/limits.ts';
import type { Lane } from '../../core/threads/lane.ts';
import type { Threads } from '../../core/threads/threads.ts';
import { BOT_WORKER } from './tasks.ts';
import type * as Tasks from './worker.ts';

/** A school of 600 may finish its matches together. */
const WAITING_PER_ADDRESS = 600;
const WAITING_IN_ALL = 1000;
const KEPT_BYTES = 8_000_000;
const TIMEOUT_MS = 30_000;

/** Analyses finished matches one at a time, off the event loop, and keeps the latest. Addresses take turns. */
export class Analyses {
  private readonly kept: KeptAnswers<object>;
  private readonly lane: Lane<typeof Tasks>;

  constructor(
    threads: Threads,
    private readonly limits: Limits,
    hints: Hints,
  ) {
    this.kept = new KeptAnswers(KEPT_BYTES, hints);
    this.lane = threads.lane({ name: 'analyses', file: BOT_WORKER, timeoutMs: TIMEOUT_MS });
  }

  /** It may show the secret, so the caller must know that this can be told. */
  async of(match: Match, address: string): Promise<Decision<object>> {
    const { game } = match;
    const analysis = game.extras?.analysis;
    if (!analysis) return refuse('bad_request', `The game ${game.id} has no analysis.`);
    if (match.status !== 'over') return refuse('too_early', 'A match is analysed once it is over.');
    if (wasAborted(match)) return accept(analysis.aborted(seatsOf(match)));

    const isBusy =
      this.limits.isOn && this.lane.queue.isFullFor(address, WAITING_PER_ADDRESS, WAITING_IN_ALL);
    if (isBusy && !this.kept.has(match.id)) return tooMany('Too many analyses are waiting.', 2000);

    const task = {
      module: game.module,
      options: match.settings.options,
      view: gameView(match, null, 0, true),
    };
    return accept(await this.kept.get(match.id, () => this.lane.run('analyse', task, address)));
  }
}
