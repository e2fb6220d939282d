import type { LoggedAction } from '../../protocol/matches.ts';
import { start, steer } from './rules.ts';
import type { SnakeAction, SnakeOptions, SnakeState } from './state.ts';
import { runTick } from './tick.ts';

export interface Recording {
  options: SnakeOptions;
  solo: boolean;
  seed: string;
  log: readonly LoggedAction<SnakeAction>[];
  ticks: number;
}

/** The state at the start and after each tick. Pauses move nothing, so only the steers matter. */
export function replayStates({ options, solo, seed, log, ticks }: Recording): SnakeState[] {
  let state: SnakeState = { ...start({ options, solo, seed }), phase: 'running' };
  const states = [state];
  const runUntil = (tick: number): void => {
    while (state.tick < tick) {
      state = runTick(state);
      states.push(state);
    }
  };
  for (const { seat, action, tick = 0 } of log) {
    runUntil(tick);
    if (action.type === 'steer') state = steer(state, seat, action);
  }
  runUntil(ticks);
  return states;
}
