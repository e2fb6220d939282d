const DEPTH_LIMIT = 100;

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function describe(value: unknown): string {
  if (typeof value === 'number' || value === undefined) return String(value);
  if (typeof value !== 'object' || value === null) return `a ${typeof value}`;
  return `a ${value.constructor.name || 'class’s instance'}`;
}

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * Says which part of a value would not come back from JSON as it is, such as `.board[3] is undefined`. It never quotes
 * a text. A property that is `undefined` is let through, since it reads the same once it is gone.
 */
export function whyNotJson(value: unknown, within: object[] = []): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return undefined;
  if (typeof value !== 'object' || !(Array.isArray(value) || isPlain(value))) return ` is ${describe(value)}`;
  if (within.includes(value)) return ' holds itself';
  if (within.length === DEPTH_LIMIT) return ` is over ${DEPTH_LIMIT} levels deep`;
  const isList = Array.isArray(value);
  const parts: Iterable<[string | number, unknown]> = isList ? value.entries() : Object.entries(value);
  const path = [...within, value];
  for (const [key, part] of parts) {
    const why = part === undefined && !isList ? undefined : whyNotJson(part, path);
    if (why) return (isList ? `[${key}]` : `.${key}`) + why;
  }
  return undefined;
}
