import type { StandingsRow, Tiebreak } from '../protocol/tournaments.ts';
import { TIEBREAKS } from './formats.ts';
import type { Scores, Tally } from './scores.ts';
import { SortedIndex } from './sorted-index.ts';
import { hasEntered, type Entrant, type Header } from './tournament.ts';

/** Those without a rank come last. */
const STATUS_ORDER: Record<Entrant['status'], number> = { active: 0, paused: 0, unclaimed: 1, removed: 2 };

const LESS_IS_BETTER: readonly Tiebreak[] = ['played', 'ms'];

interface Line {
  entrant: Entrant;
  tally: Tally;
  /** The more the better, gravest first. Those who are equal in all of it share a rank. */
  merit: number[];
}

function byMerit({ merit: left }: Line, { merit: right }: Line): number {
  for (let index = 0; index < left.length; index++) {
    const lead = (right[index] ?? 0) - (left[index] ?? 0);
    if (lead !== 0) return lead;
  }
  return 0;
}

/** The entrants, best first. In a knock-out each round survived is a point, so points rank by the round reached. */
export class Standings {
  private readonly lines = new SortedIndex<Line>(
    (left, right) => byMerit(left, right) || left.entrant.added - right.entrant.added,
  );

  constructor(
    private readonly format: Header['format'],
    private readonly scores: Scores,
  ) {}

  get total(): number {
    return this.lines.items.length;
  }

  /** Moves one entrant to where their record and their tally now put them. */
  place(entrant: Entrant): void {
    const { format, scores } = this;
    const { id, status } = entrant;
    const tally = scores.tallyOf(id);
    const tiebreaks = TIEBREAKS[format].map((name) =>
      LESS_IS_BETTER.includes(name) ? -tally[name] : tally[name],
    );
    const isInBracket = format === 'knockout' && scores.meetingsOf(id).length > 0;
    const first = [-STATUS_ORDER[status], tally.points, Number(scores.takesPart(id))];
    this.lines.set(id, { entrant, tally, merit: first.concat(tiebreaks, Number(isInBracket)) });
  }

  rowOf(entrant: string): StandingsRow | null {
    const line = this.lines.get(entrant);
    return line ? this.row(line) : null;
  }

  page(offset = 0, limit = Infinity): StandingsRow[] {
    return this.lines.items.slice(offset, offset + limit).map((line) => this.row(line));
  }

  private row(line: Line): StandingsRow {
    const { entrant, tally } = line;
    const tiebreaks: StandingsRow['tiebreaks'] = {};
    for (const tiebreak of TIEBREAKS[this.format]) tiebreaks[tiebreak] = tally[tiebreak];
    const rank = hasEntered(entrant) ? this.lines.countBefore(line, byMerit) + 1 : null;
    const { id, name, status } = entrant;
    const row = { entrant: id, name, rank, points: tally.points, tiebreaks, status };
    return this.format === 'race' ? { ...row, race: this.scores.runsOf(id) } : row;
  }
}
