import type { JSX } from 'preact';
import type { EventResults } from '../../../../shared/protocol/groups.ts';
import { t } from '../../../kit/i18n/text.ts';
import { LineChart } from '../../../kit/ui/line-chart.tsx';
import { cellOf, dayOf, type Measure } from './measures.ts';

interface Props {
  member: string;
  /** Oldest first. */
  events: readonly EventResults[];
  measure: Measure;
}

/** One member's events as a line, and under it the same figures as a table. */
export function MemberChart({ member, events, measure }: Props): JSX.Element {
  const played = events.filter(({ results }) => results.some((result) => result.member === member));
  const values = played.flatMap(({ results }) =>
    results.filter((result) => result.member === member).flatMap((result) => measure.valueOf(result) ?? []),
  );
  const low = Math.floor(Math.min(...values));
  // An even span, so that the middle line is a whole number too.
  const high = low + 2 * Math.max(1, Math.ceil((Math.max(...values) - low) / 2));
  if (played.length === 0) return <p class="empty">{t('No results yet.')}</p>;
  return (
    <>
      {values.length > 1 && (
        <>
          <LineChart
            label={t(measure.name)}
            values={values}
            top={measure.isLessBetter ? low : high}
            bottom={measure.isLessBetter ? high : low}
          />
          <p class="muted small centred">{t('From the first event to the latest. Up is better.')}</p>
        </>
      )}
      <table class="table">
        <thead>
          <tr>
            <th>{t('Events')}</th>
            <th class="number">{t(measure.name)}</th>
          </tr>
        </thead>
        <tbody>
          {played.map((event) => (
            <tr key={event.id}>
              <td>
                <span class="muted small">{dayOf(event)}</span> <bdi translate={false}>{event.name}</bdi>
              </td>
              <td class="number">{cellOf(measure, member, event)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
