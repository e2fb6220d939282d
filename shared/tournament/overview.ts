import type {
  CrossTableCell,
  CrossTableRow,
  Entry,
  PairingView,
  StandingsRow,
  TournamentSummary,
  TournamentView,
} from '../protocol/tournaments.ts';
import type { Ledger } from './ledger.ts';
import { canCorrect, lapsesAt, nextRoundAt } from './progress.ts';
import { countedResult, opponentOf, seatOf } from './scores.ts';
import {
  disclosedSecrets,
  firstOf,
  isSelfPaced,
  ownMatch,
  roundOf,
  type Entrant,
  type Header,
  type Pairing,
  type When,
} from './tournament.ts';

const ROWS_IN_VIEW = 50;
const NEWCOMERS = 20;
const CELLS_IN_ROW = 50;

export interface Viewer {
  playerId: string;
  /** The organiser's. */
  hasPowers: boolean;
}

// eslint-disable-next-line no-restricted-globals -- formatting a date reads no clock.
const isoOf = (date: number): string => new Date(date).toISOString();

export function summaryOf(header: Header): TournamentSummary {
  const { id, name, format, game, preset, status, rounds, total, entered, listed, startDate } = header;
  const startsAt = startDate === null ? null : isoOf(startDate);
  const closeDate = header.race?.closeDate ?? null;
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
    ...(closeDate !== null && { closesAt: isoOf(closeDate) }),
    ...(header.group !== undefined && { group: header.group }),
    ...(header.timeZone !== undefined && { repeat: 'weekly', timeZone: header.timeZone }),
  };
}

type CommonView = Omit<
  TournamentView,
  'you' | 'entry' | 'organiser' | 'nextInMs' | 'endsInMs' | 'lapsesInMs' | 'canCorrect'
>;

/** Worked out once for any number of viewers. */
const commonViews = new WeakMap<Ledger, CommonView>();

/** Whether those of rank 1 have won: it is over, they scored, and a knock-out's final was won by someone who came. */
function hasWinner({ header, scores }: Ledger, leader: StandingsRow | undefined): boolean {
  if (header.status !== 'over' || leader?.rank !== 1 || leader.points === 0) return false;
  if (header.format !== 'knockout') return true;
  const final = scores.rounds[(header.rounds ?? 0) - 1]?.[0];
  return final !== undefined && countedResult(scores, final)?.points.some((points) => points > 0) === true;
}

function raceView({ header, leaders }: Ledger): Partial<CommonView> {
  if (!header.race) return {};
  const view = { hasOwnSecrets: header.race.areOwn, secrets: disclosedSecrets(header) };
  if (isSelfPaced(header))
    return { ...view, boards: header.boardCounts.reduce((sum, count) => sum + count, 0) };
  return roundOf(header) === 0 ? view : { ...view, progress: leaders.first(ROWS_IN_VIEW) };
}

/** In match time. */
function endsAt({ status, race, roundEndedAt, bellAt }: Header, { now, date }: When): number | null {
  if (status !== 'running' || (race && roundEndedAt !== null)) return null;
  return race && race.closeDate !== null ? now + race.closeDate - date : bellAt;
}

function commonViewOf(ledger: Ledger): CommonView {
  const { header, version } = ledger;
  const known = commonViews.get(ledger);
  if (known?.version === version) return known;
  const { options, clock, rated, admits, hasRoster, chosenRounds, minutes, pauseMs, showUpMs } = header;
  const standings = ledger.standings.page(0, ROWS_IN_VIEW);
  const view = {
    ...summaryOf(header),
    ...{ options, clock, rated, admits, hasRoster, chosenRounds, minutes, pauseMs, showUpMs },
    fideRules: header.fideRules,
    version,
    standings,
    hasWinner: hasWinner(ledger, standings[0]),
    newcomers: ledger.newcomers.items.slice(0, NEWCOMERS).map(({ name }) => name),
    active: ledger.counts.active,
    boards: header.boardCounts.at(-1) ?? 0,
    playing: ledger.unfinished.size,
    ...raceView(ledger),
  };
  commonViews.set(ledger, view);
  return view;
}

function entryOf(ledger: Ledger, entrant: Entrant): Entry {
  const { id, pausedBy } = entrant;
  const pairing = ledger.latest.get(id);
  const board = pairing ? pairingView(ledger, pairing) : null;
  return { match: ownMatch(pairing, entrant), board, pausedBy, out: ledger.isOut(id) };
}

/** Like all that is shown of a tournament, it never gives a player's id. */
export function viewOf(ledger: Ledger, when: When, viewer?: Viewer): TournamentView {
  const { header } = ledger;
  const own = viewer && ledger.byPlayer.get(viewer.playerId);
  const leftMs = (at: number | null): number | null => (at === null ? null : Math.max(0, at - when.now));
  const view: TournamentView = {
    ...commonViewOf(ledger),
    you: own ? ledger.standings.rowOf(own.id) : null,
    entry: own ? entryOf(ledger, own) : null,
    organiser: viewer?.hasPowers === true,
    nextInMs: leftMs(nextRoundAt(header, when)),
    endsInMs: leftMs(endsAt(header, when)),
    lapsesInMs: leftMs(lapsesAt(ledger, when)),
    canCorrect: canCorrect(header, when.now),
  };
  if (viewer?.playerId === header.organiser && header.group === undefined) view.code = header.code;
  if (viewer?.hasPowers) {
    view.offline = ledger.offline.items.map(({ id }) => id);
    view.attention = ledger.attention.items
      .slice(0, ROWS_IN_VIEW)
      .map(({ entrant: { id, name }, problem }) => ({ entrant: id, name, problem }));
    view.unfinished = firstOf(ledger.unfinished.values(), ROWS_IN_VIEW).map((each) =>
      pairingView(ledger, each),
    );
  }
  return view;
}

export function pairingView(ledger: Ledger, pairing: Pairing): PairingView {
  const { board, entrants, matches, bracket, waiting, run } = pairing;
  const result = countedResult(ledger.scores, pairing);
  const view: PairingView = {
    board,
    entrants,
    names: [ledger.nameOf(entrants[0]), entrants[1] && ledger.nameOf(entrants[1])],
    match: matches.at(-1) ?? null,
    points: null,
    kind: null,
    ...(bracket && { matches, ...bracket }),
    ...(waiting && { waiting: true }),
  };
  if (!result) return view;
  return result.kind === 'aborted'
    ? { ...view, aborted: true }
    : { ...view, points: result.points, kind: result.kind, ...(run && { run }) };
}

export function crossTableRow({ scores, standings }: Ledger, row: StandingsRow): CrossTableRow {
  const meetings = scores.meetingsOf(row.entrant).slice(-CELLS_IN_ROW);
  const results = meetings.map((meeting): CrossTableCell => {
    const { round, board, match, run } = meeting;
    const [seat, result] = [seatOf(meeting, row.entrant), countedResult(scores, meeting)];
    const other = standings.rowOf(opponentOf(meeting, row.entrant) ?? '');
    const opponent = other && { entrant: other.entrant, name: other.name, rank: other.rank };
    const cell = { round, board, opponent, opens: seat === 0 && opponent !== null, match };
    return !result || result.kind === 'aborted'
      ? { ...cell, points: null, kind: null }
      : { ...cell, points: result.points[seat], kind: result.kind, ...(run && { run }) };
  });
  return { ...row, results };
}
