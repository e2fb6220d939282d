import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { LineChart } from '../../kit/ui/line-chart.tsx';

/** `ratings` starts with the one held before the first match. */
export function RatingGraph({ ratings }: { ratings: readonly number[] }): JSX.Element {
  const [first = 0, last = 0] = [ratings[0], ratings[ratings.length - 1]];
  return (
    <LineChart
      label={t(
        'Rating from {first} to {last} over the last {count, plural, one {# rated match} other {# rated matches}}',
        { first: Math.round(first), last: Math.round(last), count: ratings.length - 1 },
      )}
      values={ratings}
      top={Math.floor(Math.max(...ratings) / 50 + 1) * 50}
      bottom={Math.floor(Math.min(...ratings) / 50) * 50}
    />
  );
}
