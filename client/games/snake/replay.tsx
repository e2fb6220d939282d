import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { replayStates } from '../../../shared/games/snake/replay.ts';
import { isSolo, type SnakeAction, type SnakeOptions } from '../../../shared/games/snake/state.ts';
import { viewOf, type SnakeView } from '../../../shared/games/snake/view.ts';
import type { Replay } from '../../../shared/protocol/views.ts';
import type { FrameProps } from '../screens.ts';
import { Field } from './field.tsx';
import { Gauges } from './gauges.tsx';
import { sceneBetween, stillScene, type Scene } from './scene.ts';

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

/** The field alone, gliding from each frame to the next. */
export function Mini({ match, frame }: FrameProps<SnakeView, SnakeOptions>): JSX.Element {
  const shown = useRef({ frame, atMs: 0 });
  const sceneAt = useMemo(() => {
    const { frame: before, atMs: beforeMs } = shown.current;
    const atMs = performance.now();
    shown.current = { frame, atMs };
    // Keeps pace with a replay that plays faster than the match did.
    const glideMs = Math.min(before.tickMs, atMs - beforeMs);
    const glides = frame.tick === before.tick + 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    return (nowMs: number): Scene =>
      glides && nowMs < atMs + glideMs
        ? sceneBetween(before, frame, (nowMs - atMs) / glideMs)
        : stillScene(frame);
  }, [frame]);
  return <Field sceneAt={sceneAt} wrap={match.options.wrap} />;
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
