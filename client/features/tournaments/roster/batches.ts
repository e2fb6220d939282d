import type { Refusal } from '../../../../shared/protocol/errors.ts';
import type { Ask } from '../../../kit/shell/use-request.ts';

/** A message holds 8 KiB. The rest is for the request around the names. */
const BATCH_BYTES = 6000;

/** Cuts a roster into lists that each fit in one message. */
export function inBatches(names: readonly string[]): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const name of names) {
    const bytes = new TextEncoder().encode(`${JSON.stringify(name)},`).length;
    if (bytes > room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches[batches.length - 1]?.push(name);
    room -= bytes;
  }
  return batches;
}

export type EnrolRequest = 'tournament:enrol' | 'group:enrol';

/** Adds names to a roster, batch by batch. It can be sent again whole, since names that are there are skipped. */
export async function enrol(
  ask: Ask,
  request: EnrolRequest,
  id: string,
  names: readonly string[],
): Promise<Refusal | null> {
  for (const batch of inBatches(names)) {
    const refusal = await ask(request, { id, names: batch });
    if (refusal) return refusal;
  }
  return null;
}
