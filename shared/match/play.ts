import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { perSeat, withSeat, type Seat } from '../seat.ts';
import { chargeClocks } from './clocks.ts';
import { judge, MATCH_OVER } from './ending.ts';
import { gameOf, isInOpening, revised, type LogEntry, type Match, type Moment } from './match.ts';
import { scheduleTick } from './ticks.ts';

/** A real-time seat sends thousands of actions, and retries only its latest. */
const REAL_TIME_ACTION_IDS = 16;

export interface Move {
  seat: Seat;
  actionId: string;
  turn: number;
  /** Already checked against the game's schema. */
  action: unknown;
}

export interface Played {
  match: Match;
  /** What the log gains, if anything. */
  entry?: LogEntry;
}

function remember(match: Match, { seat, actionId }: Move): Match['actionIds'] {
  const ids = match.actionIds[seat].concat(actionId);
  return withSeat(match.actionIds, seat, gameOf(match).realTime ? ids.slice(-REAL_TIME_ACTION_IDS) : ids);
}

function incrementMs(match: Match, state: unknown, seat: Seat): number {
  if (!match.settings.clock || isInOpening(match)) return 0;
  const { rules } = gameOf(match);
  return (
    match.settings.clock.incrementMs * (rules.movesMade(state, seat) - rules.movesMade(match.state, seat))
  );
}

export function playMove(match: Match, move: Move, moment: Moment): Decision<Played> {
  const { seat, action, actionId } = move;
  const { rules, realTime } = gameOf(match);
  if (match.actionIds[seat].includes(actionId)) return accept({ match });
  if (match.status === 'over') return MATCH_OVER;
  if (match.startedAt === null)
    return refuse('wrong_turn', 'The match is still waiting for its second player.');
  const turn = rules.turn(match.state);
  if (move.turn !== turn)
    return refuse('wrong_turn', `That action answers turn ${move.turn}, but it is turn ${turn}.`);

  const decision = rules.act(match.state, seat, action);
  if (!decision.ok) return decision;
  const state = decision.value;
  const actionIds = remember(match, move);
  if (state === match.state) return accept({ match: revised(match, { actionIds }) });

  const { clockMs, spentMs, changedAt } = chargeClocks(match, moment.now);
  const entry: LogEntry = { seat, action, actionId, atMs: changedAt - match.startedAt };
  if (realTime) entry.tick = realTime.ticksRun(match.state);
  const moved = revised(match, {
    state,
    actionIds,
    spentMs,
    changedAt,
    clockMs: perSeat((each) => Math.max(0, clockMs[each] + incrementMs(match, state, each))),
    acted: match.acted[seat] ? match.acted : withSeat(match.acted, seat, true),
    logLength: match.logLength + 1,
    version: match.version + (realTime?.isQuiet(action) ? 0 : 1),
  });
  return accept({ match: judge(scheduleTick(moved, moment), moment.now), entry });
}

/** Plays a stored entry again, at its own time. No tick has run, begun or stopped since the snapshot. */
export function replayEntry(match: Match, entry: LogEntry): Match {
  const { rules, schemas } = gameOf(match);
  const move = { ...entry, action: schemas.action.parse(entry.action), turn: rules.turn(match.state) };
  const played = playMove(match, move, { now: (match.startedAt ?? 0) + entry.atMs, server: '' });
  if (!played.ok || !played.value.entry) throw new Error('A logged action does not fit its match.');
  return played.value.match;
}
