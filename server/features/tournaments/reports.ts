import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Reviewer } from '../../../shared/games/extras.ts';
import { wasAborted } from '../../../shared/match/ending.ts';
import { seatsOf } from '../../../shared/match/match.ts';
import { gameView } from '../../../shared/match/view.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { ClassReport, ReportRow } from '../../../shared/protocol/tournaments.ts';
import type { Ledger } from '../../../shared/tournament/ledger.ts';
import {
  instructiveMistakes,
  reportRows,
  reviewedAt,
  type Reviewed,
} from '../../../shared/tournament/report.ts';
import { isUnderWraps, matchInPlay, type Header } from '../../../shared/tournament/tournament.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { KeptAnswers } from '../../core/cluster/kept-answers.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { readInChunks } from '../../core/store/lists.ts';
import { loadLog, peekMatch, type MatchSource } from '../matches/match-store.ts';
import { PAIRING, pairingKeysOf } from './records.ts';

const MATCHES_REVIEWED = 2000;
const REVIEWS_KEPT_BYTES = 16_000_000;
const MATCHES_PER_READ = 8;

/** Class reports. A finished match never changes, so its review is kept. A report is kept with its ledger. */
export class Reports {
  private readonly reviews: KeptAnswers<Reviewed[]>;
  private readonly reports = new WeakMap<Ledger, { version: number; report: Promise<ClassReport> }>();

  constructor(
    private readonly source: MatchSource,
    hints: Hints,
  ) {
    this.reviews = new KeptAnswers(REVIEWS_KEPT_BYTES, hints);
  }

  async of(ledger: Ledger): Promise<Decision<ClassReport>> {
    const { game } = ledger.header;
    const reviewer = await this.source.games.get(game)?.extras?.loadReviewer?.();
    if (!reviewer) return refuse('bad_request', `The game ${game} has no class report.`);
    const [known, { version }] = [this.reports.get(ledger), ledger];
    const report = known?.version === version ? known.report : this.make(ledger, reviewer);
    this.reports.set(ledger, { version, report });
    report.catch(() => this.reports.delete(ledger));
    return accept(await report);
  }

  /** Over all the matches, however many, for what outlives them. A game without a report has none. */
  async rowsOf(ledger: Ledger): Promise<ReportRow[]> {
    const reviewer = await this.source.games.get(ledger.header.game)?.extras?.loadReviewer?.();
    if (!reviewer) return [];
    const reviewed = await this.reviewAll(ledger.header, reviewer, Infinity);
    return reportRows(ledger.standings.page(), reviewed);
  }

  private async reviewAll(
    header: Header,
    reviewer: Reviewer<unknown, unknown>,
    most: number,
  ): Promise<Reviewed[]> {
    const ids = await this.finishedMatches(header, most);
    const reviewOf = (id: string): Promise<Reviewed[]> =>
      this.reviews.get(id, () => this.review(id, reviewer));
    return (await inChunks(ids, MATCHES_PER_READ, (some) => Promise.all(some.map(reviewOf)))).flat();
  }

  private async finishedMatches(header: Header, most: number): Promise<string[]> {
    const ids: string[] = [];
    for (const keys of pairingKeysOf(header)) {
      for (const pairing of await readInChunks(this.source.store, PAIRING, keys))
        ids.push(...pairing.matches.filter((id) => id !== matchInPlay(pairing)));
      if (ids.length >= most) break;
      await nextTurn();
    }
    return ids.slice(0, most);
  }

  private async make(ledger: Ledger, reviewer: Reviewer<unknown, unknown>): Promise<ClassReport> {
    const reviewed = await this.reviewAll(ledger.header, reviewer, MATCHES_REVIEWED);
    // A mistake quotes guesses, so in a race it waits for the secret. Counts need not.
    const quotable = reviewed.filter(({ round }) => !isUnderWraps(ledger.header, round));
    const mistakes = instructiveMistakes(quotable).map(async ({ entrant, match, round, seat, index }) => {
      const stored = await peekMatch(this.source, match);
      if (!stored) return [];
      const step = reviewer.stepOf(await loadLog(this.source.store, stored), seat, index);
      const { detail } =
        reviewer.review(gameView(stored, null, 0), seat).mistakes.find((each) => each.index === index) ?? {};
      return { entrant, name: ledger.nameOf(entrant), match, round, seat, index, step, detail };
    });
    const shown = (await Promise.all(mistakes)).flat();
    await nextTurn();
    return { entrants: reportRows(ledger.standings.page(), reviewed), mistakes: shown };
  }

  /** From the spectator's view, so that a report can say nothing that a replay would not. */
  private async review(id: string, reviewer: Reviewer<unknown, unknown>): Promise<Reviewed[]> {
    const match = await peekMatch(this.source, id);
    if (match?.origin.kind !== 'tournament' || match.status !== 'over' || wasAborted(match)) return [];
    const { entrants, round } = match.origin;
    const view = gameView(match, null, 0);
    return seatsOf(match).map((seat) =>
      reviewedAt({ entrant: entrants[seat] ?? '', match: id, round, seat }, reviewer.review(view, seat)),
    );
  }
}
