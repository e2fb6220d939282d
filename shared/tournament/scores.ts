import type { StandingsRow, Tiebreak } from '../protocol/tournaments.ts';
import { otherSeat, SEATS, type Seat } from '../seat.ts';
import { POINTS, TIEBREAKS } from './formats.ts';
import { afterSitting, NO_OPENINGS, type Openings } from './pairing/openers.ts';
import { winningSeat } from './results.ts';
import { isSelfPaced, roundOf, type Header, type Outcome, type Pairing } from './tournament.ts';

/** What is remembered of every pairing, which is a third of its record. */
export interface Meeting extends Pick<
  Pairing,
  'round' | 'board' | 'revision' | 'entrants' | 'isAway' | 'run'
> {
  /** The last one. */
  readonly match: string | null;
  readonly result: Outcome | null;
}

export type Tally = Record<Tiebreak | 'points', number>;

/** What of a tournament counts. All of it does until the end, which may take back a round, and byes. */
export interface Counted {
  /** Without a last round that was cut short before any of its matches had finished. */
  readonly countedRounds: number;
  /** In the end, byes bring nothing to someone who never came. */
  losesByes(entrant: string): boolean;
}

/** One entrant's meetings in order, and the sums over those that count. */
class Sheet {
  readonly meetings: Meeting[] = [];
  openings = NO_OPENINGS;
  /** What `worthOf` last gave, while it holds. */
  worth: number | null = null;
  points = 0;
  byePoints = 0;
  wins = 0;
  played = 0;
  /** Race: all but `finished` are of the solved secrets. */
  readonly runs = { finished: 0, solved: 0, tries: 0, ms: 0 };
  /** The results that show them to have been there. A count, since the organiser can undo one. */
  came = 0;
  /** Their meetings that are unfinished or aborted, by round. */
  readonly undecided: number[] = [];
}

const VOID: Outcome = { kind: 'aborted', points: [0, 0] };
const UNEARNED_BYE: Outcome = { kind: 'bye', points: [0, 0] };

/** There are only a few outcomes, so meetings share them. */
const outcomes = new Map<string, Outcome>();

function sharedOutcome({ kind, points }: Outcome): Outcome {
  const name = `${kind} ${points[0]} ${points[1]}`;
  const outcome = outcomes.get(name) ?? { kind, points };
  outcomes.set(name, outcome);
  return outcome;
}

const wasPlayed = (result: Outcome | null): boolean =>
  result?.kind === 'played' || result?.kind === 'decided';

const hasFinishedMatch = ({ result, match }: Meeting): boolean =>
  wasPlayed(result) || (result?.kind === 'forfeit' && match !== null);

export const seatOf = ({ entrants }: Meeting, entrant: string): Seat => (entrants[0] === entrant ? 0 : 1);

export const opponentOf = (meeting: Meeting, entrant: string): string | null =>
  meeting.entrants[otherSeat(seatOf(meeting, entrant))];

/** A pairing's result as it counts. */
export function countedResult(
  counted: Counted,
  { round, entrants, result }: Pick<Meeting, 'round' | 'entrants' | 'result'>,
): Outcome | null {
  if (result && round > counted.countedRounds) return VOID;
  return result?.kind === 'bye' && counted.losesByes(entrants[0]) ? UNEARNED_BYE : result;
}

/** Points and tie-breaks. A pairing that changes is taken out of its entrants' sums, and put in again. */
export class Scores implements Counted {
  /** By round and board. A record that cannot be read leaves a hole. */
  readonly rounds: Meeting[][] = [];
  /** The entrants whose tallies may have changed since this was last emptied. */
  readonly changed = new Set<string>();
  private readonly sheets = new Map<string, Sheet>();
  /** By round. */
  private readonly finishedMatches: number[] = [];
  private voidRound: number | null = null;

  constructor(private header: Header) {
    this.checkVoidRound();
  }

  get countedRounds(): number {
    return roundOf(this.header) - Number(this.voidRound !== null);
  }

  losesByes(entrant: string): boolean {
    return this.header.ended !== null && this.sheetOf(entrant).came === 0;
  }

  meetingsOf(entrant: string): readonly Meeting[] {
    return this.sheetOf(entrant).meetings;
  }

  openingsOf(entrant: string): Openings {
    return this.sheetOf(entrant).openings;
  }

  pointsOf(entrant: string): number {
    const { points, byePoints } = this.sheetOf(entrant);
    return this.losesByes(entrant) ? points - byePoints : points;
  }

  /** Whether they came, or still may. */
  takesPart(entrant: string): boolean {
    const { came, undecided } = this.sheetOf(entrant);
    if (isSelfPaced(this.header)) return came > 0 || undecided.some((count) => count > 0);
    return came > 0 || (undecided[this.countedRounds] ?? 0) > 0;
  }

  runsOf(entrant: string): StandingsRow['race'] {
    const { finished, solved, tries } = this.sheetOf(entrant).runs;
    return { finished, solved, tries };
  }

  tallyOf(entrant: string): Tally {
    const { wins, played, runs, meetings } = this.sheetOf(entrant);
    const tally = {
      points: this.pointsOf(entrant),
      buchholz: 0,
      sonnebornBerger: 0,
      wins,
      played,
      ms: runs.ms,
    };
    if (!this.weighsOpponents) return tally;
    const { format, fideRules } = this.header;
    // In a Swiss, an unplayed round is a match against someone with the entrant's own points. Since 2026 those are
    // capped: for a forfeit at the real opponent's (article 16.4.1), and otherwise at a draw in every round (16.4.2).
    const standIn = (cap = this.countedRounds * POINTS.swiss.draw): number =>
      fideRules < 2026 ? tally.points : Math.min(tally.points, cap);
    let absences = this.countedRounds;
    for (const meeting of meetings) {
      const result = countedResult(this, meeting);
      if (meeting.round > this.countedRounds || result?.kind === 'aborted') continue;
      absences--;
      if (!result) continue;
      const opponent = opponentOf(meeting, entrant);
      const worth = opponent === null ? undefined : (this.sheetOf(opponent).worth ??= this.worthOf(opponent));
      const against = format === 'swiss' && !wasPlayed(result) ? standIn(worth) : (worth ?? 0);
      tally.buchholz += against;
      tally.sonnebornBerger += against * result.points[seatOf(meeting, entrant)];
    }
    if (format === 'swiss') tally.buchholz += absences * standIn();
    return tally;
  }

  setHeader(header: Header): void {
    const isNewStage = roundOf(header) !== roundOf(this.header) || header.status !== this.header.status;
    this.header = header;
    if (isNewStage) this.changeAll();
    this.checkVoidRound();
  }

  /** An entrant's new pairings must come in the order in which they were made. */
  put({ round, board, revision, entrants, isAway, matches, run, result: stored }: Pairing): Meeting {
    const result = stored && sharedOutcome(stored);
    const fields = {
      round,
      board,
      revision,
      entrants,
      isAway,
      match: matches.at(-1) ?? null,
      result,
      ...(run && { run }),
    };
    const meetings = (this.rounds[round - 1] ??= []);
    const known = meetings[board - 1];
    const hasTurned = known !== undefined && known.entrants[0] !== entrants[0];
    const touchesOpponents = this.weighsOpponents && known?.result !== result;
    if (known) this.count(known, -1);
    const meeting = (meetings[board - 1] = known ? Object.assign(known, fields) : fields);
    this.count(meeting, 1);

    for (const entrant of entrants) {
      if (entrant === null) continue;
      const sheet = this.sheetOf(entrant);
      const sit = (openings: Openings, each: Meeting): Openings =>
        each.entrants[1] === null ? openings : afterSitting(openings, seatOf(each, entrant));
      if (!known) sheet.meetings.push(meeting);
      if (!known) sheet.openings = sit(sheet.openings, meeting);
      if (hasTurned) sheet.openings = sheet.meetings.reduce(sit, NO_OPENINGS);
      sheet.worth = null;
      this.changed.add(entrant);
      if (touchesOpponents && this.changed.size < this.sheets.size)
        for (const each of sheet.meetings) this.changed.add(opponentOf(each, entrant) ?? entrant);
    }
    this.checkVoidRound();
    return meeting;
  }

  changeAll(): void {
    this.sheets.forEach((sheet, entrant) => {
      sheet.worth = null;
      this.changed.add(entrant);
    });
  }

  /** Only in formats that give an entrant a few dozen meetings at most. */
  private get weighsOpponents(): boolean {
    return TIEBREAKS[this.header.format].includes('sonnebornBerger');
  }

  private sheetOf(entrant: string): Sheet {
    const known = this.sheets.get(entrant);
    if (known) return known;
    const sheet = new Sheet();
    this.sheets.set(entrant, sheet);
    return sheet;
  }

  /** In a Swiss it is FIDE's adjusted score: to their opponents, the absences of someone who never came back are draws. */
  private worthOf(entrant: string): number {
    if (this.header.format !== 'swiss') return this.pointsOf(entrant);
    const { meetings } = this.sheetOf(entrant);
    let absences = this.countedRounds;
    for (let back = 1, meeting; (meeting = meetings[meetings.length - back]); back++) {
      const { round, result } = meeting;
      if (round > this.countedRounds || result?.kind === 'aborted') continue;
      const wasThere = result && (result.kind !== 'forfeit' || result.points[seatOf(meeting, entrant)] > 0);
      absences -= wasThere ? round : 1;
      if (wasThere) break;
    }
    return this.pointsOf(entrant) + absences * POINTS.swiss.draw;
  }

  private count(meeting: Meeting, sign: number): void {
    const { round } = meeting;
    if (hasFinishedMatch(meeting)) this.finishedMatches[round] = (this.finishedMatches[round] ?? 0) + sign;
    if (round !== this.voidRound) this.addToSums(meeting, sign);
  }

  private addToSums(meeting: Meeting, sign: number): void {
    const { round, entrants, result, isAway, run } = meeting;
    for (const seat of SEATS) {
      const entrant = entrants[seat];
      if (entrant === null) continue;
      const sheet = this.sheetOf(entrant);
      if (!result || result.kind === 'aborted') {
        sheet.undecided[round] = (sheet.undecided[round] ?? 0) + sign;
        continue;
      }
      const points = result.points[seat];
      sheet.points += sign * points;
      if (run && !run.timedOut) sheet.runs.finished += sign;
      if (run?.solved) {
        sheet.runs.solved += sign;
        sheet.runs.tries += sign * run.tries;
        sheet.runs.ms += sign * run.ms;
      }
      if (result.kind === 'bye') sheet.byePoints += sign * points;
      if (wasPlayed(result)) sheet.played += sign;
      if (wasPlayed(result) && points === POINTS[this.header.format].win) sheet.wins += sign;
      if (result.kind === 'bye' ? !isAway : wasPlayed(result) || winningSeat(meeting) === seat)
        sheet.came += sign;
    }
  }

  private checkVoidRound(): void {
    const last = roundOf(this.header);
    const voidRound = this.header.ended?.cutsRound && !this.finishedMatches[last] ? last : null;
    if (voidRound === this.voidRound) return;
    this.voidRound = voidRound;
    this.rounds[last - 1]?.forEach((meeting) => this.addToSums(meeting, voidRound === null ? 1 : -1));
    this.changeAll();
  }
}
