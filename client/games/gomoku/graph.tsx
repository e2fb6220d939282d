import type { JSX, TargetedMouseEvent } from 'preact';
import type { Appraisal, Moment } from '../../../shared/games/gomoku/moments.ts';

interface GraphProps {
  /** How many stones the game has. */
  length: number;
  /** Of its last positions. */
  known: readonly Appraisal[];
  moments: readonly Moment[];
  /** The stones on the board beside it. */
  shown: number;
  onShow: (stones: number) => void;
}

/** A picture for eyes and pointers. The list under it, and the stepper, do the same for everyone else. */
export function Graph({ length, known, moments, shown, onShow }: GraphProps): JSX.Element {
  const first = length + 1 - known.length;
  const across = (stones: number): number => (100 * stones) / length;
  const down = (stones: number): number => 96 - 92 * (known[stones - first]?.chance ?? 0.5);
  const curve = known.map((_, index) => `${across(first + index)},${down(first + index)}`).join(' ');

  function onClick({ clientX, currentTarget }: TargetedMouseEvent<SVGSVGElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onShow(Math.max(0, Math.min(length, Math.round((length * (clientX - left)) / width))));
  }

  return (
    <svg class="gomoku-graph" aria-hidden="true" onClick={onClick}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon class="gomoku-graph-white" points={`${across(first)},0 ${curve} 100,0`} />
        <polygon class="gomoku-graph-black" points={`${across(first)},100 ${curve} 100,100`} />
      </svg>
      <line class="gomoku-graph-level" x2="100%" y1="50%" y2="50%" />
      <line class="gomoku-graph-now" x1={`${across(shown)}%`} x2={`${across(shown)}%`} y2="100%" />
      {moments.map(({ index, kind }) => (
        <circle
          key={index}
          class={`gomoku-graph-${kind}`}
          cx={`${across(index + 1)}%`}
          cy={`${down(index + 1)}%`}
          r="6"
        />
      ))}
    </svg>
  );
}
