/** A message holds 8 KiB. The rest is for the request around the names. */
const PART_BYTES = 6000;

/** Cuts a roster into lists that each fit in one message. */
export function inParts(names: readonly string[]): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const name of names) {
    const bytes = new TextEncoder().encode(`${JSON.stringify(name)},`).length;
    if (bytes > room) {
      parts.push([]);
      room = PART_BYTES;
    }
    parts[parts.length - 1]?.push(name);
    room -= bytes;
  }
  return parts;
}
