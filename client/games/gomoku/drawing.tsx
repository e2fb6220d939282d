import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { colourOfMove, type Colour, type Point } from '../../../shared/games/gomoku/board.ts';
import { columnName, rowName } from '../../../shared/games/gomoku/notation/names.ts';
import { frameOf, LABEL_OFFSET, starPoints } from './geometry.ts';

const STONE_RADIUS = 0.46;
/** Browsers set a floor on font sizes before they scale a drawing, so text is laid out large and shrunk. */
const TEXT_SCALE = 40;

function Label({ at: [x, y], text, kind }: { at: Point; text: string; kind: string }): JSX.Element {
  return (
    <text class={kind} transform={`translate(${x} ${y}) scale(${1 / TEXT_SCALE})`} dy="0.35em">
      {text}
    </text>
  );
}

function Lines({ size, isBare }: { size: number; isBare?: boolean }): JSX.Element {
  const indexes = Array.from({ length: size }, (_, index) => index);
  const last = size - 1;
  return (
    <g>
      <path class="gomoku-lines" d={indexes.map((i) => `M0 ${i}H${last}M${i} 0V${last}`).join('')} />
      <rect class="gomoku-lines gomoku-border" width={last} height={last} />
      {starPoints(size).map(([x, y]) => (
        <circle key={`${x} ${y}`} class="gomoku-star" cx={x} cy={y} r={0.1} />
      ))}
      {!isBare &&
        indexes.map((i) => (
          <g key={i}>
            <Label kind="gomoku-coordinate" at={[i, last + LABEL_OFFSET]} text={columnName(i)} />
            <Label kind="gomoku-coordinate" at={[-LABEL_OFFSET, i]} text={rowName(size, i)} />
          </g>
        ))}
    </g>
  );
}

function WinningLine({ line }: { line: readonly Point[] }): JSX.Element {
  return (
    <g class="gomoku-win">
      {line.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={STONE_RADIUS} />
      ))}
    </g>
  );
}

function Cursor({ size, at: [x, y] }: { size: number; at: Point }): JSX.Element {
  return (
    <g class="gomoku-cursor">
      <path class="gomoku-guides" d={`M0 ${y}H${size - 1}M${x} 0V${size - 1}`} />
      <rect x={x - 0.55} y={y - 0.55} width={1.1} height={1.1} rx={0.2} />
    </g>
  );
}

interface DrawingProps {
  size: number;
  moves: readonly Point[];
  line: readonly Point[] | null;
  forbidden?: readonly Point[];
  /** Where stones were just taken back. */
  vacated?: readonly Point[];
  /** Numbers the stones from 1, after this many. */
  numberedFrom?: number;
  /** Leaves out the coordinates and their margin. */
  isBare?: boolean;
  cursor?: Point | null;
  /** A see-through stone, where one is about to go. */
  preview?: { at: Point; colour: Colour } | null;
}

/** The picture alone: whoever shows it gives it a name and takes its input. */
export function Drawing(props: DrawingProps): JSX.Element {
  const { size, moves, line, forbidden = [], vacated = [], numberedFrom = Infinity, cursor, preview } = props;
  const id = useId();
  const { left, top, span } = frameOf(size, props.isBare);
  const lines = useMemo(() => <Lines size={size} isBare={props.isBare} />, [size]);
  const stone = ([x, y]: Point, colour: Colour): JSX.Element => (
    <circle class="gomoku-face" cx={x} cy={y} r={STONE_RADIUS} fill={`url(#${id}-${colour})`} />
  );
  return (
    <svg class="gomoku-drawing" viewBox={`${left} ${top} ${span} ${span}`} aria-hidden="true">
      <defs>
        <radialGradient id={`${id}-black`} cx="0.35" cy="0.3" r="0.75">
          <stop offset="0" stop-color="#62666d" />
          <stop offset="0.5" stop-color="#1e2024" />
          <stop offset="1" stop-color="#08090a" />
        </radialGradient>
        <radialGradient id={`${id}-white`} cx="0.35" cy="0.3" r="0.85">
          <stop offset="0.3" stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfcbc2" />
        </radialGradient>
      </defs>
      {lines}
      {line && <polyline class="gomoku-glow" points={line.join(' ')} />}
      {cursor && <Cursor size={size} at={cursor} />}
      {forbidden.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          class="gomoku-forbidden"
          d={`M${x - 0.22} ${y - 0.22}l.44 .44m0-.44l-.44 .44`}
        />
      ))}
      {vacated.map(([x, y]) => (
        <circle key={`was ${x} ${y}`} class="gomoku-vacated" cx={x} cy={y} r={0.4} />
      ))}
      {moves.map((point, index) => {
        const [x, y] = point;
        const colour = colourOfMove(index);
        const numbered = index >= numberedFrom;
        const isLast = index === moves.length - 1;
        return (
          <g key={`${x} ${y}`} class={`gomoku-stone gomoku-${colour}${isLast ? ' gomoku-last' : ''}`}>
            <circle class="gomoku-shadow" cx={x + 0.04} cy={y + 0.06} r={STONE_RADIUS} />
            {stone(point, colour)}
            {isLast && (
              <circle
                class={numbered ? 'gomoku-ring' : 'gomoku-mark'}
                cx={x}
                cy={y}
                r={numbered ? 0.38 : 0.16}
              />
            )}
            {numbered && <Label kind="gomoku-number" at={point} text={String(index + 1 - numberedFrom)} />}
          </g>
        );
      })}
      {preview && <g class="gomoku-preview">{stone(preview.at, preview.colour)}</g>}
      {line && <WinningLine line={line} />}
    </svg>
  );
}
