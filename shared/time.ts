export const HOUR_MS = 60 * 60 * 1000;
export const DAY_MS = 24 * HOUR_MS;

/** Added to every outage, for players to reconnect in. */
export const GRACE_MS = 10_000;

/** When an event starts or closes, with the time zone's name. */
export const MOMENT_FORMAT: Intl.DateTimeFormatOptions = {
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
};
