import type { JSX } from 'preact';

/** A row of large figures, each over its label. */
export function Stats({
  stats,
}: {
  stats: readonly { label: string; value: string | number }[];
}): JSX.Element {
  return (
    <dl class="stats">
      {stats.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
