import type { JSX } from 'preact';

/** Named figures, the last of which is their result. */
export function Sum({ rows }: { rows: readonly string[][] }): JSX.Element {
  return (
    <dl class="bulls-sum">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
