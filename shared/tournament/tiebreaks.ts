import type { Tiebreak } from '../protocol/tournaments.ts';
import { POINTS } from './formats.ts';
import type { Header } from './tournament.ts';

/** One entrant's side of a finished board, or a round that they missed. */
export interface Score {
  kind: 'played' | 'forfeit' | 'bye' | 'absent';
  opponent: string | null;
  points: number;
}

export type Tally = Record<Tiebreak | 'points', number>;

const pointsOf = (scores: readonly Score[]): number => scores.reduce((sum, { points }) => sum + points, 0);

/** FIDE's adjusted score: to their opponents, the absences of someone who never came back are draws. */
function pointsForOpponents(scores: readonly Score[]): number {
  let isGone = true;
  return scores.reduceRight((sum, { kind, points }) => {
    if (kind === 'played' || kind === 'bye' || (kind === 'forfeit' && points > 0)) isGone = false;
    return sum + (isGone && kind === 'absent' ? 0.5 : points);
  }, 0);
}

/** Points and every tie-break, from each entrant's scores in the order of the rounds. */
export function tallies(
  { format, fideRules, rounds }: Pick<Header, 'format' | 'fideRules'> & { rounds: number },
  scores: ReadonlyMap<string, readonly Score[]>,
): Map<string, Tally> {
  const isSwiss = format === 'swiss';
  const worth = new Map<string | null, number>();
  scores.forEach((own, entrant) => worth.set(entrant, isSwiss ? pointsForOpponents(own) : pointsOf(own)));

  // In a Swiss, an unplayed round is a match against someone with the entrant's own points. Since 2026 those are
  // capped: for a forfeit at the real opponent's (article 16.4.1), and otherwise at a draw in every round (16.4.2).
  const standIn = (own: number, opponent: string | null): number =>
    fideRules < 2026 ? own : Math.min(own, worth.get(opponent) ?? rounds * POINTS.swiss.draw);

  const all = new Map<string, Tally>();
  scores.forEach((own, entrant) => {
    const tally: Tally = { points: pointsOf(own), buchholz: 0, sonnebornBerger: 0, wins: 0, played: 0 };
    for (const { kind, opponent, points } of own) {
      const against =
        isSwiss && kind !== 'played' ? standIn(tally.points, opponent) : (worth.get(opponent) ?? 0);
      tally.buchholz += against;
      tally.sonnebornBerger += against * points;
      if (kind === 'played') tally.played++;
      if (kind === 'played' && points === POINTS[format].win) tally.wins++;
    }
    all.set(entrant, tally);
  });
  return all;
}
