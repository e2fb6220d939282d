import type { Reviewer, SeatReview } from '../../../shared/games/extras.ts';
import { wasAborted } from '../../../shared/match/ending.ts';
import { gameView } from '../../../shared/match/view.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { ClassReport } from '../../../shared/protocol/tournaments.ts';
import { SEATS } from '../../../shared/seat.ts';
import type { Overview } from '../../../shared/tournament/overview.ts';
import { instructiveMistakes, reportRows, type Reviewed } from '../../../shared/tournament/report.ts';
import { matchInPlay } from '../../../shared/tournament/tournament.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { KeptAnswers } from '../../core/cluster/kept-answers.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { loadLog, peekMatch, type MatchSource } from '../matches/match-store.ts';

const MATCHES_REVIEWED = 2000;
const REVIEWS_KEPT_BYTES = 16_000_000;
const MATCHES_PER_READ = 25;

/** Class reports. A finished match never changes, so its review is kept. */
export class Reports {
  private readonly reviews: KeptAnswers<Reviewed[]>;
  private readonly reports = new WeakMap<Overview, Promise<ClassReport>>();

  constructor(
    private readonly source: MatchSource,
    hints: Hints,
  ) {
    this.reviews = new KeptAnswers(REVIEWS_KEPT_BYTES, hints);
  }

  async of(overview: Overview): Promise<Decision<ClassReport>> {
    const { game } = overview.tournament.header;
    const reviewer = await this.source.games.get(game)?.extras?.loadReviewer?.();
    if (!reviewer) return refuse('bad_request', `The game ${game} has no class report.`);
    const report = this.reports.get(overview) ?? this.make(overview, reviewer);
    this.reports.set(overview, report);
    report.catch(() => this.reports.delete(overview));
    return accept(await report);
  }

  private async make(overview: Overview, reviewer: Reviewer<unknown, unknown>): Promise<ClassReport> {
    const ids = overview.tournament.rounds
      .flat()
      .flatMap((board) => board.matches.filter((id) => id !== matchInPlay(board)))
      .slice(0, MATCHES_REVIEWED);
    const reviewOf = (id: string): Promise<Reviewed[]> =>
      this.reviews.get(id, () => this.review(id, reviewer));
    const reviewed = (
      await inChunks(ids, MATCHES_PER_READ, (some) => Promise.all(some.map(reviewOf)))
    ).flat();
    const mistakes = instructiveMistakes(reviewed).map(
      async ({ entrant, match, round, seat, index, detail }) => {
        const stored = await peekMatch(this.source, match);
        const step = stored ? reviewer.stepOf(await loadLog(this.source.store, stored), seat, index) : 0;
        return { entrant, name: overview.nameOf(entrant), match, round, seat, index, step, detail };
      },
    );
    return { entrants: reportRows(overview.standings, reviewed), mistakes: await Promise.all(mistakes) };
  }

  /** From the spectator's view, so that a report can say nothing that a replay would not. */
  private async review(id: string, reviewer: Reviewer<unknown, unknown>): Promise<Reviewed[]> {
    const match = await peekMatch(this.source, id);
    if (match?.origin.kind !== 'tournament' || match.status !== 'over' || wasAborted(match)) return [];
    const { entrants, round } = match.origin;
    const view = gameView(match, null, 0);
    return SEATS.map((seat): Reviewed => {
      const review: SeatReview = reviewer.review(view, seat);
      return { ...review, entrant: entrants[seat], match: id, round, seat };
    });
  }
}
