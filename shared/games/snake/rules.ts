import { accept, refuse, type Decision } from '../../protocol/errors.ts';
import type { Seat } from '../../seat.ts';
import type { RealTime, Rules, Setup, Solo } from '../game.ts';
import type { Outcome } from '../outcome.ts';
import { CELLS, CENTRE, mirror, type Heading } from './field.ts';
import { serveFood } from './food.ts';
import { COUNTDOWN_MS, DUEL_LIMIT_MS, MOST_PAUSES_FOR_RECORD } from './limits.ts';
import { withTurn } from './movement.ts';
import { settleObstacles, tickMsOf } from './stages.ts';
import {
  isSolo,
  type Body,
  type Snake,
  type SnakeAction,
  type SnakeOptions,
  type SnakeState,
  type Steer,
} from './state.ts';
import { runTick } from './tick.ts';
import { viewOf, type SnakeView } from './view.ts';

function newSnake(body: Body, heading: Heading): Snake {
  return { body, heading, waiting: [], score: 0, ready: false, crash: null };
}

/** On rows that no layout uses, so that each snake has a long run before it must turn. */
const FIRST = newSnake(
  [
    [2, 2],
    [1, 2],
    [0, 2],
  ],
  'right',
);
const SECOND = newSnake([mirror([2, 2]), mirror([1, 2]), mirror([0, 2])], 'left');

export function start({
  options,
  solo,
  seed,
}: Pick<Setup<SnakeOptions>, 'options' | 'solo' | 'seed'>): SnakeState {
  const empty: SnakeState = {
    seed,
    options,
    phase: 'ready',
    tick: 0,
    playedMs: 0,
    pauses: 0,
    snakes: solo ? [FIRST] : [FIRST, SECOND],
    food: solo ? null : { at: CENTRE, kind: 'normal' },
    obstacles: [],
  };
  return serveFood(settleObstacles(empty));
}

function isMoving({ phase }: SnakeState): boolean {
  return phase === 'countdown' || phase === 'running';
}

function getReady(state: SnakeState, seat: Seat): Decision<SnakeState> {
  if (state.phase === 'ready') {
    if (state.snakes[seat]?.ready)
      return refuse('wrong_turn', 'You are ready already.', { reason: 'already_ready' });
    const snakes = state.snakes.map((snake, index) => (index === seat ? { ...snake, ready: true } : snake));
    return accept({ ...state, snakes, phase: snakes.every((snake) => snake.ready) ? 'countdown' : 'ready' });
  }
  if (isSolo(state) && !isMoving(state)) return accept({ ...state, phase: 'countdown' });
  return refuse('illegal_move', 'The game has started already.', { reason: 'started' });
}

/** The very same state if the turn is ignored. */
export function steer(state: SnakeState, seat: Seat, turn: Steer): SnakeState {
  const own = state.snakes[seat];
  if (!own) return state;
  const waiting = withTurn(own.heading, own.waiting, turn, state.tick);
  if (waiting === own.waiting) return state;
  const steered = { ...own, waiting };
  return { ...state, snakes: state.snakes.map((snake, index) => (index === seat ? steered : snake)) };
}

function pause(state: SnakeState): SnakeState {
  return { ...state, phase: 'paused', pauses: state.pauses + 1 };
}

function act(state: SnakeState, seat: Seat, action: SnakeAction): Decision<SnakeState> {
  if (action.type === 'ready') return getReady(state, seat);
  if (action.type === 'pause' && !isSolo(state)) {
    return refuse('illegal_move', 'A duel cannot be paused.', { reason: 'duel' });
  }
  if (!isMoving(state)) return refuse('illegal_move', 'The game is not running.', { reason: 'not_running' });
  return accept(action.type === 'pause' ? pause(state) : steer(state, seat, action));
}

function toAct(state: SnakeState, seat: Seat): boolean {
  const snake = state.snakes[seat];
  if (!snake) return false;
  return state.phase === 'ready' ? !snake.ready : isMoving(state) || isSolo(state);
}

function outcome({ snakes: [first, second], obstacles, playedMs }: SnakeState): Outcome | null {
  if (!first) return null;
  if (!second) {
    if (first.crash) return { winner: null, reason: 'crash' };
    return first.body.length + obstacles.length === CELLS ? { winner: null, reason: 'full_board' } : null;
  }
  if (first.crash) return { winner: second.crash ? null : 1, reason: 'crash' };
  if (second.crash) return { winner: 0, reason: 'crash' };
  if (playedMs < DUEL_LIMIT_MS) return null;
  if (first.score === second.score) return { winner: null, reason: 'time_limit' };
  return { winner: first.score > second.score ? 0 : 1, reason: 'time_limit' };
}

export const rules: Rules<SnakeOptions, SnakeState, SnakeAction, SnakeView> = {
  start,
  act,
  turn: () => 0,
  toAct,
  movesMade: () => 0,
  outcome,
  view: viewOf,
};

export const realTime: RealTime<SnakeState, SnakeAction> = {
  tickDelayMs(state) {
    if (!isMoving(state) || outcome(state)) return null;
    return state.phase === 'countdown' ? COUNTDOWN_MS : tickMsOf(state);
  },
  tick(state) {
    if (state.phase === 'countdown') return { ...state, phase: 'running' };
    return state.phase === 'running' ? runTick(state) : state;
  },
  ticksRun: (state) => state.tick,
  isQuiet: (action) => action.type === 'steer',
  halt: (state) => (isMoving(state) ? { ...state, phase: 'halted' } : state),
  resume: (state) => (state.phase === 'halted' ? { ...state, phase: 'countdown' } : state),
  disconnect: (state) => (isSolo(state) && isMoving(state) ? pause(state) : state),
};

export const solo: Solo<SnakeState> = {
  score: ({ snakes, playedMs, options, pauses }) => ({
    points: snakes[0]?.score ?? 0,
    ms: playedMs,
    board: options.wrap || pauses > MOST_PAUSES_FOR_RECORD ? null : 'classic',
  }),
};
