import type { SeatReview } from '../games/extras.ts';
import type { ReportRow, StandingsRow } from '../protocol/tournaments.ts';
import type { Seat } from '../seat.ts';

const MISTAKES_SHOWN = 5;

interface Place {
  entrant: string;
  match: string;
  round: number;
  seat: Seat;
}

/** The greater the `weight`, the more a class can learn from it. */
type Slip = Omit<SeatReview['mistakes'][number], 'detail'>;

/** One entrant's play in one finished match. It is small however the match went, since many are kept. */
export interface Reviewed extends Place, Pick<SeatReview, 'solved' | 'tries'> {
  contradictions: number;
  /** The only ones that could be shown. */
  mistakes: Slip[];
}

type Mistake = Slip & Place;

export function reviewedAt(place: Place, { solved, tries, mistakes }: SeatReview): Reviewed {
  const weightiest = mistakes
    .map(({ index, weight }) => ({ index, weight }))
    .sort((left, right) => right.weight - left.weight)
    .slice(0, MISTAKES_SHOWN);
  return { ...place, solved, tries, contradictions: mistakes.length, mistakes: weightiest };
}

const triesIn = (some: readonly { tries: number }[]): number =>
  some.reduce((sum, { tries }) => sum + tries, 0);

export function meanTriesOf(solved: readonly { tries: number }[]): number | null {
  return solved.length > 0 ? Math.round((triesIn(solved) / solved.length) * 100) / 100 : null;
}

export function reportRows(standings: readonly StandingsRow[], reviewed: readonly Reviewed[]): ReportRow[] {
  const byEntrant = new Map<string, Reviewed[]>(standings.map(({ entrant }) => [entrant, []]));
  for (const each of reviewed) if (each.tries > 0) byEntrant.get(each.entrant)?.push(each);
  return standings.map(({ entrant, name }) => {
    const own = byEntrant.get(entrant) ?? [];
    const solved = own.filter((each) => each.solved);
    return {
      entrant,
      name,
      matches: own.length,
      solved: solved.length,
      meanTries: meanTriesOf(solved),
      guesses: triesIn(own),
      contradictions: own.reduce((sum, { contradictions }) => sum + contradictions, 0),
    };
  });
}

/** Everyone's best comes before anyone's second, so that one pupil is not shown five times. */
export function instructiveMistakes(reviewed: readonly Reviewed[]): Mistake[] {
  const counts = new Map<string, number>();
  return reviewed
    .flatMap(({ mistakes, entrant, match, round, seat }) =>
      mistakes.map(({ index, weight }): Mistake => ({ index, weight, entrant, match, round, seat })),
    )
    .sort((left, right) => right.weight - left.weight)
    .map((mistake) => {
      const earlier = counts.get(mistake.entrant) ?? 0;
      counts.set(mistake.entrant, earlier + 1);
      return { mistake, earlier };
    })
    .sort((left, right) => left.earlier - right.earlier)
    .slice(0, MISTAKES_SHOWN)
    .map(({ mistake }) => mistake);
}
