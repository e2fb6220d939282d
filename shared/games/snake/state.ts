import type { Heading, Point } from './field.ts';

export interface SnakeOptions {
  stage: number;
  speed: number;
  wrap: boolean;
}

export interface Steer {
  heading: Heading;
  /** The first tick that may use the turn. A client that draws ahead of the server says where it was made. */
  notBefore?: number;
}

export type SnakeAction = { type: 'ready' } | ({ type: 'steer' } & Steer) | { type: 'pause' };

export interface Turn {
  heading: Heading;
  /** The tick that will use it. */
  tick: number;
}

/** `halted` is a server's failure. Viewers see it as `paused`. */
export const PHASES = ['ready', 'countdown', 'running', 'paused', 'halted'] as const;
export type Phase = (typeof PHASES)[number];

export const CRASHES = ['wall', 'obstacle', 'self', 'opponent', 'head_on'] as const;
export type Crash = (typeof CRASHES)[number];

export const FOOD_KINDS = ['normal', 'shrink'] as const;

export interface Food {
  at: Point;
  kind: (typeof FOOD_KINDS)[number];
}

/** The head comes first. */
export type Body = readonly [Point, ...Point[]];

export interface Snake {
  /** A dead snake lies where it was before its last step, and `heading` points at what killed it. */
  body: Body;
  heading: Heading;
  waiting: readonly Turn[];
  score: number;
  ready: boolean;
  crash: Crash | null;
}

export interface SnakeState {
  seed: string;
  options: SnakeOptions;
  phase: Phase;
  /** Steps taken. The countdown is not one. */
  tick: number;
  playedMs: number;
  pauses: number;
  /** By seat: one in solo play, two in a duel. */
  snakes: readonly Snake[];
  food: Food | null;
  obstacles: readonly Point[];
}

export function isSolo({ snakes }: { snakes: readonly unknown[] }): boolean {
  return snakes.length === 1;
}
