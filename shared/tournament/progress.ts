import { accept, refuse, type Decision } from '../protocol/errors.ts';
import type { DecideRequest } from '../protocol/tournaments.ts';
import { SEATS, type Seat } from '../seat.ts';
import { DAY_MS } from '../time.ts';
import { isFreed, type Mend } from './attendance.ts';
import type { Edit } from './edit.ts';
import { DONE, OVER } from './entries.ts';
import { hasClosedField, roundsFor } from './formats.ts';
import type { Ledger } from './ledger.ts';
import { awaitsRacers } from './race.ts';
import { winningSeat, withResult } from './results.ts';
import {
  hasClosed,
  isSelfPaced,
  matchInPlay,
  roundOf,
  type Entrant,
  type Header,
  type Pairing,
  type When,
} from './tournament.ts';

const IDLE_LIMIT_MS = 60 * DAY_MS;
const CORRECTION_MS = DAY_MS;
/** A timed start is by the wall clock and timers are not, so an outage would make a longer wait late. */
const START_POLL_MS = 5000;
/** So is the close of a self-paced race, which may be waited for on many days. */
const CLOSE_POLL_MS = 60_000;

const TOO_FEW = refuse('too_early', 'A round needs two active entrants.', { reason: 'too_few' });
const NO_RACER = refuse('too_early', 'A race needs an active entrant.', { reason: 'too_few' });

/** What a tournament needs next. `watch` is while matches are in play or pairings wait for someone, and `rest` is for good. */
export type Step =
  | { kind: 'pair_round' | 'pair_arena' | 'seat' | 'watch' | 'end_round' | 'finish' | 'abort' | 'rest' }
  | { kind: 'wait'; until: number }
  | { kind: 'mend'; mends: Mend[] };

function hasEnoughEntrants(ledger: Ledger): boolean {
  const { status, format } = ledger.header;
  return (
    (status === 'running' && hasClosedField(format)) || ledger.counts.active >= (format === 'race' ? 1 : 2)
  );
}

/** When the next round is due by itself, in match time. */
export function nextRoundAt(
  { status, startDate, roundEndedAt, pauseMs }: Header,
  { now, date }: When,
): number | null {
  if (status === 'open') return startDate === null ? null : now + startDate - date;
  return status === 'over' || roundEndedAt === null || pauseMs === null ? null : roundEndedAt + pauseMs;
}

/** When a tournament that nothing else will move on is ended, in match time. */
export function lapsesAt(ledger: Ledger, when: When): number | null {
  const { header } = ledger;
  const dueAt = nextRoundAt(header, when);
  const isBetweenRounds =
    header.status === 'open' || (header.status === 'running' && header.roundEndedAt !== null);
  if (!isBetweenRounds || (dueAt !== null && (dueAt > when.now || hasEnoughEntrants(ledger)))) return null;
  return Math.max(header.changedAt, dueAt ?? -Infinity) + IDLE_LIMIT_MS;
}

function stepBetweenRounds(ledger: Ledger, when: When): Step {
  const { header } = ledger;
  const dueAt = nextRoundAt(header, when);
  if (dueAt !== null && dueAt > when.now)
    return {
      kind: 'wait',
      until: header.status === 'open' ? Math.min(dueAt, when.now + START_POLL_MS) : dueAt,
    };
  const idleAt = lapsesAt(ledger, when);
  if (idleAt === null) return { kind: 'pair_round' };
  return idleAt <= when.now ? { kind: 'finish' } : { kind: 'wait', until: idleAt };
}

function selfPacedStep({ header, mends }: Ledger, { now, date }: When): Step {
  if (hasClosed(header, date)) return { kind: 'finish' };
  if (mends.size > 0) return { kind: 'mend', mends: [...mends.values()] };
  return { kind: 'wait', until: now + Math.min(CLOSE_POLL_MS, (header.race?.closeDate ?? date) - date) };
}

export function nextStep(ledger: Ledger, when: When): Step {
  const { status, isAborting, bellAt, roundEndedAt, rounds, format } = ledger.header;
  if (status === 'over') return { kind: isAborting ? 'abort' : 'rest' };
  if (status === 'open' || roundEndedAt !== null) return stepBetweenRounds(ledger, when);
  if (isSelfPaced(ledger.header)) return selfPacedStep(ledger, when);
  if (ledger.unseated.size > 0 || awaitsRacers(ledger, when.now)) return { kind: 'seat' };
  if (ledger.mends.size > 0) return { kind: 'mend', mends: [...ledger.mends.values()] };
  if (format === 'arena' && bellAt !== null && when.now < bellAt) return { kind: 'pair_arena' };
  if (ledger.unfinished.size > 0) return { kind: 'watch' };
  const isBracketEmpty =
    format !== 'race' &&
    [...ledger.latest.values()].every((pairing) => pairing.bracket && winningSeat(pairing) === null);
  return { kind: roundOf(ledger.header) === rounds || isBracketEmpty ? 'finish' : 'end_round' };
}

/** Whether the organiser's wish for this round is still to be carried out. */
export function isRoundWanted(ledger: Ledger, round: number, when: When): Decision<boolean> {
  const { header } = ledger;
  if (round <= roundOf(header)) return accept(false);
  if (header.status === 'over' || (header.status === 'running' && nextStep(ledger, when).kind === 'finish'))
    return OVER;
  if (header.rounds !== null && round > header.rounds)
    return refuse('bad_request', `The last round is round ${header.rounds}.`);
  if (isSelfPaced(header))
    return refuse('bad_request', 'In a self-paced race each entrant begins their own rounds.');
  if (round > roundOf(header) + 1 || ledger.unfinished.size > 0 || awaitsRacers(ledger, when.now))
    return refuse('too_early', `Round ${round - 1} has not ended.`, { reason: 'round_runs' });
  return hasEnoughEntrants(ledger) ? accept(true) : header.race ? NO_RACER : TOO_FEW;
}

/** Fixes what follows from who is there, and gives them, top seed first. `ratings` are by entrant, and seed a knock-out. */
export function start(edit: Edit, ratings: ReadonlyMap<string, number>): string[] {
  const { format, chosenRounds, minutes } = edit.header;
  // Without a roster, a freed place is someone who came and is changing devices.
  const isComing = (entrant: Entrant): boolean =>
    entrant.status === 'active' ||
    (hasClosedField(format) && entrant.status === 'paused' && isFreed(entrant));
  const field = [...edit.base.entrants.values()]
    .filter(isComing)
    .sort(
      (left, right) =>
        (ratings.get(right.id) ?? 0) - (ratings.get(left.id) ?? 0) ||
        (left.entered ?? 0) - (right.entered ?? 0),
    )
    .map(({ id }) => id);
  edit.setHeader({
    status: 'running',
    rounds: chosenRounds ?? roundsFor(format, field.length),
    field: format === 'round_robin' ? field : [],
    bellAt: minutes === null ? null : edit.when.now + minutes * 60_000,
  });
  return field;
}

/** The matches in play are aborted afterwards, each in its own commit. A race's run out of time instead. */
export function finish(edit: Edit): Decision<null> {
  const { now, date } = edit.when;
  const cutsRound = edit.base.unfinished.size > 0;
  if (edit.header.status !== 'over')
    edit.setHeader({ status: 'over', ended: { at: now, date, cutsRound }, isAborting: cutsRound });
  return DONE;
}

export function canCorrect({ race, boardCounts, ended }: Header, now: number): boolean {
  return !race && boardCounts.length > 0 && (!ended || now < ended.at + CORRECTION_MS);
}

/** A match to end with this winner. Its commit then stores the pairing's result. */
export interface Ruling {
  match: string;
  winner: Seat | null;
}

/** Sets a pairing's result, unless its match is in play. */
export function decide(edit: Edit, pairing: Pairing | null, request: DecideRequest): Decision<Ruling | null> {
  if (!pairing || pairing.board > (edit.header.boardCounts[pairing.round - 1] ?? 0))
    return refuse('not_found', 'There is no such board.');
  if (edit.header.race) return refuse('bad_request', 'A race has no results to set.');
  if (pairing.entrants[1] === null) return refuse('bad_request', 'A bye has no result to set.');
  if (request.winner === null && pairing.bracket) return refuse('bad_request', 'A knock-out needs a winner.');
  const winner =
    request.winner === null ? null : SEATS.find((seat) => pairing.entrants[seat] === request.winner);
  if (winner === undefined) return refuse('bad_request', 'winner must be one of the entrants on that board.');

  if (pairing.result?.kind === 'decided' && winningSeat(pairing) === winner) return DONE;
  if (pairing.round !== roundOf(edit.header) || !canCorrect(edit.header, edit.when.now))
    return refuse('match_over', 'That result can no longer be changed.', { reason: 'final' });
  const match = matchInPlay(pairing);
  if (match !== null) return accept({ match, winner });
  edit.setPairings([withResult(pairing, 'decided', winner, pairing.result?.at ?? edit.when.now)]);
  return DONE;
}
