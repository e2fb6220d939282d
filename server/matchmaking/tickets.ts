import { z } from 'zod';
import { decodeIfReadable, encodeRecord, type RecordKind } from '../store/records.ts';
import type { DataStore } from '../store/store.ts';
import type { Ticket } from './pairing.ts';

const QUEUE = 'tickets';
/** Anyone fits after 10 s, so the queue is only ever as long as a burst of arrivals. */
const TICKETS_PER_READ = 5000;

/** Stored under its player. Its row in the queue is the whole ticket, so that one read gives the queue. */
export const TICKET: RecordKind<Ticket> = {
  name: 'queue-ticket',
  schema: z.object({
    since: z.number(),
    playerId: z.string(),
    game: z.string(),
    preset: z.string(),
    bot: z.boolean(),
    rating: z.number(),
  }),
  exported: false,
  rows: (ticket) => [{ list: QUEUE, row: encodeRecord(TICKET.schema.parse(ticket)) }],
};

export async function readQueue(store: DataStore): Promise<Ticket[]> {
  const rows = await store.rows(QUEUE, { offset: 0, limit: TICKETS_PER_READ });
  return rows.flatMap((row) => decodeIfReadable(TICKET, '', row) ?? []);
}
