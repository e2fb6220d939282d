import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { SnakeOptions } from '../../../shared/games/snake/state.ts';
import type { SnakeView } from '../../../shared/games/snake/view.ts';
import type { Seat } from '../../../shared/seat.ts';
import type { FrameProps, MatchProps } from '../../kit/game/screens.ts';
import { Field } from './field.tsx';
import { Swatch } from './gauges.tsx';
import { sceneBetween, stillScene, type Scene } from './scene.ts';
import './snake.css';

export function SeatNote({
  match,
  seat,
}: MatchProps<SnakeView, SnakeOptions> & { seat: Seat }): JSX.Element | null {
  return match.seats.length > 1 ? <Swatch dotted={seat === 0} /> : null;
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
