import type { JSX } from 'preact';
import './line-chart.css';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 110, 38, 10];

interface Props {
  label: string;
  /** Two or more, oldest first. */
  values: readonly number[];
  /** The values at the two edges. */
  top: number;
  bottom: number;
}

export function LineChart({ label, values, top, bottom }: Props): JSX.Element {
  const y = (value: number): number => MARGIN + ((top - value) / (top - bottom)) * (HEIGHT - 2 * MARGIN);
  const x = (index: number): number => LEFT + (index / (values.length - 1)) * (WIDTH - LEFT - MARGIN);
  return (
    <svg class="graph" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[bottom, (bottom + top) / 2, top].map((value) => (
        <g key={value}>
          <line x1={LEFT} x2={WIDTH} y1={y(value)} y2={y(value)} />
          <text x={LEFT - 6} y={y(value) + 3}>
            {value}
          </text>
        </g>
      ))}
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
      <circle cx={x(values.length - 1)} cy={y(values[values.length - 1] ?? 0)} r="3.5" />
    </svg>
  );
}
