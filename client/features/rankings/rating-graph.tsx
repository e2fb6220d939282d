import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 110, 38, 10];

/** `ratings` starts with the one held before the first match. */
export function RatingGraph({ ratings }: { ratings: readonly number[] }): JSX.Element {
  const [low, high] = [
    Math.floor(Math.min(...ratings) / 50) * 50,
    Math.floor(Math.max(...ratings) / 50 + 1) * 50,
  ];
  const y = (rating: number): number => MARGIN + ((high - rating) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const x = (index: number): number => LEFT + (index / (ratings.length - 1)) * (WIDTH - LEFT - MARGIN);
  const [first = 0, last = 0] = [ratings[0], ratings[ratings.length - 1]];
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t(
        'Rating from {first} to {last} over the last {count, plural, one {# rated match} other {# rated matches}}',
        { first: Math.round(first), last: Math.round(last), count: ratings.length - 1 },
      )}
    >
      {[low, (low + high) / 2, high].map((rating) => (
        <g key={rating}>
          <line x1={LEFT} x2={WIDTH} y1={y(rating)} y2={y(rating)} />
          <text x={LEFT - 6} y={y(rating) + 3}>
            {rating}
          </text>
        </g>
      ))}
      <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(' ')} />
      <circle cx={x(ratings.length - 1)} cy={y(last)} r="3.5" />
    </svg>
  );
}
