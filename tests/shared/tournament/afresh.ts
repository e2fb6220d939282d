// Standings worked out from the start, from whole records, for comparing with those that a ledger keeps up to date.
import type { StandingsRow, Tiebreak } from '../../../shared/protocol/tournaments.ts';
import { otherSeat, SEATS } from '../../../shared/seat.ts';
import { POINTS, TIEBREAKS } from '../../../shared/tournament/formats.ts';
import { winningSeat } from '../../../shared/tournament/results.ts';
import {
  hasEntered,
  type Entrant,
  type Header,
  type Pairing,
} from '../../../shared/tournament/tournament.ts';

interface Tournament {
  header: Header;
  entrants: ReadonlyMap<string, Entrant>;
  rounds: Pairing[][];
}

/** One entrant's side of a finished board, or a round that they missed. */
interface Score {
  kind: 'played' | 'forfeit' | 'bye' | 'absent';
  opponent: string | null;
  points: number;
  run?: Pairing['run'];
}

type Tally = Record<Tiebreak | 'points', number>;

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
function tallies(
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
    const tally: Tally = {
      points: pointsOf(own),
      buchholz: 0,
      sonnebornBerger: 0,
      wins: 0,
      played: 0,
      ms: 0,
    };
    for (const { kind, opponent, points, run } of own) {
      const against =
        isSwiss && kind !== 'played' ? standIn(tally.points, opponent) : (worth.get(opponent) ?? 0);
      tally.buchholz += against;
      tally.sonnebornBerger += against * points;
      if (kind === 'played') tally.played++;
      if (run?.solved) tally.ms += run.ms;
      if (kind === 'played' && points === POINTS[format].win) tally.wins++;
    }
    all.set(entrant, tally);
  });
  return all;
}

const ABSENT: Score = { kind: 'absent', opponent: null, points: 0 };
const NO_TALLY: Tally = { points: 0, buchholz: 0, sonnebornBerger: 0, wins: 0, played: 0, ms: 0 };

/** Those without a rank come last. */
const STATUS_ORDER: Record<Entrant['status'], number> = { active: 0, paused: 0, unclaimed: 1, removed: 2 };

function hasFinishedMatch({ result, matches }: Pairing): boolean {
  if (result?.kind === 'forfeit') return matches.length > 0;
  return result?.kind === 'played' || result?.kind === 'decided';
}

/** Those whom a result shows to have been there. */
function whoCame(rounds: Tournament['rounds']): Set<string | null> {
  const came = new Set<string | null>();
  for (const boards of rounds) {
    for (const board of boards) {
      const { entrants, result, isAway } = board;
      if (result?.kind === 'played' || result?.kind === 'decided') came.add(entrants[0]).add(entrants[1]);
      if (result?.kind === 'bye' && !isAway) came.add(entrants[0]);
      const winner = result?.kind === 'forfeit' ? winningSeat(board) : null;
      if (winner !== null) came.add(entrants[winner]);
    }
  }
  return came;
}

/** What of a tournament counts. All of it does until the end, which may take back a round, and byes. */
class Counted {
  /** Without a last round that was cut short before any of its matches had finished. */
  readonly rounds: Tournament['rounds'];
  readonly came: ReadonlySet<string | null>;

  constructor(private readonly tournament: Tournament) {
    const { header, rounds } = tournament;
    const isVoid = header.ended?.cutsRound && !(rounds.at(-1) ?? []).some(hasFinishedMatch);
    this.rounds = isVoid ? rounds.slice(0, -1) : rounds;
    this.came = whoCame(this.rounds);
  }

  /** The board's result as it counts. In the end, byes bring nothing to someone who never came. */
  resultOf({ round, entrants, result }: Pairing): Pairing['result'] {
    if (!result) return null;
    if (round > this.rounds.length) return { ...result, kind: 'aborted', points: [0, 0] };
    const isUnearned = result.kind === 'bye' && this.tournament.header.ended && !this.came.has(entrants[0]);
    return isUnearned ? { ...result, points: [0, 0] } : result;
  }
}

function scoresOf({ header, entrants }: Tournament, counted: Counted): Map<string, Score[]> {
  const scores = new Map<string, Score[]>();
  for (const id of entrants.keys()) scores.set(id, []);
  for (const boards of counted.rounds) {
    const absent = new Set(header.format === 'swiss' ? entrants.keys() : []);
    for (const board of boards) {
      const [pair, result] = [board.entrants, counted.resultOf(board)];
      if (result?.kind === 'aborted') continue;
      for (const seat of SEATS) {
        const entrant = pair[seat];
        if (entrant === null) continue;
        absent.delete(entrant);
        if (!result) continue;
        const kind = result.kind === 'decided' ? 'played' : result.kind;
        scores
          .get(entrant)
          ?.push({ kind, opponent: pair[otherSeat(seat)], points: result.points[seat], run: board.run });
      }
    }
    for (const entrant of absent) scores.get(entrant)?.push(ABSENT);
  }
  return scores;
}

function talliesOf(tournament: Tournament, counted = new Counted(tournament)): Map<string, Tally> {
  const { format, fideRules } = tournament.header;
  return tallies({ format, fideRules, rounds: counted.rounds.length }, scoresOf(tournament, counted));
}

function runsOf(scores: readonly Score[]): StandingsRow['race'] {
  const runs = scores.flatMap(({ run }) => run ?? []);
  const solved = runs.filter((run) => run.solved);
  return {
    finished: runs.filter(({ timedOut }) => !timedOut).length,
    solved: solved.length,
    tries: solved.reduce((sum, { tries }) => sum + tries, 0),
  };
}

function compareMerit(left: readonly number[], right: readonly number[]): number {
  for (let index = 0; index < left.length; index++) {
    const lead = (right[index] ?? 0) - (left[index] ?? 0);
    if (lead !== 0) return lead;
  }
  return 0;
}

/** Best first. In a knock-out each round survived is a point, so points rank by the round reached. */
export function standingsOf(tournament: Tournament, counted = new Counted(tournament)): StandingsRow[] {
  const { format } = tournament.header;
  const all = talliesOf(tournament, counted);
  const bracket = new Set(
    format === 'knockout' ? tournament.rounds[0]?.flatMap(({ entrants }) => entrants) : [],
  );
  const undecided = new Set(
    counted.rounds
      .slice(tournament.header.race?.closeDate ? 0 : -1)
      .flat()
      .flatMap(({ entrants, result }) => (!result || result.kind === 'aborted' ? entrants : [])),
  );
  const ranked = [...tournament.entrants.values()]
    .map((entrant) => {
      const tally = all.get(entrant.id) ?? NO_TALLY;
      const takesPart = counted.came.has(entrant.id) || undecided.has(entrant.id);
      const tiebreaks = TIEBREAKS[format].map((name) =>
        name === 'played' || name === 'ms' ? -tally[name] : tally[name],
      );
      const merit = [tally.points, Number(takesPart), ...tiebreaks, Number(bracket.has(entrant.id))];
      return { entrant, tally, merit };
    })
    .sort(
      (left, right) =>
        STATUS_ORDER[left.entrant.status] - STATUS_ORDER[right.entrant.status] ||
        compareMerit(left.merit, right.merit) ||
        left.entrant.added - right.entrant.added,
    );

  let rank = 1;
  return ranked.map(({ entrant, tally, merit }, index) => {
    if (compareMerit(ranked[index - 1]?.merit ?? merit, merit) !== 0) rank = index + 1;
    const tiebreaks: StandingsRow['tiebreaks'] = {};
    for (const tiebreak of TIEBREAKS[format]) tiebreaks[tiebreak] = tally[tiebreak];
    const { id, name, status } = entrant;
    return {
      entrant: id,
      name,
      rank: hasEntered(entrant) ? rank : null,
      points: tally.points,
      tiebreaks,
      status,
      race: format === 'race' ? runsOf(scoresOf(tournament, counted).get(id)) : undefined,
    };
  });
}
