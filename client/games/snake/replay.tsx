import type { JSX } from 'preact';
import { replayStates } from '../../../shared/games/snake/replay.ts';
import { isSolo, type SnakeAction, type SnakeOptions } from '../../../shared/games/snake/state.ts';
import { viewOf, type SnakeView } from '../../../shared/games/snake/view.ts';
import type { Replay } from '../../../shared/protocol/matches.ts';
import type { FrameProps } from '../../kit/game/screens.ts';
import { Gauges } from './gauges.tsx';
import { Mini } from './mini.tsx';

export function frames(replay: Replay<SnakeView, SnakeOptions, SnakeAction>): SnakeView[] {
  const { state, options } = replay.match;
  if (!state) return [];
  // An aborted match never gives up its seed.
  if (!('seed' in replay) || typeof replay.seed !== 'string') return [state];
  return replayStates({
    options,
    solo: isSolo(state),
    seed: replay.seed,
    log: replay.log,
    ticks: state.tick,
  }).map((each) => viewOf(each, { viewer: null, revealed: true, tickInMs: null }));
}

export function Frame(props: FrameProps<SnakeView, SnakeOptions>): JSX.Element {
  return (
    <div class="snake-play snake-replay">
      <div class="snake-bar">
        <Gauges view={props.frame} />
      </div>
      <Mini {...props} />
    </div>
  );
}
