import type {
  Attention,
  PairingView,
  CrossTableCell,
  CrossTableRow,
  Entry,
  StandingsRow,
  TournamentSummary,
  TournamentView,
} from '../protocol/tournaments.ts';
import { otherSeat, SEATS } from '../seat.ts';
import { problemOf } from './attendance.ts';
import { isShutOut } from './entries.ts';
import { canCorrect, lapsesAt, nextRoundAt } from './progress.ts';
import { Counted, hasWinner, standingsOf } from './standings.ts';
import {
  activeEntrants,
  currentBoards,
  hasEntered,
  latestBoards,
  ownMatch,
  roundOf,
  unfinishedBoards,
  type Board,
  type Entrant,
  type Header,
  type Tournament,
  type When,
} from './tournament.ts';

const ROWS_IN_VIEW = 50;
const NEWCOMERS = 20;
const CELLS_IN_ROW = 50;

export interface Viewer {
  playerId: string;
  /** Given only for someone with the organiser's powers. */
  offline?: string[];
}

export function summaryOf(header: Header): TournamentSummary {
  const { id, name, format, game, preset, status, rounds, total, entered, listed, startDate } = header;
  // eslint-disable-next-line no-restricted-globals -- formatting a date reads no clock.
  const startsAt = startDate === null ? null : new Date(startDate).toISOString();
  return {
    id,
    name,
    format,
    game,
    preset,
    status,
    round: roundOf(header),
    rounds,
    total,
    entered,
    listed,
    startsAt,
  };
}

/** All that is shown of a tournament, worked out once for any number of viewers. It never gives a player's id. */
export class Overview {
  readonly standings: StandingsRow[];
  readonly byPlayer = new Map<string, Entrant>();
  readonly latest: Map<string, Board>;
  readonly counted: Counted;
  private readonly rows: Map<string | null, StandingsRow>;
  private readonly unfinished: Board[];
  private readonly common: Omit<
    TournamentView,
    'you' | 'entry' | 'organiser' | 'nextInMs' | 'endsInMs' | 'lapsesInMs' | 'canCorrect'
  >;

  constructor(readonly tournament: Tournament) {
    const { header, rounds } = tournament;
    const entrants = [...tournament.entrants.values()];
    for (const entrant of entrants) if (entrant.player) this.byPlayer.set(entrant.player.id, entrant);
    this.counted = new Counted(tournament);
    this.standings = standingsOf(tournament, this.counted);
    this.rows = new Map(this.standings.map((row) => [row.entrant, row]));
    this.latest = latestBoards(tournament);
    this.unfinished = unfinishedBoards(tournament);

    const entered = entrants.filter(hasEntered);
    const newcomers =
      header.status === 'open' ? entered.sort((a, b) => (b.entered ?? 0) - (a.entered ?? 0)) : [];
    const { options, clock, rated, admits, hasRoster, chosenRounds, minutes, pauseMs, showUpMs } = header;
    this.common = {
      ...summaryOf(header),
      ...{ options, clock, rated, admits, hasRoster, chosenRounds, minutes, pauseMs, showUpMs },
      fideRules: header.fideRules,
      // No record is ever removed, so the sum only rises, and is the same on every server.
      version: [entrants, ...rounds].reduce(
        (sum, records: readonly { revision: number }[]) =>
          records.reduce((part, { revision }) => part + revision, sum),
        header.revision,
      ),
      standings: this.standings.slice(0, ROWS_IN_VIEW),
      hasWinner: hasWinner(tournament, this.counted, this.standings[0]),
      newcomers: newcomers.slice(0, NEWCOMERS).map(({ name }) => name),
      active: activeEntrants(tournament).length,
      boards: currentBoards(tournament).length,
      playing: this.unfinished.length,
    };
  }

  get version(): number {
    return this.common.version;
  }

  view(when: When, viewer?: Viewer): TournamentView {
    const { header } = this.tournament;
    const own = viewer && this.byPlayer.get(viewer.playerId);
    const leftMs = (at: number | null): number | null => (at === null ? null : Math.max(0, at - when.now));
    const view: TournamentView = {
      ...this.common,
      you: (own && this.rows.get(own.id)) ?? null,
      entry: own ? this.entryOf(own) : null,
      organiser: viewer?.offline !== undefined,
      nextInMs: leftMs(nextRoundAt(header, when)),
      endsInMs: header.status === 'running' ? leftMs(header.bellAt) : null,
      lapsesInMs: leftMs(lapsesAt(this.tournament, when)),
      canCorrect: canCorrect(header, when.now),
    };
    if (viewer?.playerId === header.organiser) view.code = header.code;
    if (viewer?.offline) {
      view.offline = viewer.offline;
      view.attention = this.attention(new Set(viewer.offline));
      view.unfinished = this.unfinished.slice(0, ROWS_IN_VIEW).map((board) => this.boardView(board));
    }
    return view;
  }

  nameOf(entrant: string): string {
    return this.rows.get(entrant)?.name ?? '';
  }

  boardView(stored: Board): PairingView {
    const { board, entrants, matches, bracket, waiting } = stored;
    const result = this.counted.resultOf(stored);
    const view: PairingView = {
      board,
      entrants,
      names: [this.nameOf(entrants[0]), entrants[1] && this.nameOf(entrants[1])],
      match: matches.at(-1) ?? null,
      points: null,
      kind: null,
      ...(bracket && { matches, ...bracket }),
      ...(waiting && { waiting: true }),
    };
    if (!result) return view;
    return result.kind === 'aborted'
      ? { ...view, aborted: true }
      : { ...view, points: result.points, kind: result.kind };
  }

  crossTable(rows: readonly StandingsRow[]): CrossTableRow[] {
    const cells = new Map<string | null, CrossTableCell[]>(rows.map(({ entrant }) => [entrant, []]));
    for (const stored of this.tournament.rounds.flat()) {
      for (const seat of SEATS) {
        const own = cells.get(stored.entrants[seat]);
        if (!own) continue;
        const { board, match, points, kind } = this.boardView(stored);
        const other = this.rows.get(stored.entrants[otherSeat(seat)]);
        const opponent = other ? { entrant: other.entrant, name: other.name, rank: other.rank } : null;
        const opens = seat === 0 && opponent !== null;
        own.push({
          round: stored.round,
          board,
          opponent,
          opens,
          match,
          points: points?.[seat] ?? null,
          kind,
        });
      }
    }
    return rows.map((row) => ({ ...row, results: cells.get(row.entrant)?.slice(-CELLS_IN_ROW) ?? [] }));
  }

  private attention(offline: ReadonlySet<string>): Attention[] {
    const { header, entrants } = this.tournament;
    const all = [...entrants.values()].flatMap((entrant): Attention[] => {
      const { id, name, status } = entrant;
      const problem = problemOf(this.tournament, entrant, this.latest.get(id), offline.has(id));
      const isDone = status === 'removed' || (header.status !== 'over' && this.isOut(id));
      return problem && !isDone ? [{ entrant: id, name, problem }] : [];
    });
    // A running clock comes first.
    const urgency = ({ problem }: Attention): number => ['offline', 'freed', 'forfeited'].indexOf(problem);
    return all.sort((left, right) => urgency(left) - urgency(right)).slice(0, ROWS_IN_VIEW);
  }

  private isOut(id: string): boolean {
    const { header } = this.tournament;
    if (header.format !== 'knockout' || roundOf(header) === 0) return isShutOut(header, id);
    const board = this.latest.get(id);
    return !board || board.result?.points[board.entrants.indexOf(id)] === 0;
  }

  private entryOf(entrant: Entrant): Entry {
    const { id, pausedBy } = entrant;
    const board = this.latest.get(id);
    return {
      match: ownMatch(board, entrant),
      board: board ? this.boardView(board) : null,
      pausedBy,
      out: this.isOut(id),
    };
  }
}
