import type { ViewContext } from '../game.ts';
import type { Heading, Point } from './field.ts';
import { speedOf, stageOf, tickMsOf } from './stages.ts';
import { isSolo, type Body, type Crash, type Food, type Phase, type SnakeState } from './state.ts';
import { COUNTDOWN_MS, DUEL_LIMIT_MS } from './limits.ts';

export interface SeenSnake {
  body: Body;
  heading: Heading;
  score: number;
  alive: boolean;
  /** Only on the viewer's own snake. */
  waiting?: readonly Heading[];
  /** With `waiting`: the tick that will use each. */
  waitingTicks?: readonly number[];
  /** Only on a dead snake. */
  crash?: Crash;
}

export interface SnakeView {
  phase: Exclude<Phase, 'halted'>;
  /** The pause is a server's failure, and ends by itself. */
  halted: boolean;
  countdownMs: number | null;
  /** `null` in solo play, which has no limit. */
  leftMs: number | null;
  tick: number;
  tickMs: number;
  stage: number;
  speed: number;
  pauses: number;
  snakes: SeenSnake[];
  food: Food[];
  obstacles: readonly Point[];
}

export function viewOf(state: SnakeState, { viewer, tickInMs }: ViewContext): SnakeView {
  return {
    phase: state.phase === 'halted' ? 'paused' : state.phase,
    halted: state.phase === 'halted',
    countdownMs: state.phase === 'countdown' ? (tickInMs ?? COUNTDOWN_MS) : null,
    leftMs: isSolo(state) ? null : Math.max(0, DUEL_LIMIT_MS - state.playedMs),
    tick: state.tick,
    tickMs: tickMsOf(state),
    stage: stageOf(state),
    speed: speedOf(state),
    pauses: state.pauses,
    snakes: state.snakes.map(({ body, heading, score, waiting, crash }, seat) => ({
      body,
      heading,
      score,
      alive: crash === null,
      ...(seat === viewer && {
        waiting: waiting.map((turn) => turn.heading),
        waitingTicks: waiting.map((turn) => turn.tick),
      }),
      ...(crash && { crash }),
    })),
    food: state.food ? [state.food] : [],
    obstacles: state.obstacles,
  };
}
