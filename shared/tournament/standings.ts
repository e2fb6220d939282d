import type { StandingsRow } from '../protocol/tournaments.ts';
import { otherSeat, SEATS } from '../seat.ts';
import { TIEBREAKS } from './formats.ts';
import { tallies, type Score, type Tally } from './tiebreaks.ts';
import type { Entrant, Tournament } from './tournament.ts';

const ABSENT: Score = { kind: 'absent', opponent: null, points: 0 };
const NO_TALLY: Tally = { points: 0, buchholz: 0, sonnebornBerger: 0, wins: 0, played: 0 };

/** Among equals, those who take part are shown first. */
const STATUS_ORDER: Record<Entrant['status'], number> = { active: 0, paused: 0, unclaimed: 1, removed: 2 };

function scoresOf({ header, entrants, rounds }: Tournament): Map<string, Score[]> {
  const scores = new Map<string, Score[]>();
  for (const id of entrants.keys()) scores.set(id, []);
  for (const boards of rounds) {
    const absent = new Set(header.format === 'swiss' ? entrants.keys() : []);
    for (const { entrants: pair, result } of boards) {
      if (result?.kind === 'aborted') continue;
      for (const seat of SEATS) {
        const entrant = pair[seat];
        if (entrant === null) continue;
        absent.delete(entrant);
        if (!result) continue;
        const kind = result.kind === 'decided' ? 'played' : result.kind;
        scores.get(entrant)?.push({ kind, opponent: pair[otherSeat(seat)], points: result.points[seat] });
      }
    }
    for (const entrant of absent) scores.get(entrant)?.push(ABSENT);
  }
  return scores;
}

export function talliesOf(tournament: Tournament): Map<string, Tally> {
  return tallies(tournament.header.format, scoresOf(tournament));
}

function compareMerit(left: readonly number[], right: readonly number[]): number {
  for (let index = 0; index < left.length; index++) {
    const lead = (right[index] ?? 0) - (left[index] ?? 0);
    if (lead !== 0) return lead;
  }
  return 0;
}

/** Best first. In a knock-out each round survived is a point, so points rank by the round reached. */
export function standingsOf(tournament: Tournament): StandingsRow[] {
  const { format, field } = tournament.header;
  const all = talliesOf(tournament);
  const bracket = new Set(format === 'knockout' ? field : []);
  const ranked = [...tournament.entrants.values()]
    .map((entrant) => {
      const tally = all.get(entrant.id) ?? NO_TALLY;
      const tiebreaks = TIEBREAKS[format].map((name) => (name === 'played' ? -tally[name] : tally[name]));
      return { entrant, tally, merit: [tally.points, ...tiebreaks, bracket.has(entrant.id) ? 1 : 0] };
    })
    .sort(
      (left, right) =>
        compareMerit(left.merit, right.merit) ||
        STATUS_ORDER[left.entrant.status] - STATUS_ORDER[right.entrant.status] ||
        left.entrant.added - right.entrant.added,
    );

  let rank = 1;
  return ranked.map(({ entrant: { id, name, status }, tally, merit }, index) => {
    if (compareMerit(ranked[index - 1]?.merit ?? merit, merit) !== 0) rank = index + 1;
    const tiebreaks: StandingsRow['tiebreaks'] = {};
    for (const tiebreak of TIEBREAKS[format]) tiebreaks[tiebreak] = tally[tiebreak];
    return { entrant: id, name, rank, points: tally.points, tiebreaks, status };
  });
}
