/** The zone's name as `Intl` spells it, or `undefined` if there is no such zone. */
export function findTimeZone(typed: string): string | undefined {
  const timeZone = typed
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_')
    .replace(/^:/, '');
  // `Intl` takes an offset such as +08:00, which `TZ` would read with the other sign, or not at all.
  if (!/^[a-z]/i.test(timeZone)) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
