import { Cron } from 'croner';
import { DAY_MS } from '../../../shared/time.ts';

/**
 * When a weekly event next starts: after the one at `dueDate`, and after `date`, so that weeks in which the site was
 * down are left out. It keeps the local weekday and time of the first, even after a week in which the clocks skipped it.
 */
export function nextWeeklyDate(
  { firstDate, dueDate }: { firstDate: number; dueDate: number },
  timeZone: string,
  date: number,
): number {
  const fields = { weekday: 'short', hour: 'numeric', minute: 'numeric', second: 'numeric' } as const;
  const parts = new Intl.DateTimeFormat('en-US', { timeZone, hourCycle: 'h23', ...fields }).formatToParts(
    firstDate,
  );
  const part = (name: keyof typeof fields): string => parts.find(({ type }) => type === name)?.value ?? '';
  const pattern = `${part('second')} ${part('minute')} ${part('hour')} * * ${part('weekday')}`;
  // A day on, since the hour in which the clocks go back comes twice.
  const next = new Cron(pattern, { timezone: timeZone }).nextRun(new Date(Math.max(dueDate + DAY_MS, date)));
  if (!next) throw new Error(`The weekly time ${pattern} never comes in ${timeZone}.`);
  return next.getTime();
}
