import type { JSX } from 'preact';

export interface Bar {
  label: string;
  value: number;
  /** What the bar says, if not its value. */
  text?: string;
  /** Stands out, as the viewer's own does. */
  marked?: boolean;
}

/** Level bars. It is a table, so that a screen reader gets the same figures. */
export function BarChart({ label, bars }: { label: string; bars: readonly Bar[] }): JSX.Element {
  const most = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <table class="bars" aria-label={label}>
      <tbody>
        {bars.map((bar) => (
          <tr key={bar.label} aria-current={bar.marked}>
            <th scope="row">{bar.label}</th>
            <td>
              <span
                class={bar.marked ? 'marked' : undefined}
                style={{ width: `${(100 * bar.value) / most}%` }}
              >
                {bar.text ?? bar.value}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
