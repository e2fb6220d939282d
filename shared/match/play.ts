import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { perSeat, withSeat, type Seat } from '../seat.ts';
import { chargeClocks } from './clocks.ts';
import { drawAfterMove } from './draws.ts';
import { judge, MATCH_OVER } from './ending.ts';
import { isInOpening, isSlow, isToAct, revised, type LogEntry, type Match, type Moment } from './match.ts';
import { scheduleTick } from './ticks.ts';

/** A real-time seat sends thousands of actions, and retries only its latest. */
const REAL_TIME_ACTION_IDS = 16;

/** Without a cap, placing and undoing would make a match grow for ever. */
const UNDOS_PER_SEAT = 100;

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
  return withSeat(match.actionIds, seat, match.game.realTime ? ids.slice(-REAL_TIME_ACTION_IDS) : ids);
}

function incrementMs(match: Match, state: unknown, seat: Seat): number {
  if (!match.settings.clock || isInOpening(match)) return 0;
  const { rules } = match.game;
  return (
    match.settings.clock.incrementMs * (rules.movesMade(state, seat) - rules.movesMade(match.state, seat))
  );
}

/** In slow play each action has the full time, so only a seat that is still at the same action has less. */
function clocksAfter(match: Match, state: unknown, mover: Seat, charged: Match['clockMs']): Match['clockMs'] {
  if (!isSlow(match)) return perSeat((seat) => Math.max(0, charged[seat] + incrementMs(match, state, seat)));
  const fullMs = match.settings.clock?.initialMs ?? 0;
  return perSeat((seat) =>
    seat !== mover && isToAct(match, seat) && match.game.rules.toAct(state, seat) ? charged[seat] : fullMs,
  );
}

function countUndo({ undos }: Match, seat: Seat, isUndo: boolean): Match['undos'] {
  if (isUndo) return { last: seat, made: withSeat(undos.made, seat, undos.made[seat] + 1) };
  return undos.last === null ? undos : { last: null, made: undos.made };
}

/** In format 1 an undo was an action like any other, and the entries that it stored still play that way. */
export function playMove(match: Match, move: Move, moment: Moment, isFormat1 = false): Decision<Played> {
  const { seat, action, actionId } = move;
  const { rules, realTime } = match.game;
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

  const isUndo = !isFormat1 && rules.movesMade(state, seat) < rules.movesMade(match.state, seat);
  if (isUndo && match.undos.made[seat] >= UNDOS_PER_SEAT) {
    return refuse('illegal_move', `A player may undo ${UNDOS_PER_SEAT} times in a match.`, {
      reason: 'undo_limit',
    });
  }
  const charged = chargeClocks(match, moment.now);
  // The opponent gets back the time that they spent on a move which is no longer there.
  const { clockMs, spentMs } = isUndo && !isToAct(match, seat) ? match : charged;
  const { changedAt } = charged;
  const entry: LogEntry = { seat, action, actionId, atMs: changedAt - match.startedAt };
  if (realTime) entry.tick = realTime.ticksRun(match.state);
  const moved = revised(match, {
    state,
    actionIds,
    spentMs,
    changedAt,
    clockMs: clocksAfter(match, state, seat, clockMs),
    draw: drawAfterMove(match, seat),
    undos: countUndo(match, seat, isUndo),
    absent: match.absent[seat] ? withSeat(match.absent, seat, false) : match.absent,
    acted: match.acted[seat] ? match.acted : withSeat(match.acted, seat, true),
    logLength: match.logLength + 1,
    version: match.version + (realTime?.isQuiet(action) ? 0 : 1),
  });
  return accept({ match: judge(scheduleTick(moved, moment), moment.now), entry });
}

function replay(match: Match, entry: LogEntry, isFormat1: boolean): Match {
  const { rules, schemas } = match.game;
  const move = { ...entry, action: schemas.action.parse(entry.action), turn: rules.turn(match.state) };
  const played = playMove(match, move, { now: (match.startedAt ?? 0) + entry.atMs, server: '' }, isFormat1);
  if (!played.ok || !played.value.entry) throw new Error('A logged action does not fit its match.');
  return played.value.match;
}

/** Plays a stored entry again, at its own time. No tick has run, begun or stopped since the snapshot. */
export const replayEntry = (match: Match, entry: LogEntry): Match => replay(match, entry, false);
export const replayFormat1Entry = (match: Match, entry: LogEntry): Match => replay(match, entry, true);
